import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { JoinedStore, StoredPicture, TablePart, TableParts } from './store.ts';

/** Stored pictures depend on it, so it never changes. */
const PIECE_BYTES = 1024 * 1024;

/** The first piece has the picture's own id, so a small picture is stored just as it is. */
const pieceId = (id: string, index: number) => (index === 0 ? id : `${id}/${index}`);

const pictureIdOf = (piece: string) => piece.replace(/\/\d+$/, '');

/** The first piece comes last, and a picture is there only once that is. */
const piecesOf = ({ id, bytes }: StoredPicture): StoredPicture[] =>
  Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) || 1 }, (_, index) => ({
    id: pieceId(id, index),
    bytes: bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  })).reverse();

async function* withPicturesCut(parts: TableParts): AsyncGenerator<TablePart> {
  for await (const part of parts) {
    if ('picture' in part) for (const picture of piecesOf(part.picture)) yield { picture };
    else yield part;
  }
}

/**
 * G9: the same store, which keeps a large picture in pieces. A call to a store cannot pause, and on a shared
 * connection it holds up every table's appends.
 */
export function withPicturePieces(store: JoinedStore): JoinedStore {
  /** Removes the pieces under `prefix` that have no first piece, and gives the ids of their pictures. */
  async function removeUnfinished(tableId: string, prefix: string): Promise<string[]> {
    const ids = new Set((await store.pictures(tableId)).map(({ id }) => id));
    const loose = [...ids].filter((id) => !ids.has(pictureIdOf(id)) && id.startsWith(prefix));
    for (const id of loose) await store.removePicture(tableId, id);
    return loose.map(pictureIdOf);
  }

  const addPicture: JoinedStore['addPicture'] = async (tableId, picture, quota) => {
    for (const piece of piecesOf(picture)) {
      const outcome = await store.addPicture(tableId, piece, quota);
      if (outcome === 'added') continue;
      // What a crash has left of another picture may be in the way.
      const removed = await removeUnfinished(tableId, quota.prefix);
      return removed.some((id) => id !== picture.id) ? addPicture(tableId, picture, quota) : outcome;
    }
    if (picture.bytes.length <= PIECE_BYTES) return 'added';
    // Another node that was short of room may have taken the first pieces for a crash's leavings.
    const kept = new Set((await store.pictures(tableId)).map(({ id }) => id));
    return piecesOf(picture).every(({ id }) => kept.has(id)) ? 'added' : addPicture(tableId, picture, quota);
  };

  return {
    ...store,
    create: (tableId, secret, parts, options) =>
      store.create(tableId, secret, withPicturesCut(parts), options),

    async pictures(tableId) {
      const pieces = await store.pictures(tableId);
      const sizes = new Map<string, number>();
      for (const { id, bytes } of pieces)
        sizes.set(pictureIdOf(id), (sizes.get(pictureIdOf(id)) ?? 0) + bytes);
      return pieces.flatMap(({ id }) => (id === pictureIdOf(id) ? { id, bytes: sizes.get(id) ?? 0 } : []));
    },

    /** One that has lost a piece comes back cut short, which its checksum shows. */
    async picture(tableId, id) {
      const first = await store.picture(tableId, id);
      if (first?.length !== PIECE_BYTES) return first;
      const pieces = [first];
      while (pieces.at(-1)?.length === PIECE_BYTES) {
        await letOthersRun();
        pieces.push((await store.picture(tableId, pieceId(id, pieces.length))) ?? Buffer.alloc(0));
      }
      return Buffer.concat(pieces);
    },

    addPicture,

    async removePicture(tableId, id) {
      await store.removePicture(tableId, id);
      await removeUnfinished(tableId, `${id}/`);
    },
  };
}
