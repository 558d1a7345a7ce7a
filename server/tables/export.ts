import { exportHeader, type PictureLine } from '../../shared/engine/log/transfer.ts';
import type { Table } from '../../shared/engine/table/table.ts';
import type { Store } from '../stores/store.ts';
import { StoredLog } from './stored-log.ts';

interface Damage {
  /** Why the export stops short of the table's newest entry, if it does. */
  notice?: string;
  /** Called for each picture that the store lists and cannot read, which the export has to leave out. */
  onLostPicture?: () => void;
}

/** The log up to `table.seq` as JSON Lines, in pieces, and then the pictures. Entries go out as they were stored. */
export async function* exportTable(
  store: Store,
  log: StoredLog,
  table: Table,
  { notice, onLostPicture }: Damage = {},
): AsyncGenerator<string> {
  const listPictures = async () => (await store.pictures(log.tableId)).map(({ id }) => id);
  // In a set order, so that the same table makes the same file from any store.
  const pictureIds = (await listPictures()).sort();
  yield `${exportHeader(table, notice, pictureIds.length)}\n`;
  for await (const chunk of log.chunks(table.seq)) yield chunk.map(({ json }) => `${json}\n`).join('');
  for (const picture of pictureIds) {
    const data = (await store.picture(log.tableId, picture))?.toString('base64') ?? null;
    // One that the GM has just removed is no longer listed.
    if (data === null && (await listPictures()).includes(picture)) onLostPicture?.();
    yield `${JSON.stringify({ picture, data } satisfies PictureLine)}\n`;
    await log.pauseIfDue();
  }
}
