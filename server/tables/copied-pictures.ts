import { counted } from '../../shared/english.ts';
import { RequestError, UNKNOWN_LINK } from '../access/request-errors.ts';
import type { Store } from '../stores/store.ts';
import { soundPicture } from './pictures.ts';

const DAMAGED_PICTURE = new RequestError(
  409,
  'invalid',
  'A picture is damaged, so the copy would not be whole. It is the one that does not show in Table settings. Remove it there, and try again.',
);

/** What to do about each picture that is damaged. */
export type OnDamage = (pictureId: string) => void;

export const refuseDamage: OnDamage = () => {
  throw DAMAGED_PICTURE;
};

export const describeLost = (ids: string[]) =>
  `${counted(ids.length, 'damaged picture')} (${ids.join(', ')})`;

/** In a set order, so that the same table makes the same file from any store. Rejects if the table is gone. */
export async function pictureIdsOf(store: Store, tableId: string): Promise<string[]> {
  const ids = (await store.pictures(tableId)).map(({ id }) => id);
  // Afterwards, since a table that is gone lists none.
  if ((await store.secret(tableId)) === null) throw UNKNOWN_LINK;
  return ids.sort();
}

/** Each picture for a copy. `bytes` is null for a damaged one, and for one that the GM has just removed. */
export async function* copiedPictures(store: Store, tableId: string, ids: string[], onDamage: OnDamage) {
  for (const id of ids) {
    let bytes = await soundPicture(store, tableId, id);
    if (!bytes && (await pictureIdsOf(store, tableId)).includes(id)) {
      // It may have been removed and sent again.
      bytes = await soundPicture(store, tableId, id);
      if (!bytes) onDamage(id);
    }
    yield { id, bytes };
  }
}

/** Reads every picture of a table, only to find the damaged ones. */
export async function checkPictures(store: Store, tableId: string, onDamage: OnDamage): Promise<void> {
  const pictures = copiedPictures(store, tableId, await pictureIdsOf(store, tableId), onDamage);
  while (!(await pictures.next()).done);
}
