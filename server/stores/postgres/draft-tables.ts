import { required } from '../../../shared/required.ts';
import { DRAFT_LIFE_MS, inChunks } from '../entries.ts';
import { tableExists } from '../errors.ts';
import { StoreUnavailable, type TablePart, type TableParts } from '../store.ts';
import { entryColumns } from './appends.ts';
import { toBytes } from './cached-json.ts';
import { Connections } from './database.ts';

/** It keeps the draft from being cleared away, and gives its number to the insert that follows. */
const TOUCH =
  'WITH draft AS (UPDATE retcon.tables SET drafted_at = now() WHERE no = $1 AND drafted_at IS NOT NULL RETURNING no)';

/** How many rows of each kind one statement erases, so that it fits the deadline. */
const ERASED_AT_ONCE = { entries: 2000, snapshots: 100, pages: 100, pictures: 20, barred: 5000 };

async function insertOf(part: TablePart): Promise<[sql: string, values: unknown[]]> {
  if (Array.isArray(part)) {
    const sql = `INSERT INTO retcon.entries SELECT no, seq, id, key, substring($7::bytea FROM start FOR length)
      FROM draft, unnest($2::integer[], $3::bytea[], $4::bytea[], $5::integer[], $6::integer[]) AS e (seq, id, key, start, length)`;
    return [sql, entryColumns(part)];
  }
  if ('picture' in part)
    return [
      'INSERT INTO retcon.pictures SELECT no, $2, $3 FROM draft ON CONFLICT DO NOTHING',
      [Buffer.from(part.picture.id), part.picture.bytes],
    ];
  return [
    'INSERT INTO retcon.snapshots SELECT no, $2, $3 FROM draft ON CONFLICT DO NOTHING',
    [part.snapshot.seq, await toBytes(part.snapshot.json)],
  ];
}

/** A table is written and erased a little at a time while it has no id, so that it appears and goes in one step. */
export class Drafts {
  constructor(private readonly db: Connections) {}

  async create(tableId: string, secret: string, parts: TableParts, replace: boolean): Promise<void> {
    const { db } = this;
    const [draft] = await db.query<{ no: string }>(
      'INSERT INTO retcon.tables (secret, drafted_at) VALUES ($1, now()) RETURNING no',
      [secret],
    );
    const { no } = required(draft, 'draft');
    try {
      for await (const part of inChunks(parts)) {
        const [sql, values] = await insertOf(part);
        await db.query(`${TOUCH} ${sql}`, [no, ...values]);
      }
      const [finished] = await db.query<{ outcome: string }>(
        'SELECT retcon.finish_draft($1, $2, $3) AS outcome',
        [no, tableId, replace],
      );
      if (finished?.outcome === 'exists') throw tableExists(tableId);
      if (finished?.outcome !== 'created')
        throw new StoreUnavailable('The new table waited too long for its entries.');
    } catch (error) {
      // If PostgreSQL is what failed, this fails too, and the draft is erased later.
      await db.query('UPDATE retcon.tables SET drafted_at = NULL WHERE no = $1', [no]).then(
        () => this.eraseUnseen(),
        () => undefined,
      );
      throw error;
    }
    if (replace) await this.eraseUnseen();
  }

  async delete(tableId: string): Promise<void> {
    await this.db.query('UPDATE retcon.tables SET id = NULL WHERE id = $1', [tableId]);
    await this.eraseUnseen();
  }

  /** Erases what was deleted, and drafts that a crash left. It never rejects, since a later call finishes the work. */
  async eraseUnseen(): Promise<void> {
    const { db } = this;
    try {
      await db.query(
        `UPDATE retcon.tables SET drafted_at = NULL WHERE id IS NULL AND drafted_at < now() - interval '${DRAFT_LIFE_MS} ms'`,
      );
      for (const { no } of await db.query<{ no: string }>(
        'SELECT no FROM retcon.tables WHERE id IS NULL AND drafted_at IS NULL',
      )) {
        for (const [from, limit] of Object.entries(ERASED_AT_ONCE)) {
          const sql = `DELETE FROM retcon.${from} WHERE ctid = ANY (ARRAY(SELECT ctid FROM retcon.${from} WHERE table_no = $1 LIMIT ${limit})) RETURNING true`;
          while ((await db.query(sql, [no])).length > 0);
        }
        // Another node may be erasing it too, and may stop halfway.
        await db.query(
          'DELETE FROM retcon.tables WHERE no = $1 AND NOT EXISTS (SELECT FROM retcon.entries WHERE table_no = $1)',
          [no],
        );
      }
    } catch {
      // The host has been warned of the cause.
    }
  }
}
