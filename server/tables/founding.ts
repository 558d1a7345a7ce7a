import { customAlphabet } from 'nanoid';
import { openingEntries, retiringEntry } from '../../shared/history/opening.ts';
import { fold } from '../../shared/history/standing.ts';
import { ImportReader, type ImportLimits } from '../../shared/history/transfer.ts';
import { inTurns } from '../../shared/history/work.ts';
import type { NewTable, NewTableRequest } from '../../shared/protocol/http.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { NEW_TABLE, type Table } from '../../shared/table/table.ts';
import { linksOf, newSecret } from '../access/tokens.ts';
import { CHUNK } from '../stores/entries.ts';
import type { Store, StoredEntry } from '../stores/store.ts';
import { storing, toStored } from './archive.ts';
import { linesOf } from './lines.ts';
import { Pace } from './pace.ts';
import type { PacedLog } from './paced-log.ts';
import { BATCH_LENGTH } from './rows.ts';
import { newStamp } from './stamp.ts';

/** With no dash, which would read as a flag on the command line. */
const newTableId = customAlphabet('0123456789abcdefghijklmnopqrstuvwxyz', 16);

/** Stores the entries that `write` yields as a new table. It returns what they fold to, for the links. */
async function found(
  store: Store,
  write: () => AsyncGenerator<StoredEntry[], Table> | Generator<StoredEntry[], Table>,
): Promise<NewTable> {
  const tableId = newTableId();
  const secret = newSecret();
  let table = NEW_TABLE;
  async function* batches() {
    table = yield* write();
  }
  await store.create(tableId, secret, batches());
  const { seats, ...tokens } = linksOf(secret, table);
  return { tableId, tokens };
}

function* retireSeats(table: Table, origin: 'fork' | 'import') {
  const entry = retiringEntry(table, origin, newStamp());
  yield [toStored(entry)];
  return fold(table, { entry });
}

export const createTable = (store: Store, request: NewTableRequest) =>
  found(store, function* () {
    const entries = openingEntries(request, newStamp);
    yield entries.map((entry) => toStored(entry));
    return entries.reduce((table, entry) => fold(table, { entry }), NEW_TABLE);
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

export const forkTable = (store: Store, { archive, chronicle }: PacedLog, at: number) =>
  found(store, async function* () {
    const table = await chronicle.tableAt(at);
    yield* inBatches(archive.checkedRows(at));
    return yield* retireSeats(table, 'fork');
  });

/** Rejects with `RefusedImport`, and then nothing is made. */
export const importTable = (
  store: Store,
  file: AsyncIterable<Buffer>,
  limits: ImportLimits = LIMITS,
  giveWay = new Pace().giveWay,
) =>
  found(store, async function* () {
    const reader = new ImportReader(limits);
    async function* rows() {
      for await (const line of linesOf(file, limits, giveWay)) {
        const entry = await inTurns(reader.reading(line), giveWay);
        if (entry) yield inTurns(storing(entry), giveWay);
      }
    }
    yield* inBatches(rows());
    return yield* retireSeats(reader.finish(), 'import');
  });
