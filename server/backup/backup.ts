import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { LIMITS } from '../../shared/limits.ts';
import { RefusedImport } from '../../shared/engine/history/transfer.ts';
import { generationOf, SHARED_LINKS, type Table } from '../../shared/engine/model/table.ts';
import { counted } from '../../shared/english.ts';
import { reason } from '../stores/errors.ts';
import type { Store } from '../stores/store.ts';
import { describeLost } from '../tables/copied-pictures.ts';
import { exportTable } from '../tables/export.ts';
import { findLastGood } from '../tables/last-good.ts';
import { StoredLog } from '../tables/stored-log.ts';
import { ExportFile, UNFINISHED } from './export-file.ts';
import { syncFolder, writeNewFile } from './files.ts';
import {
  fileOf,
  MANIFEST,
  manifestText,
  readManifest,
  type Manifest,
  type RetainedTable,
  type SavedTable,
} from './manifest.ts';
import { retain } from './retention.ts';

export interface Backup extends Manifest {
  /** A sentence for each damaged table, which says what the backup holds of it. */
  damage: string[];
}

/** Saves every table in `folder`. The backup that was there stays whole until the new one is. */
export async function backUp(store: Store, folder: string): Promise<Backup> {
  const earlier = (await readManifest(folder)) ?? { tables: [], retained: [] };
  const tableIds = (await store.tableIds()).sort();
  if (earlier.tables.length > 0 && !earlier.tables.some(({ id }) => tableIds.includes(id))) {
    throw new Error(
      `${folder} holds a backup of ${counted(earlier.tables.length, 'table', 'tables')}, and this store has none of them. ` +
        'It may be the wrong store, or have been emptied, so nothing was changed. To back it up, name another folder.',
    );
  }

  await mkdir(folder, { recursive: true, mode: 0o700 });
  // What a killed backup left. One that is still running fails, so two never write here together.
  for (const name of await readdir(folder))
    if (name.startsWith(UNFINISHED)) await rm(join(folder, name), { recursive: true, force: true });
  const draft = new Draft(store, folder, await mkdtemp(join(folder, UNFINISHED)), earlier);
  try {
    for (const tableId of tableIds) await draft.add(tableId);
    await draft.finish();
    return draft;
  } catch (error) {
    if (existsSync(draft.unfinished)) throw error;
    throw new Error(`Another backup began in ${folder}, so this one stopped.`, { cause: error });
  } finally {
    await rm(draft.unfinished, { recursive: true, force: true });
  }
}

/** Whether a link that is good in a saved `table` has been revoked in the store's `links`. */
const losesRevocation = (table: Table, links: Table) =>
  [...SHARED_LINKS, ...Object.keys(table.seats)].some(
    (link) => generationOf(table, link) !== generationOf(links, link),
  );

interface EarlierCopy {
  saved: SavedTable;
  table: Table;
}

class Draft implements Backup {
  readonly tables: SavedTable[] = [];
  retained: RetainedTable[] = [];
  readonly damage: string[] = [];
  #begun = 0;
  readonly #lackingPictures = new Set<string>();
  /** From where each new file is, to where it will be. */
  readonly #moves = new Map<string, string>();

  constructor(
    private readonly store: Store,
    private readonly folder: string,
    readonly unfinished: string,
    private readonly earlier: Manifest,
  ) {}

  async add(id: string): Promise<void> {
    const secret = await this.store.secret(id);
    try {
      if (secret !== null) await this.#copy(id, secret);
    } catch (error) {
      // A GM may delete a table at any moment. Its earlier copy is then retained, as for any that the store lacks.
      if (!(await this.store.head(id))) return;
      throw new Error(`Table ${id} could not be backed up, so nothing was changed. ${reason(error)}`, {
        cause: error,
      });
    }
  }

  /** The manifest moves last, and in one step, so a crash leaves one backup or the other. */
  async finish(): Promise<void> {
    const { folder, unfinished, tables, earlier } = this;
    this.retained = retain(earlier, tables, new Date(), this.#lackingPictures);
    await writeNewFile(join(unfinished, MANIFEST), [manifestText(this)]);
    for (const [from, to] of this.#moves) await rename(from, to);
    await syncFolder(folder);
    await rename(join(unfinished, MANIFEST), join(folder, MANIFEST));
    await syncFolder(folder);
    const kept = new Set([...tables, ...this.retained].map(fileOf));
    for (const name of [...earlier.tables, ...earlier.retained].map(fileOf))
      if (!kept.has(name)) await rm(join(folder, name), { force: true });
  }

  async #copy(id: string, secret: string): Promise<void> {
    const { table, links, damage } = await findLastGood(this.store, id);
    const keep = (earlier: EarlierCopy) => {
      const hasSameLinks = earlier.saved.secret === secret && !losesRevocation(earlier.table, links);
      this.tables.push({ ...earlier.saved, secret: hasSameLinks ? secret : null });
      return `keeps its earlier copy, of ${counted(earlier.saved.entries, 'entry', 'entries')}`;
    };
    const longer = damage && (await this.#earlierCopy(id, table.seq + 1));
    let cause = damage?.message;
    let held = `holds the ${counted(table.seq, 'entry', 'entries')} before that`;
    try {
      if (longer) held = keep(longer);
      else if (table.seq > 0) await this.#write(id, table, losesRevocation(table, links) ? null : secret);
    } catch (error) {
      if (!(error instanceof RefusedImport)) throw error;
      // The fault is in this table alone, and must not cost the others their backup.
      const earlier = await this.#earlierCopy(id, 1);
      cause = `Its export could not be read back. ${error.message}`;
      held = earlier ? keep(earlier) : 'lacks it';
    }
    if (cause) this.damage.push(`Table ${id} is damaged. ${cause} The backup ${held}.`);
  }

  async #write(id: string, table: Table, secret: string | null): Promise<void> {
    const lost: string[] = [];
    const path = join(this.unfinished, `${this.#begun++}.jsonl`);
    const { sha256, inherited } = await ExportFile.write(
      this.store,
      path,
      exportTable(this.store, new StoredLog(this.store, id), table, {
        onLostPicture: (picture) => lost.push(picture),
      }),
    );
    const saved = { id, name: table.name, entries: table.seq, inherited, sha256, secret };
    this.tables.push(saved);
    this.#moves.set(path, join(this.folder, fileOf(saved)));
    if (lost.length === 0) return;
    this.#lackingPictures.add(id);
    this.damage.push(
      `Table ${id} has ${describeLost(lost)}, which the backup lacks. Any earlier copy of it is kept for ${LIMITS.lostTableDays} days.`,
    );
  }

  /** The last backup's copy of a table, if it is sound and has at least this many entries. */
  async #earlierCopy(id: string, entries: number): Promise<EarlierCopy | undefined> {
    const saved = this.earlier.tables.find((each) => each.id === id && each.entries >= entries);
    const file =
      saved &&
      (await new ExportFile(this.store, join(this.folder, fileOf(saved))).check().catch(() => undefined));
    return file && file.sha256 === saved.sha256 ? { saved, table: file.table } : undefined;
  }
}
