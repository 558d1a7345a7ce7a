import { customAlphabet } from 'nanoid';
import type { Step } from '../../shared/engine/log/fold.ts';
import { entriesAfterFork } from '../../shared/engine/history/forking.ts';
import { openingSteps, retiringStep } from '../../shared/engine/log/opening.ts';
import type { Stamp } from '../../shared/engine/log/propose.ts';
import { ImportReader, type ImportLimits } from '../../shared/engine/history/transfer.ts';
import { LogValidator } from '../../shared/engine/history/validator.ts';
import { inTurns } from '../../shared/engine/log/work.ts';
import type { Entry } from '../../shared/engine/model/entry.ts';
import { newTable, type Table } from '../../shared/engine/model/table.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { NewTable, NewTableRequest } from '../../shared/engine/protocol/http.ts';
import { required } from '../../shared/required.ts';
import { linksOf, newSecret } from '../access/tokens.ts';
import { DamagedTable } from '../access/request-errors.ts';
import type { Store, TablePart } from '../stores/store.ts';
import { copiedPictures, pictureIdsOf, refuseDamage } from './copied-pictures.ts';
import { findLastGood } from './last-good.ts';
import { linesOf } from './lines.ts';
import { toLinkRecord } from './link-record.ts';
import type { LogAccess } from './log-access.ts';
import { inParts, piecesOfExport, snapshotPieces, type Piece } from './parts.ts';
import { storing, toStored, type OnProgress } from './stored-log.ts';
import { TimeSlicer } from './time-slicer.ts';

interface Maker {
  store: Store;
  stamp: () => Stamp;
}

/** With no dash, which would read as a flag on the command line. */
const newTableId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 16);

/** Stores the parts that `write` yields as a new table. It returns what they fold to, for the links. */
async function storeNewTable(
  store: Store,
  write: () => AsyncGenerator<TablePart, Table> | Generator<TablePart, Table>,
): Promise<NewTable> {
  const tableId = newTableId();
  const secret = newSecret();
  let table: Table = newTable(store.rules);
  async function* parts() {
    table = yield* write();
    // Or the table's first open would wait for a commit of its own.
    yield { snapshot: toLinkRecord(table) };
  }
  await store.create(tableId, secret, parts());
  const { seats, ...tokens } = linksOf(secret, table);
  return { tableId, tokens };
}

/** The last of a new table's parts, and the table after them. */
function* endingWith({ rules }: Store, steps: Step[]) {
  yield steps.map(({ entry }) => toStored(rules, entry));
  return required(steps.at(-1), 'entry').table;
}

export const createTable = ({ store, stamp }: Maker, { demo, name, settings }: NewTableRequest) =>
  storeNewTable(store, () =>
    endingWith(store, openingSteps(store.rules, { name, settings }, demo ? store.rules.demo : [], stamp)),
  );

/** Checks each entry, since a snapshot can hide damage that would keep the fork from opening.
 * It takes every picture or fails, but of a damaged table it saves what it can. */
export const forkTable = (
  { store, stamp }: Maker,
  { log, history }: LogAccess,
  at: number,
  original: { table: Table; damage?: unknown },
  onProgress?: OnProgress,
) =>
  storeNewTable(store, async function* () {
    const validator = new LogValidator(store.rules);
    async function* pieces(): AsyncGenerator<Piece> {
      for await (const row of log.checkedRows(at, validator, onProgress)) {
        yield row;
        yield* snapshotPieces(store, validator.settledSnapshots);
      }
      yield* snapshotPieces(store, validator.recentSnapshots);
      const ids = await pictureIdsOf(store, log.tableId);
      const onDamage = original.damage ? () => undefined : refuseDamage;
      for await (const { id, bytes } of copiedPictures(store, log.tableId, ids, onDamage))
        if (bytes) yield { picture: { id, bytes } };
    }
    yield* inParts(pieces());
    async function* ending(now: Table) {
      for await (const entry of entriesAfterFork(history, now, validator, stamp))
        yield [toStored(store.rules, entry)];
    }
    try {
      yield* ending(original.table);
    } catch (error) {
      if (!(error instanceof DamagedTable)) throw error;
      // A snapshot hid damage after `at`. It is met before any entry is made, and the log can be read up to it.
      const { table } = await findLastGood(store, log.tableId, log.pauseIfDue);
      yield* ending({ ...original.table, seq: table.seq });
    }
    return validator.table;
  });

/** Rejects with `RefusedImport`, and then nothing is made. */
export const importTable = (
  { store, stamp }: Maker,
  file: AsyncIterable<Buffer>,
  limits: ImportLimits = LIMITS,
  pauseIfDue = new TimeSlicer().pauseIfDue,
  onProgress?: OnProgress,
) =>
  storeNewTable(store, async function* () {
    const reader = new ImportReader(store.rules, limits);
    const lines = linesOf(file, limits, pauseIfDue);
    function rowOf(entry: Entry) {
      onProgress?.(reader.fraction);
      const { seq, id } = entry;
      return entry.revisions
        ? inTurns(storing(store.rules, entry), pauseIfDue)
        : { seq, id, json: reader.json };
    }
    yield* inParts(piecesOfExport(store, reader, lines, rowOf, pauseIfDue));
    return yield* endingWith(store, [retiringStep(store.rules, reader.finish(), 'import', stamp())]);
  });
