import { exportHeader, type PictureLine } from '../../shared/engine/log/transfer.ts';
import type { Table } from '../../shared/engine/table/table.ts';
import type { Store } from '../stores/store.ts';
import { StoredLog } from './stored-log.ts';

/** The log up to `table.seq` as JSON Lines, in pieces, and then the pictures. Entries go out as they were stored. */
export async function* exportTable(
  store: Store,
  log: StoredLog,
  table: Table,
  damage?: string,
): AsyncGenerator<string> {
  // In a set order, so that the same table makes the same file from any store.
  const pictureIds = (await store.pictures(log.tableId)).map(({ id }) => id).sort();
  yield `${exportHeader(table, damage, pictureIds.length)}\n`;
  for await (const chunk of log.chunks(table.seq)) yield chunk.map(({ json }) => `${json}\n`).join('');
  for (const picture of pictureIds) {
    const data = (await store.picture(log.tableId, picture))?.toString('base64') ?? null;
    yield `${JSON.stringify({ picture, data } satisfies PictureLine)}\n`;
    await log.pauseIfDue();
  }
}

/** How many of a table's pictures the store lists, and cannot read. An export has to leave those out. */
export async function countDamagedPictures(store: Store, tableId: string): Promise<number> {
  const unread = new Set<string>();
  for (const { id } of await store.pictures(tableId)) if (!(await store.picture(tableId, id))) unread.add(id);
  // One that the GM has just removed is no longer listed.
  return unread.size === 0 ? 0 : (await store.pictures(tableId)).filter(({ id }) => unread.has(id)).length;
}
