import type { Database } from 'better-sqlite3';
import { tooNew } from '../errors.ts';

/** `UPGRADES[n]` takes a database from format n to n + 1. To change the format, add one; never edit one. */
const UPGRADES = [
  `
  -- A table with no id is unseen: a draft, last added to at drafted_at, or else one that is being deleted.
  -- Numbers are never used twice, so a writer in another process cannot add to the wrong table.
  CREATE TABLE tables (
    no INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT UNIQUE,
    secret TEXT NOT NULL,
    drafted_at INTEGER
  ) STRICT;

  -- In order of arrival, so that a commit for many tables fills a few adjacent pages.
  CREATE TABLE entries (
    table_no INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    id TEXT NOT NULL,
    command_key TEXT,
    json TEXT NOT NULL
  ) STRICT;
  CREATE UNIQUE INDEX entries_by_seq ON entries (table_no, seq);
  CREATE INDEX entries_by_command ON entries (table_no, command_key) WHERE command_key IS NOT NULL;

  CREATE TABLE snapshots (
    table_no INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (table_no, seq)
  ) STRICT;
  `,
  `
  CREATE TABLE pages (
    table_no INTEGER NOT NULL,
    key TEXT NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (table_no, key)
  ) STRICT;

  CREATE TABLE pictures (
    table_no INTEGER NOT NULL,
    id TEXT NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (table_no, id)
  ) STRICT;
  `,
  'CREATE TABLE game (name TEXT NOT NULL) STRICT',
];

/** Throws for a format that this version does not know. */
export function formatOf(db: Database): number {
  const format = db.pragma('user_version', { simple: true }) as number;
  if (format > UPGRADES.length) throw new Error(tooNew('it', format, UPGRADES.length));
  return format;
}

export const isOutdated = (db: Database) => formatOf(db) < UPGRADES.length;

export function upgrade(db: Database): void {
  if (!isOutdated(db)) return;
  db.transaction(() => {
    // Read again under the write lock: another process may have upgraded it meanwhile.
    for (const sql of UPGRADES.slice(formatOf(db))) db.exec(sql);
    db.pragma(`user_version = ${UPGRADES.length}`);
  }).immediate();
}
