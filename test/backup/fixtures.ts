import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { backUp } from '../../server/backup/backup.ts';
import { readManifest } from '../../server/backup/manifest.ts';
import { type RestoreOptions, restoreTable } from '../../server/backup/restore.ts';
import type { Store } from '../../server/stores/store.ts';
import { forThisTest } from '../server/fixtures.ts';
import { open, ownRedis, scratchFolder } from '../stores/fixtures.ts';
import { type Place, serveHere } from '../support/server.ts';

export const PLACES: Record<string, () => Promise<Place>> = {
  SQLite: () => Promise.resolve({ data: scratchFolder() }),
  Redis: async () => ({ redis: (await ownRedis()).url }),
};

export const serve = (place: Place) => forThisTest(serveHere(place));

export const contentsOf = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

/** By a connection of its own, as the host's command would. */
export const backUpFrom = async (place: Place, folder: string) =>
  backUp(await open({ ...place, serving: false, readOnly: true }), folder);

export async function restoreTo(place: Place, folder: string, options: RestoreOptions = {}) {
  const store = await open({ ...place, serving: false });
  const tables = (await readManifest(folder))?.tables ?? [];
  return Promise.all(tables.map((saved) => restoreTable(store, folder, saved, options)));
}

/** Cuts one stored entry short, as a failing disk might. */
export async function damage(store: Store, tableId: string, seq: number): Promise<void> {
  const log = await store.read(tableId, 0, Infinity);
  const harmed = log.map((entry) =>
    entry.seq === seq ? { ...entry, json: entry.json.slice(0, 40) } : entry,
  );
  await store.create(tableId, (await store.secret(tableId)) ?? '', [harmed], { replace: true });
}
