import type { Archive, Snapshot } from '../../shared/history/archive.ts';
import type { Entry } from '../../shared/history/entry.ts';
import { readEntry, UnreadableEntry, writeEntry } from '../../shared/history/upgrade.ts';
import { DamagedTable, UNKNOWN_LINK } from '../failures.ts';
import { CHUNK } from '../stores/entries.ts';
import { StoreUnavailable, type NewEntry, type Store, type StoredEntry } from '../stores/store.ts';
import { giveWay } from './give-way.ts';

export const toStored = (entry: Entry, commandKey?: string): NewEntry => ({
  seq: entry.seq,
  id: entry.id,
  json: writeEntry(entry),
  commandKey,
});

export function fromStored({ seq, id, json }: StoredEntry): Entry {
  try {
    const entry = readEntry(json);
    if (entry.seq !== seq || entry.id !== id)
      throw new UnreadableEntry('another entry is stored in its place');
    return entry;
  } catch (error) {
    throw error instanceof UnreadableEntry ? new DamagedTable(seq, error.message) : error;
  }
}

/** One table's part of a store, as the pure code reads it. */
export class StoredArchive implements Archive {
  readonly giveWay = giveWay;

  constructor(
    private readonly store: Store,
    private readonly tableId: string,
  ) {}

  async read(after: number, upTo: number): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const row of await this.#rows(after, upTo)) {
      entries.push(fromStored(row));
      await giveWay();
    }
    return entries;
  }

  /** Entries 1 to `upTo` as they are stored, a few at a time. */
  async *chunks(upTo: number): AsyncGenerator<StoredEntry[]> {
    for (let after = 0; after < upTo; after += CHUNK) yield this.#rows(after, Math.min(upTo, after + CHUNK));
  }

  async snapshot(upTo: number): Promise<Snapshot | null> {
    const stored = await this.store.snapshot(this.tableId, upTo);
    try {
      return stored && (JSON.parse(stored.json) as Snapshot);
    } catch {
      // It is only a cache (G5), and the fold that does without it writes it again.
      return null;
    }
  }

  keep(snapshot: Snapshot): void {
    const stored = { seq: snapshot.table.seq, json: JSON.stringify(snapshot) };
    this.store.saveSnapshot(this.tableId, stored).catch(() => undefined);
  }

  async #rows(after: number, upTo: number): Promise<StoredEntry[]> {
    const rows = await this.store.read(this.tableId, after, upTo);
    if (rows.length >= upTo - after) return rows;
    const head = await this.store.head(this.tableId);
    if (!head) throw UNKNOWN_LINK;
    if (head.seq < upTo) throw new StoreUnavailable('The log was replaced while it was being read.');
    const present = rows.filter(({ seq }, index) => seq === after + index + 1).length;
    throw new DamagedTable(after + present + 1, 'it is missing from the store');
  }
}
