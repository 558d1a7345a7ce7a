import { LIMITS } from '../../shared/limits.ts';
import { StoreHealth } from './health.ts';
import { StoreNearlyFull, type Store, type TablePart, type TableParts, type Warnings } from './store.ts';

/** A copy looks at the store's space again after writing this much. */
const BYTES_PER_LOOK = 1024 * 1024;

const NEARLY_FULL =
  'The store is nearly full, so new tables, copies and pictures are refused. What is left is kept for play.';

const sizeOf = (part: TablePart) =>
  Array.isArray(part)
    ? part.reduce((sum, { json }) => sum + json.length, 0)
    : 'picture' in part
      ? part.picture.bytes.length
      : part.snapshot.json.length;

/** G9: the same store, which keeps the last of its space for the tables that are being played. It may grow to `mostBytes`. */
export function keepingRoom(store: Store, mostBytes: number, warnings: Warnings): Store {
  const health = new StoreHealth(warnings);

  async function demandRoom(tableId: string, bytes: number): Promise<void> {
    const { used, free } = await store.space(tableId);
    const size = Math.min(used + free, mostBytes);
    if (size - used - bytes >= Math.min(LIMITS.roomForPlayBytes, size / 10)) return;
    health.report(NEARLY_FULL);
    throw new StoreNearlyFull(NEARLY_FULL);
  }

  /** A copy's size is not known at its start, and others may be growing too. */
  async function* whileThereIsRoom(tableId: string, parts: TableParts): AsyncGenerator<TablePart> {
    let unseen = 0;
    for await (const part of parts) {
      if ((unseen += sizeOf(part)) >= BYTES_PER_LOOK) {
        await demandRoom(tableId, sizeOf(part));
        unseen = 0;
      }
      yield part;
    }
  }

  return {
    ...store,
    async create(tableId, secret, parts, options) {
      await demandRoom(tableId, 0);
      return store.create(tableId, secret, whileThereIsRoom(tableId, parts), options);
    },
    async addPicture(tableId, picture, quota) {
      await demandRoom(tableId, picture.bytes.length);
      return store.addPicture(tableId, picture, quota);
    },
  };
}
