import type { Database } from 'better-sqlite3';
import type { StoredEntry, StoredSnapshot } from '../store.ts';

const TABLE_NO = '(SELECT no FROM tables WHERE id = ?)';

/** The driver's own type for this cannot be named in a declaration file. */
export interface Query<Params extends unknown[], Row> {
  run(...params: Params): { changes: number; lastInsertRowid: number | bigint };
  get(...params: Params): Row | undefined;
  all(...params: Params): Row[];
  iterate(...params: Params): IterableIterator<Row>;
  pluck(): this;
  raw(): this;
}

type HeadRow = [no: number, seq: number, id: string, secret: string];

export type Queries = ReturnType<typeof prepareQueries>;

/** Every statement that the store runs, prepared once. */
export function prepareQueries(db: Database) {
  const sql = <Params extends unknown[], Row = never>(text: string): Query<Params, Row> =>
    db.prepare<unknown[], Row>(text);
  const erasing = (from: string, column = 'json') => ({
    someRows: sql<[no: number, limit: number], { rowid: number; length: number }>(
      `SELECT rowid, octet_length(${column}) AS length FROM ${from} WHERE table_no = ? LIMIT ?`,
    ),
    eraseRow: sql<[rowid: number]>(`DELETE FROM ${from} WHERE rowid = ?`),
  });

  return {
    gameName: sql<[], string>('SELECT name FROM game').pluck(),
    claim: sql<[gameName: string]>('INSERT INTO game SELECT ? WHERE NOT EXISTS (SELECT 1 FROM game)'),
    tableIds: sql<[], string>('SELECT id FROM tables WHERE id IS NOT NULL ORDER BY no').pluck(),
    secret: sql<[tableId: string], string>('SELECT secret FROM tables WHERE id = ?').pluck(),
    head: sql<[tableId: string], HeadRow>(
      `SELECT no, ifnull(seq, 0), ifnull(entries.id, ''), secret FROM tables
       LEFT JOIN entries ON table_no = no AND seq = (SELECT max(seq) FROM entries WHERE table_no = no)
       WHERE tables.id = ?`,
    ).raw(),
    /** From the index alone, for when the page that holds the last entry is damaged. */
    headWithoutId: sql<[tableId: string], HeadRow>(
      "SELECT no, (SELECT max(seq) FROM entries WHERE table_no = no), '', secret FROM tables WHERE id = ?",
    ).raw(),
    read: sql<[tableId: string, after: number, upTo: number], StoredEntry>(
      `SELECT seq, id, json FROM entries WHERE table_no = ${TABLE_NO} AND seq > ? AND seq <= ? ORDER BY seq`,
    ),
    findCommand: sql<[tableId: string, commandKey: string], number>(
      `SELECT seq FROM entries WHERE table_no = ${TABLE_NO} AND command_key = ?`,
    ).pluck(),
    addEntry: sql<[no: number, seq: number, id: string, commandKey: string | null, json: string]>(
      'INSERT INTO entries VALUES (?, ?, ?, ?, ?)',
    ),

    snapshot: sql<[tableId: string, upTo: number], StoredSnapshot>(
      `SELECT seq, json FROM snapshots WHERE table_no = ${TABLE_NO} AND seq <= ? ORDER BY seq DESC LIMIT 1`,
    ),
    saveSnapshot: sql<[seq: number, json: string, tableId: string]>(
      'REPLACE INTO snapshots SELECT no, ?, ? FROM tables WHERE id = ?',
    ),

    addSnapshot: sql<[no: number, seq: number, json: string]>('REPLACE INTO snapshots VALUES (?, ?, ?)'),

    page: sql<[tableId: string, key: string], string>(
      `SELECT json FROM pages WHERE table_no = ${TABLE_NO} AND key = ?`,
    ).pluck(),
    savePage: sql<[key: string, json: string, tableId: string, seq: number, id: string]>(
      `REPLACE INTO pages SELECT table_no, ?, ? FROM entries WHERE table_no = ${TABLE_NO} AND seq = ? AND id = ?`,
    ),

    pictures: sql<[tableId: string], { id: string; bytes: number }>(
      `SELECT id, length(bytes) AS bytes FROM pictures WHERE table_no = ${TABLE_NO} ORDER BY rowid`,
    ),
    /** From the index alone, for when a page that holds a picture is damaged. */
    pictureIds: sql<[tableId: string], { id: string; bytes: number }>(
      `SELECT id, 0 AS bytes FROM pictures WHERE table_no = ${TABLE_NO}`,
    ),
    picture: sql<[tableId: string, id: string], Buffer>(
      `SELECT bytes FROM pictures WHERE table_no = ${TABLE_NO} AND id = ?`,
    ).pluck(),
    addPicture: sql<[no: number, id: string, bytes: Buffer]>('REPLACE INTO pictures VALUES (?, ?, ?)'),
    removePicture: sql<[tableId: string, id: string]>(
      `DELETE FROM pictures WHERE table_no = ${TABLE_NO} AND id = ?`,
    ),

    startDraft: sql<[secret: string, now: number]>('INSERT INTO tables (secret, drafted_at) VALUES (?, ?)'),
    touchDraft: sql<[now: number, no: number]>(
      'UPDATE tables SET drafted_at = ? WHERE no = ? AND drafted_at IS NOT NULL',
    ),
    finishDraft: sql<[tableId: string, no: number]>(
      'UPDATE tables SET id = ?, drafted_at = NULL WHERE no = ?',
    ),
    discardDraft: sql<[no: number]>('UPDATE tables SET drafted_at = NULL WHERE no = ?'),
    discardDraftsBefore: sql<[time: number]>(
      'UPDATE tables SET drafted_at = NULL WHERE id IS NULL AND drafted_at < ?',
    ),

    discardTable: sql<[tableId: string]>('UPDATE tables SET id = NULL WHERE id = ?'),
    discarded: sql<[], number>('SELECT no FROM tables WHERE id IS NULL AND drafted_at IS NULL').pluck(),
    contents: [erasing('entries'), erasing('snapshots'), erasing('pages'), erasing('pictures', 'bytes')],
    eraseTable: sql<[no: number]>('DELETE FROM tables WHERE no = ?'),

    // No table has the number 0.
    addProbe: sql<[text: string]>('INSERT INTO snapshots VALUES (0, 0, ?)'),
    eraseProbe: sql<[]>('DELETE FROM snapshots WHERE table_no = 0'),
  };
}
