import { customAlphabet } from 'nanoid';
import { fold } from '../../shared/engine/log/fold.ts';
import { openingEntries, retiringEntry } from '../../shared/engine/log/opening.ts';
import { ImportReader, type ImportLimits } from '../../shared/engine/log/transfer.ts';
import { LogValidator } from '../../shared/engine/log/validator.ts';
import { inTurns } from '../../shared/engine/log/work.ts';
import { newTable, type Table } from '../../shared/engine/table/table.ts';
import { DEMO_COMMANDS } from '../../shared/game/demo.ts';
import { RULES } from '../../shared/game/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { NewTable, NewTableRequest } from '../../shared/protocol/http.ts';
import { linksOf, newSecret } from '../access/tokens.ts';
import { CHUNK } from '../stores/entries.ts';
import type { Store, StoredEntry } from '../stores/store.ts';
import { storing, toStored } from './stored-log.ts';
import { linesOf } from './lines.ts';
import { TimeSlicer } from './time-slicer.ts';
import type { LogAccess } from './log-access.ts';
import { BATCH_LENGTH } from './rows.ts';
import { newStamp } from './stamp.ts';

/** With no dash, which would read as a flag on the command line. */
const newTableId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 16);

/** Stores the entries that `write` yields as a new table. It returns what they fold to, for the links. */
async function storeNewTable(
  store: Store,
  write: () => AsyncGenerator<StoredEntry[], Table> | Generator<StoredEntry[], Table>,
): Promise<NewTable> {
  const tableId = newTableId();
  const secret = newSecret();
  let table: Table = newTable(RULES);
  async function* batches() {
    table = yield* write();
  }
  await store.create(tableId, secret, batches());
  const { seats, ...tokens } = linksOf(secret, table);
  return { tableId, tokens };
}

function* retireSeats(table: Table, origin: 'fork' | 'import') {
  const entry = retiringEntry(RULES, table, origin, newStamp());
  yield [toStored(entry)];
  return fold(RULES, table, { entry });
}

export const createTable = (store: Store, { demo, name, settings }: NewTableRequest) =>
  storeNewTable(store, function* () {
    const entries = openingEntries(RULES, { name, settings }, demo ? DEMO_COMMANDS : [], newStamp);
    yield entries.map((entry) => toStored(entry));
    return entries.reduce<Table>((table, entry) => fold(RULES, table, { entry }), newTable(RULES));
  });

/** Long entries are written sooner, so that no one write is long. */
async function* inBatches(rows: AsyncIterable<StoredEntry>): AsyncGenerator<StoredEntry[]> {
  const batch: StoredEntry[] = [];
  let length = 0;
  for await (const row of rows) {
    length += row.json.length;
    if (batch.push(row) < CHUNK && length < BATCH_LENGTH) continue;
    yield batch.splice(0);
    length = 0;
  }
  yield batch;
}

/** Checks each entry, since a snapshot can hide damage that would keep the fork from opening. */
export const forkTable = (store: Store, { log }: LogAccess, at: number) =>
  storeNewTable(store, async function* () {
    const validator = new LogValidator(RULES);
    yield* inBatches(log.checkedRows(at, validator));
    return yield* retireSeats(validator.table, 'fork');
  });

/** Rejects with `RefusedImport`, and then nothing is made. */
export const importTable = (
  store: Store,
  file: AsyncIterable<Buffer>,
  limits: ImportLimits = LIMITS,
  pauseIfDue = new TimeSlicer().pauseIfDue,
) =>
  storeNewTable(store, async function* () {
    const reader = new ImportReader(RULES, limits);
    async function* rows() {
      for await (const line of linesOf(file, limits, pauseIfDue)) {
        const entry = await inTurns(reader.reading(line), pauseIfDue);
        if (entry) yield inTurns(storing(entry), pauseIfDue);
      }
    }
    yield* inBatches(rows());
    return yield* retireSeats(reader.finish(), 'import');
  });
