import { LIMITS } from '../../shared/limits.ts';
import { UNKNOWN_LINK, type DamagedTable } from '../access/request-errors.ts';
import type { Node } from './node.ts';
import { findLastGood, type LastGood } from '../tables/last-good.ts';
import { Readers } from './readers.ts';

/** A table that cannot be played, but can be read up to its last good entry. */
export interface Salvaged extends LastGood {
  damage: DamagedTable;
  readers: Readers;
}

interface Held {
  headId: string;
  finding: Promise<Salvaged>;
  found?: Salvaged;
  usedAt: number;
}

/** The damaged tables that have been asked for lately. Finding the last good entry reads the whole log. */
export class DamagedTables {
  readonly #held = new Map<string, Held>();

  constructor(private readonly node: Node) {}

  /** `failure` is why the table did not open. */
  async salvage(tableId: string, failure: DamagedTable): Promise<Salvaged> {
    // A node that had the table in memory before the damage may play on, and revoke a link.
    const head = await this.node.store.head(tableId);
    if (!head) throw UNKNOWN_LINK;
    let held = this.#held.get(tableId);
    if (held?.headId !== head.id) {
      held = { headId: head.id, finding: this.#find(tableId, failure), usedAt: 0 };
      this.#held.set(tableId, held);
    }
    try {
      held.found = await held.finding;
      held.usedAt = performance.now();
      return held.found;
    } catch (error) {
      this.#held.delete(tableId);
      throw error;
    }
  }

  tick(now: number): void {
    for (const [tableId, { found, usedAt }] of this.#held) {
      if (found?.readers.isIdle && now - usedAt > LIMITS.idleTableSeconds * 1000) this.#held.delete(tableId);
    }
  }

  async #find(tableId: string, failure: DamagedTable): Promise<Salvaged> {
    const { store, log } = this.node;
    log.error({ tableId }, failure.message);
    const found = await findLastGood(store, tableId);
    return {
      ...found,
      damage: found.damage ?? failure,
      readers: new Readers(store, tableId, () => found.links),
    };
  }
}
