import type { Entry } from '../../shared/engine/model/entry.ts';
import { ImportReader, type PictureLine } from '../../shared/engine/history/transfer.ts';
import type { Folded } from '../../shared/engine/history/validator.ts';
import { inTurns, type Pause } from '../../shared/engine/log/work.ts';
import { CHUNK } from '../stores/entries.ts';
import type { NewEntry, Store, TablePart } from '../stores/store.ts';
import { describeQuota, quotaOf, whyNotStoredPicture } from './pictures.ts';
import { BATCH_LENGTH } from './rows.ts';
import { toStoredSnapshot } from './stored-log.ts';

/** What a copy of a table is made of, one piece at a time. */
export type Piece = NewEntry | Exclude<TablePart, NewEntry[]>;

/** Entries are gathered into batches. Long ones are written sooner, so that no one write is long. */
export async function* inParts(pieces: AsyncIterable<Piece>): AsyncGenerator<TablePart> {
  const batch: NewEntry[] = [];
  let length = 0;
  for await (const piece of pieces) {
    if (!('json' in piece)) {
      yield piece;
      continue;
    }
    length += piece.json.length;
    if (batch.push(piece) < CHUNK && length < BATCH_LENGTH) continue;
    yield batch.splice(0);
    length = 0;
  }
  yield batch;
}

/** Checking a copy folds it anyway. Keeping those folds lets it open as fast as its original. */
export function* snapshotPieces(store: Store, snapshots: Folded[]): Generator<Piece> {
  for (const folded of snapshots) yield { snapshot: toStoredSnapshot(store, folded) };
}

/** Decodes an export's pictures, and holds them to what an upload is held to. */
class PictureLines {
  readonly #used = new Map<string, { bytes: number; count: number }>();

  constructor(private readonly reader: ImportReader) {}

  /** Throws `RefusedImport`. */
  *pieces({ picture: id, data }: PictureLine): Generator<Piece> {
    if (data === null) return;
    const bytes = Buffer.from(data, 'base64');
    const flaw = whyNotStoredPicture({ id, bytes }, this.reader.limits);
    if (flaw) throw this.reader.refusal(`it is a picture, but ${flaw}`);

    const quota = quotaOf(id, this.reader.limits);
    const before = this.#used.get(quota.prefix) ?? { bytes: 0, count: 0 };
    const used = { bytes: before.bytes + bytes.length, count: before.count + 1 };
    if (used.bytes > quota.bytes || used.count > quota.count)
      throw this.reader.refusal(`${describeQuota(quota)}, and no more`);
    this.#used.set(quota.prefix, used);
    yield { picture: { id, bytes } };
  }
}

/** Checks an export's lines, and gives what a store should keep of them. Throws `RefusedImport`. */
export async function* piecesOfExport(
  store: Store,
  reader: ImportReader,
  lines: AsyncIterable<string>,
  rowOf: (entry: Entry, line: string) => NewEntry | Promise<NewEntry>,
  pauseIfDue: Pause,
): AsyncGenerator<Piece> {
  const pictures = new PictureLines(reader);
  for await (const line of lines) {
    const read = await inTurns(reader.reading(line), pauseIfDue);
    if (!read) continue;
    if ('picture' in read) {
      await pauseIfDue();
      yield* pictures.pieces(read);
    } else {
      yield await rowOf(read, line);
      yield* snapshotPieces(store, reader.validator.settledSnapshots);
    }
  }
  yield* snapshotPieces(store, reader.validator.recentSnapshots);
}
