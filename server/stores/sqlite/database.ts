import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { LIMITS } from '../../../shared/limits.ts';
import { reason } from '../errors.ts';
import { hasCode, loadDriver } from './driver.ts';
import { formatOf, isOutdated, upgrade } from './schema.ts';

const FILE = 'retcon.db';

/** How long a write waits for another process's, such as an import from the command line. */
export const BUSY_MS = LIMITS.storeSeconds * 1000;

/** G1: a reopened WAL file would fall back to NORMAL, and on macOS a plain fsync stops at the drive's cache. */
export const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA fullfsync = ON';

export interface OpenDatabase {
  db: Sqlite.Database;
  close: () => void;
}

type OnClose = (step: () => unknown) => void;

/** Runs `open`, and undoes its steps, last first, if it fails or once the database is closed. */
function opening(folder: string, open: (Database: typeof Sqlite, onClose: OnClose) => Sqlite.Database) {
  const Database = loadDriver();
  const steps: (() => unknown)[] = [];
  const close = () => steps.splice(0).forEach((step) => step());
  try {
    return { db: open(Database, (step) => steps.unshift(step)), close };
  } catch (error) {
    close();
    throw new Error(`Cannot open the data folder ${folder}: ${reason(error)}`, { cause: error });
  }
}

/** G8: before SQLite reads the file, since it gives the file's mode to the WAL that it then makes. */
function makePrivate(file: string): string {
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  for (const each of [file, `${file}-wal`, `${file}-shm`]) if (existsSync(each)) chmodSync(each, 0o600);
  return file;
}

/** An open transaction is a lock that the system drops with its process, so that kill -9 leaves none behind. */
function takeLock(lock: Sqlite.Database): void {
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    if (!hasCode(error, 'BUSY')) throw error;
    throw new Error(
      'another Retcon server is using it. Stop that one, choose another --data, or share tables with --postgres or --redis.',
      { cause: error },
    );
  }
}

/** Makes the folder and the database if they are missing. */
export function openDatabase(data: string, serving: boolean): OpenDatabase {
  const folder = resolve(data);
  return opening(folder, (Database, onClose) => {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (serving) {
      const lock = new Database(makePrivate(join(folder, 'retcon.lock')), { timeout: 0 });
      onClose(() => lock.close());
      takeLock(lock);
    }
    const db = new Database(makePrivate(join(folder, FILE)), { timeout: BUSY_MS });
    onClose(() => db.close());
    formatOf(db); // Refuses newer data before anything is written.
    db.exec(DURABLE);
    db.pragma('journal_mode = WAL');
    db.pragma('secure_delete = ON');
    upgrade(db);
    return db;
  });
}

export function openToRead(data: string): OpenDatabase {
  const folder = resolve(data);
  const file = join(folder, FILE);
  // Or a mistyped folder would seem to have lost its tables.
  if (!statSync(file, { throwIfNoEntry: false })?.size)
    throw new Error(
      `There is no data folder at ${folder}: it has no ${FILE}. Name it with --data, or use --postgres or --redis.`,
    );

  return opening(folder, (Database, onClose) => {
    const newFolder = () => {
      const made = mkdtempSync(join(tmpdir(), 'retcon-'));
      onClose(() => rmSync(made, { recursive: true }));
      return made;
    };
    const open = (path: string, isCopy: boolean): Sqlite.Database => {
      const db = new Database(path, { timeout: BUSY_MS, fileMustExist: true });
      onClose(() => db.close());
      if (formatOf(db) === 0) throw new Error(`${FILE} is not a Retcon database`);
      // Only a copy is upgraded, so that the version which is serving this folder can still open it.
      if (isOutdated(db) && !isCopy) {
        const copy = makePrivate(join(newFolder(), FILE));
        db.prepare('VACUUM INTO ?').run(copy);
        return open(copy, true);
      }
      upgrade(db);
      return db.exec(`${DURABLE}; PRAGMA query_only = ON`);
    };
    try {
      return open(file, false);
    } catch (error) {
      if (!hasCode(error, 'CANTOPEN', 'READONLY', 'IOERR_SHM', 'CORRUPT')) throw error;
    }
    // Even a reader must make files beside a WAL database, so on a read-only or full disk it reads a copy of the files.
    // So it does of an outdated one with a damaged page, which stops a VACUUM.
    const copy = join(newFolder(), FILE);
    copyFileSync(file, copy);
    if (existsSync(`${file}-wal`)) copyFileSync(`${file}-wal`, `${copy}-wal`);
    return open(makePrivate(copy), true);
  });
}
