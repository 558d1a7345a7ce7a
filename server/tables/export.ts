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
