import type { Head, StoredEntry } from './store.ts';

/** The head of a log with no entries. */
export const START: Head = { seq: 0, id: '' };

/** The most entries that a long job, such as an import, writes before other tables get a turn (G9). */
export const CHUNK = 250;

/** An unfinished table that gets no entry for this long was left by a crash, and is cleared away. */
export const DRAFT_LIFE_MS = 10 * 60_000;

/** The head once `entries` are on top of `after`. Neither Redis nor SQLite would notice a gap by itself. */
export function headAfter(after: Head, entries: StoredEntry[]): Head {
  let head = after;
  for (const entry of entries) {
    if (entry.seq !== head.seq + 1) throw new RangeError(`Entry ${entry.seq} cannot follow ${head.seq}.`);
    head = entry;
  }
  return head;
}

/** A new table's entries, checked for gaps, in pieces of at most `CHUNK`. */
export async function* inChunks(batches: AsyncIterable<StoredEntry[]> | StoredEntry[][]) {
  let head = START;
  for await (const batch of batches) {
    head = headAfter(head, batch);
    for (let i = 0; i < batch.length; i += CHUNK) yield batch.slice(i, i + CHUNK);
  }
}
