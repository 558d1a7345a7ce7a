import type { Table } from '../../shared/engine/model/table.ts';
import { TOO_MANY } from '../access/rates.ts';
import { isCurrent, readToken, type TokenClaims } from '../access/tokens.ts';
import { DamagedTable, RESTARTING, UNKNOWN_LINK } from '../access/request-errors.ts';
import type { Node } from './node.ts';
import { DamagedTables } from './damaged-tables.ts';
import { LiveTable } from './live-table.ts';
import type { Readers } from './readers.ts';

const TABLE_ID = /^[\w-]{1,64}$/;

/** A good token, and the table as it was when that was checked. */
export interface Admission {
  live: LiveTable;
  table: Table;
  claims: TokenClaims;
}

/** The same for reading, which a damaged table allows too. `table` is then as at its last good entry. */
export interface Access extends Admission {
  tableId: string;
  secret: string;
  /** The table that says which tokens are good. */
  links: Table;
  readers: Readers;
  damage?: DamagedTable;
}

/** Throws the reason, if the table cannot be played. */
export function admissionOf(access: Access): Admission {
  if (access.damage) throw access.damage;
  return access;
}

/** The tables that this node has in memory. The only way to one is with a token. */
export class Tables {
  stopping = false;
  readonly #open = new Map<string, LiveTable>();
  readonly #damaged: DamagedTables;

  constructor(private readonly node: Node) {
    this.#damaged = new DamagedTables(node);
  }

  get size(): number {
    return this.#open.size;
  }

  /** Rejects with the reason, if the token opens nothing. */
  async access(tableId: string, token: string, address: string): Promise<Access> {
    const secret = this.#held(tableId)?.secret ?? (await this.#lookUpSecret(tableId, address));
    const claims = secret === null ? undefined : readToken(secret, token);
    if (secret === null || !claims)
      throw this.node.rates.take('badTokens', address) ? UNKNOWN_LINK : TOO_MANY.badTokens;
    if (this.stopping) throw RESTARTING;

    const live = this.#held(tableId) ?? new LiveTable(this.node, tableId, secret);
    this.#open.set(tableId, live);
    // Another node may have only just made this seat, or revoked it.
    const found = await live.current().then(
      (table) => ({ table, links: table, readers: live.readers }),
      (error: unknown) => {
        if (error instanceof DamagedTable) return this.#damaged.salvage(tableId, error);
        throw error;
      },
    );
    if (!isCurrent(found.links, claims)) throw UNKNOWN_LINK;
    return { ...found, tableId, secret, live, claims };
  }

  async delete(tableId: string): Promise<void> {
    await this.node.store.delete(tableId);
    this.#open.get(tableId)?.close(UNKNOWN_LINK);
  }

  tick(now: number): void {
    this.#damaged.tick(now);
    for (const live of this.#open.values()) {
      if (!live.closed) live.tick(now);
      if (live.closed) this.#open.delete(live.id);
    }
  }

  /** Finishes the commits under way, then sends everyone elsewhere. */
  async stop(): Promise<void> {
    this.stopping = true;
    const stop = async (live: LiveTable) => {
      await live.settled();
      live.close(RESTARTING);
    };
    await Promise.all([...this.#open.values()].map(stop));
  }

  #held(tableId: string): LiveTable | undefined {
    const live = this.#open.get(tableId);
    return live?.closed ? undefined : live;
  }

  /** An address that keeps guessing gets no more look-ups. Tables in play stay open to its neighbours. */
  async #lookUpSecret(tableId: string, address: string): Promise<string | null> {
    if (!this.node.rates.hasRoom('badTokens', address)) throw TOO_MANY.badTokens;
    return TABLE_ID.test(tableId) ? this.node.store.secret(tableId) : null;
  }
}
