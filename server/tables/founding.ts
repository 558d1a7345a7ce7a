import { customAlphabet } from 'nanoid';
import { Chronicle } from '../../shared/history/chronicle.ts';
import { openingEntries, retiringEntry } from '../../shared/history/opening.ts';
import { fold } from '../../shared/history/standing.ts';
import { ImportReader, type ImportLimits } from '../../shared/history/transfer.ts';
import type { NewTable, NewTableRequest } from '../../shared/protocol/http.ts';
import { LIMITS } from '../../shared/protocol/limits.ts';
import { NEW_TABLE, type Table } from '../../shared/table/table.ts';
import { linksOf, newSecret } from '../access/tokens.ts';
import { CHUNK } from '../stores/entries.ts';
import type { Store, StoredEntry } from '../stores/store.ts';
import { StoredArchive, toStored } from './archive.ts';
import { linesOf } from './lines.ts';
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

export const forkTable = (store: Store, tableId: string, at: number) =>
  found(store, async function* () {
    const archive = new StoredArchive(store, tableId);
    const table = await new Chronicle(archive).tableAt(at);
    yield* archive.chunks(at);
    return yield* retireSeats(table, 'fork');
  });

/** Long entries are written sooner, so that an import holds little at a time. */
const BATCH_LENGTH = 1024 * 1024;

/** Rejects with `RefusedImport`, and then nothing is made. */
export const importTable = (store: Store, file: AsyncIterable<Buffer>, limits: ImportLimits = LIMITS) =>
  found(store, async function* () {
    const reader = new ImportReader(limits);
    const batch: StoredEntry[] = [];
    let length = 0;
    for await (const line of linesOf(file, limits)) {
      const entry = reader.read(line);
      if (!entry) continue;
      length += line.length;
      if (batch.push(toStored(entry)) < CHUNK && length < BATCH_LENGTH) continue;
      yield batch.splice(0);
      length = 0;
    }
    const table = reader.finish();
    yield batch;
    return yield* retireSeats(table, 'import');
  });
