import { exportHeader, type PictureLine } from '../../shared/engine/history/transfer.ts';
import type { Table } from '../../shared/engine/model/table.ts';
import type { Store } from '../stores/store.ts';
import {
  checkPictures,
  copiedPictures,
  pictureIdsOf,
  refuseDamage,
  type OnDamage,
} from './copied-pictures.ts';
import { StoredLog } from './stored-log.ts';

interface Damage {
  /** Why the export stops short of the table's newest entry, if it does. */
  notice?: string;
  /** Called for each damaged picture, which is left out. Without it or a `notice`, the export fails before its first line. */
  onLostPicture?: OnDamage;
}

/** A multiple of three, so that the pieces' Base64 joins up. */
const ENCODED_AT_ONCE = 3 * 64 * 1024;

/** G9: a `PictureLine` and its line end, a little at a time. */
function* pictureLine(picture: string, bytes: Buffer | null): Generator<string> {
  if (!bytes) {
    yield `${JSON.stringify({ picture, data: null } satisfies PictureLine)}\n`;
    return;
  }
  yield `{"picture":${JSON.stringify(picture)},"data":"`;
  for (let at = 0; at < bytes.length; at += ENCODED_AT_ONCE)
    yield bytes.toString('base64', at, at + ENCODED_AT_ONCE);
  yield '"}\n';
}

/** The log up to `table.seq` as JSON Lines, in pieces, and then the pictures. Entries go out as they were stored.
 * If the table goes meanwhile, it throws before the last line, so the file is seen to be cut short. */
export async function* exportTable(
  store: Store,
  log: StoredLog,
  table: Table,
  { notice, onLostPicture }: Damage = {},
): AsyncGenerator<string> {
  const { tableId } = log;
  const onDamage = onLostPicture ?? (notice === undefined ? refuseDamage : () => undefined);
  if (onDamage === refuseDamage) await checkPictures(store, tableId, onDamage);
  const pictureIds = await pictureIdsOf(store, tableId);
  yield `${exportHeader(table, notice, pictureIds.length)}\n`;
  for await (const chunk of log.chunks(table.seq)) yield chunk.map(({ json }) => `${json}\n`).join('');
  for await (const { id: picture, bytes } of copiedPictures(store, tableId, pictureIds, onDamage)) {
    for (const text of pictureLine(picture, bytes)) {
      yield text;
      await log.pauseIfDue();
    }
  }
}
