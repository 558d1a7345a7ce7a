import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { mkdtemp, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Entry } from '../../shared/engine/model/entry.ts';
import { ImportReader, NO_IMPORT_LIMITS } from '../../shared/engine/history/transfer.ts';
import { newTable, type Table } from '../../shared/engine/model/table.ts';
import type { NewEntry, Store } from '../stores/store.ts';
import { linesOf } from '../tables/lines.ts';
import { piecesOfExport, type Piece } from '../tables/parts.ts';
import { TimeSlicer } from '../tables/time-slicer.ts';
import { syncFolder, writeNewFile } from './files.ts';

/** Begins the name of a folder that holds files until they are whole. */
export const UNFINISHED = '.retcon-unfinished-';

/** An export on disk, read with every check that an import makes. The fields are set once it is read to its end. */
export class ExportFile {
  table: Table;
  /** Of its lines, so that other line ends or a BOM change nothing. */
  sha256 = '';
  /** How many entries came from the table that this one was forked or imported from. */
  inherited = 0;

  constructor(
    private readonly store: Store,
    readonly path: string,
  ) {
    this.table = newTable(store.rules);
  }

  /** Writes a new file, and reads it back. */
  static async write(store: Store, path: string, pieces: AsyncIterable<string>): Promise<ExportFile> {
    await writeNewFile(path, pieces);
    return new ExportFile(store, path).check();
  }

  /** What a store should keep of it. `commandKeyOf` gives each entry's key. Throws `RefusedImport`. */
  async *pieces(commandKeyOf?: (entry: Entry) => string | undefined): AsyncGenerator<Piece> {
    const reader = new ImportReader(this.store.rules, NO_IMPORT_LIMITS);
    const { pauseIfDue } = new TimeSlicer();
    const hash = createHash('sha256');
    async function* hashed(lines: AsyncIterable<string>) {
      for await (const line of lines) {
        if (line.trim()) hash.update(`${line.trim()}\n`);
        yield line;
      }
    }
    const rowOf = (entry: Entry, line: string): NewEntry => {
      if (entry.command.type === 'RetireSeats') this.inherited = entry.seq;
      return { seq: entry.seq, id: entry.id, json: line.trim(), commandKey: commandKeyOf?.(entry) };
    };
    yield* piecesOfExport(
      this.store,
      reader,
      hashed(linesOf(createReadStream(this.path), NO_IMPORT_LIMITS, pauseIfDue)),
      rowOf,
      pauseIfDue,
    );
    this.table = reader.finish();
    this.sha256 = hash.digest('hex');
  }

  async check(): Promise<this> {
    const pieces = this.pieces();
    while (!(await pieces.next()).done);
    return this;
  }
}

/** By its first bytes, since one that was cut short may be replaced too. */
async function isExportOrEmpty(path: string): Promise<boolean> {
  const start = await text(createReadStream(path, { end: 255 }));
  return start === '' || /^\s*\{\s*"retcon":\s*"table"/.test(start);
}

/** Puts an export at `name`. What was there stays until the new file is whole, checked and on disk. */
export async function saveExport(store: Store, name: string, pieces: AsyncIterable<string>): Promise<void> {
  const exists = existsSync(name);
  if (exists && !(await stat(name)).isFile()) throw new Error(`${name} is not an ordinary file.`);
  // A slip in the name could otherwise replace the database itself.
  if (exists && !(await isExportOrEmpty(name)))
    throw new Error(`${name} is not an export, so it was left as it is. Name a new file.`);
  const path = exists ? await realpath(name) : resolve(name);
  const folder = dirname(path);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const unfinished = await mkdtemp(join(folder, UNFINISHED));
  try {
    const file = await ExportFile.write(store, join(unfinished, 'table.jsonl'), pieces);
    await rename(file.path, path);
    await syncFolder(folder);
  } finally {
    await rm(unfinished, { recursive: true, force: true });
  }
}
