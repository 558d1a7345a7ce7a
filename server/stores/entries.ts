import { LIMITS } from '../../shared/limits.ts';
import type { Head, StoredEntry, TablePart, TableParts } from './store.ts';

/** The head of a log with no entries. */
export const START: Head = { seq: 0, id: '' };

/** The most entries that a long job, such as an import, writes before other tables get a turn (G9). */
export const CHUNK = 250;
/** The same for their text, since entries differ in length a thousandfold. */
export const CHUNK_LENGTH = 256 * 1024;

/** An unfinished table that gets no entry for this long was left by a crash, and is cleared away. */
export const DRAFT_LIFE_MS = LIMITS.draftSeconds * 1000;

/** The head once `entries` are on top of `after`. Neither Redis nor SQLite would notice a gap by itself. */
export function headAfter(after: Head, entries: StoredEntry[]): Head {
  let head = after;
  for (const entry of entries) {
    if (entry.seq !== head.seq + 1) throw new RangeError(`Entry ${entry.seq} cannot follow ${head.seq}.`);
    head = entry;
  }
  return head;
}

/** A new table's parts, with its entries checked for gaps, and in pieces that end at `CHUNK` or `CHUNK_LENGTH`. */
export async function* inChunks(parts: TableParts): AsyncGenerator<TablePart> {
  let head = START;
  for await (const batch of parts) {
    if (!Array.isArray(batch)) {
      yield batch;
      continue;
    }
    head = headAfter(head, batch);
    for (let done = 0; done < batch.length;) {
      const chunk = upToLength(batch.slice(done, done + CHUNK), CHUNK_LENGTH, ({ json }) => json.length);
      done += chunk.length;
      yield chunk;
    }
  }
}

/** The first items, up to and including the one that brings their length to `limit`. */
export function upToLength<Item>(items: Item[], limit: number, lengthOf: (item: Item) => number): Item[] {
  let length = 0;
  const last = items.findIndex((item) => (length += lengthOf(item)) >= limit);
  return last < 0 ? items : items.slice(0, last + 1);
}
