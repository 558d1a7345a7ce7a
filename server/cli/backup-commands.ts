import { resolve } from 'node:path';
import { LIMITS } from '../../shared/limits.ts';
import { counted } from '../../shared/english.ts';
import { backUp } from '../backup/backup.ts';
import { fileOf, MANIFEST, readManifest } from '../backup/manifest.ts';
import { type RestoreOptions, restoreTable } from '../backup/restore.ts';
import { missingTables } from '../backup/retention.ts';
import { reason } from '../stores/errors.ts';
import { StoreUnavailable } from '../stores/store.ts';
import type { StoreFlags } from './flags.ts';
import { fail, warnIncomplete, printRow, withStore } from './host.ts';
import { entriesOf, printLinks } from './table-commands.ts';

const tablesOf = (count: number) => counted(count, 'table', 'tables');

const storeName = ({ postgres, redis, data }: StoreFlags) =>
  postgres ? 'PostgreSQL' : redis ? 'Redis' : resolve(data);

export const backup = (folder: string, flags: StoreFlags) =>
  withStore(flags, 'reader', async (store) => {
    const { tables, retained, damage } = await backUp(store, resolve(folder));
    damage.forEach(warnIncomplete);
    await printRow(
      `Backed up ${tablesOf(tables.length)} from ${storeName(flags)} to ${resolve(folder)}, and checked each.`,
    );
    for (const copy of retained) {
      const current = tables.find(({ id }) => id === copy.id);
      if (current && current.entries >= copy.entries) continue;
      await printRow(
        `The store ${current ? 'has fewer entries of' : 'no longer has'} table ${copy.id}. ` +
          `Its earlier copy, ${fileOf(copy)}, is kept for ${LIMITS.lostTableDays} days from ${copy.since}.`,
      );
    }
  });

export async function restore(folder: string, flags: StoreFlags & RestoreOptions & { table?: string }) {
  // Before the store, which a mistyped folder should not make.
  const manifest = await readManifest(folder);
  if (!manifest) throw new Error(`There is no backup at ${resolve(folder)}: it has no ${MANIFEST}.`);
  const missing = missingTables(manifest);
  const chosen =
    flags.table === undefined
      ? manifest.tables
      : [...manifest.tables, ...missing].filter(({ id }) => id === flags.table);
  if (flags.table !== undefined && chosen.length === 0)
    throw new Error(`The backup has no table ${flags.table}. Its ${MANIFEST} lists those that it has.`);

  await withStore(flags, 'writer', async (store) => {
    let restored = 0;
    let hasOldLinks = false;
    for (const saved of chosen) {
      if (!flags.overwrite && (await store.secret(saved.id)) !== null) {
        warnIncomplete(
          `Table ${saved.id} is in the store already, and was left as it is. --overwrite replaces it.`,
        );
        continue;
      }
      try {
        const { table, links } = await restoreTable(store, folder, saved, flags);
        restored++;
        await printRow(saved.id, entriesOf(table), table.name);
        if (links) await printLinks(saved.id, links, table.seats);
        else hasOldLinks = true;
      } catch (error) {
        if (error instanceof StoreUnavailable) throw error;
        fail(`Table ${saved.id} was not restored from ${fileOf(saved)}. ${reason(error)}`);
      }
    }
    await printRow(`Restored ${tablesOf(restored)} to ${storeName(flags)}.`);
    for (const { id, name } of flags.table === undefined ? missing : [])
      await printRow(
        `Table ${id} (${name}) was gone from the store at the last backup. --table ${id} restores it.`,
      );
    if (hasOldLinks)
      await printRow(
        'Links are as they were at the backup, even any reset since. --new-links replaces them.',
      );
  });
}
