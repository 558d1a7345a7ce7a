import type { Store, StoredEntry } from '../stores/store.ts';

/** About the most JSON that goes to or from the store at once, which nothing can interrupt (G9). */
export const BATCH_LENGTH = 256 * 1024;
const MOST_ROWS = 64;

/** Reads a table's entries as they are stored, fewer at a time where they are long. Any may be missing. */
export class RowReader {
  #size = MOST_ROWS / 2;

  constructor(
    private readonly store: Store,
    private readonly tableId: string,
  ) {}

  /** Those with `after < seq <= upTo`, in batches. */
  async *batches(after: number, upTo: number): AsyncGenerator<StoredEntry[]> {
    while (after < upTo) {
      const end = Math.min(upTo, after + this.#size);
      const rows = await this.store.read(this.tableId, after, end);
      const length = rows.reduce((sum, { json }) => sum + json.length, 1);
      const fitting = Math.ceil(((end - after) * BATCH_LENGTH) / length);
      this.#size = Math.min(MOST_ROWS, 2 * this.#size, fitting);
      after = end;
      yield rows;
    }
  }
}
