import { chmodSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { reason } from '../errors.ts';
import { formatOf, upgrade } from './schema.ts';

/** How long a write waits for another process's, such as an import from the command line. */
const BUSY_MS = 2000;

function connect(file: string, timeout: number): Sqlite.Database {
  // 13 ships prebuilt but crashes Node 20, and 12 may have to be compiled.
  const driver = parseInt(process.versions.node) >= 22 ? 'better-sqlite3-13' : 'better-sqlite3';
  const Database = createRequire(import.meta.url)(driver) as typeof Sqlite;
  return new Database(file, { timeout });
}

const sqliteCode = (error: unknown): string | undefined =>
  error instanceof Error && error.name === 'SqliteError' && 'code' in error ? String(error.code) : undefined;

/** An open transaction is a lock that the system drops with its process, so that kill -9 leaves none behind. */
function lockFolder(folder: string): Sqlite.Database {
  const lock = connect(join(folder, 'retcon.lock'), 0);
  try {
    chmodSync(lock.name, 0o600);
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if (sqliteCode(error) !== 'SQLITE_BUSY') throw error;
    throw new Error(
      'another Retcon server is using it. Stop that one, choose another --data, or share tables with --redis.',
      { cause: error },
    );
  }
}

export function openDatabase(data: string, serving: boolean): { db: Sqlite.Database; close: () => void } {
  const folder = resolve(data);
  let lock: Sqlite.Database | undefined;
  let db: Sqlite.Database | undefined;
  const close = () => {
    db?.close();
    lock?.close();
  };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    if (serving) lock = lockFolder(folder);
    db = connect(join(folder, 'retcon.db'), BUSY_MS);
    formatOf(db); // Refuses newer data before anything is written.
    chmodSync(db.name, 0o600); // The WAL copies this mode.
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL'); // A reopened WAL file would fall back to NORMAL, and break G1.
    // Each append rewrites two index pages, and a longer WAL copies each of them back less often.
    db.pragma('wal_autocheckpoint = 8000');
    db.pragma('secure_delete = ON');
    upgrade(db);
    return { db, close };
  } catch (error) {
    close();
    throw new Error(`Cannot open the data folder ${folder}: ${reason(error)}`, { cause: error });
  }
}
