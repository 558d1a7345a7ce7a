import { setImmediate } from 'node:timers/promises';
import { LIMITS } from '../../../shared/limits.ts';
import type { Head } from '../store.ts';
import type { Connections } from './database.ts';

type Found = Map<string, Head & { secret: string }>;

/** Every table in play looks at its head every few seconds (G4). Those that look in one turn share a statement. */
export class Heads {
  #next: { tableIds: string[]; found: Promise<Found> } | undefined;

  constructor(private readonly db: Connections) {}

  async of(tableId: string) {
    if (!this.#next || this.#next.tableIds.length >= LIMITS.tablesPerCommit) {
      const tableIds: string[] = [];
      this.#next = { tableIds, found: this.#find(tableIds) };
    }
    this.#next.tableIds.push(tableId);
    return (await this.#next.found).get(tableId) ?? null;
  }

  async #find(tableIds: string[]): Promise<Found> {
    await setImmediate();
    // One who asks from now on may know of an entry that this statement is too early for.
    if (this.#next?.tableIds === tableIds) this.#next = undefined;
    const rows = await this.db.query<{
      table: string;
      seq: number | null;
      id: Buffer | null;
      secret: string;
    }>(
      `SELECT tables.id AS table, seq, last.id, secret FROM retcon.tables
       LEFT JOIN LATERAL (SELECT seq, id FROM retcon.entries WHERE table_no = no ORDER BY seq DESC LIMIT 1) last ON true
       WHERE tables.id = ANY ($1)`,
      [tableIds],
    );
    return new Map(
      rows.map(({ table, seq, id, secret }) => [table, { seq: seq ?? 0, id: id?.toString() ?? '', secret }]),
    );
  }
}
