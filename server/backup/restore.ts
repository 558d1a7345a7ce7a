import { join } from 'node:path';
import type { Entry } from '../../shared/engine/model/entry.ts';
import type { Table } from '../../shared/engine/model/table.ts';
import type { Links } from '../../shared/engine/protocol/http.ts';
import { linksOf, newSecret } from '../access/tokens.ts';
import { commandKeyOf } from '../live/queued-command.ts';
import type { Store, TablePart } from '../stores/store.ts';
import { toLinkRecord } from '../tables/link-record.ts';
import { inParts } from '../tables/parts.ts';
import { ExportFile } from './export-file.ts';
import { fileOf, type SavedTable } from './manifest.ts';

export interface RestoreOptions {
  overwrite?: boolean;
  newLinks?: boolean;
}

/** G2: the key that a live table gave its command, so that a client's retry still finds it. */
const keyOf = ({ actor, commandId }: Entry) =>
  commandKeyOf(typeof actor === 'string' ? actor : actor.seatId, commandId);

/** Puts one table of a backup in the store, whole or not at all. It gives back the links if they are new. */
export async function restoreTable(
  store: Store,
  folder: string,
  saved: SavedTable,
  { overwrite = false, newLinks = false }: RestoreOptions,
): Promise<{ table: Table; links?: Links }> {
  const file = new ExportFile(store, join(folder, fileOf(saved)));
  async function* parts(): AsyncGenerator<TablePart> {
    yield* inParts(file.pieces((entry) => (entry.seq > saved.inherited ? keyOf(entry) : undefined)));
    if (file.sha256 !== saved.sha256) throw new Error('It has been changed since the backup was made.');
    yield { snapshot: toLinkRecord(file.table) };
  }
  const secret = (newLinks ? null : saved.secret) ?? newSecret();
  await store.create(saved.id, secret, parts(), { replace: overwrite });
  return { table: file.table, links: secret === saved.secret ? undefined : linksOf(secret, file.table) };
}
