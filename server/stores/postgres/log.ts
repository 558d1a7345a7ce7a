import { required } from '../../../shared/required.ts';
import type { Role } from '../deadlines.ts';
import { DRAFT_LIFE_MS, headAfter } from '../entries.ts';
import { openWithHealth, StoreHealth } from '../health.ts';
import {
  BARRED,
  type AppendResult,
  type Head,
  type Log,
  type NewEntry,
  type PictureQuota,
  type StoredPicture,
  type StoredSnapshot,
  type TableParts,
  type Warnings,
} from '../store.ts';
import { Appends } from './appends.ts';
import { fromBytes, toBytes } from './cached-json.ts';
import { Connections } from './database.ts';
import { Drafts } from './draft-tables.ts';
import { Heads } from './heads.ts';

const TABLE_NO = '(SELECT no FROM retcon.tables WHERE id = $1)';

/** The largest seq that its column can hold. */
const MOST_SEQ = 2 ** 31 - 1;

export function openPostgresLog(url: string, role: Role, warnings: Warnings): Promise<PostgresLog> {
  return openWithHealth(warnings, async (health) => {
    const db = new Connections(url, role, health);
    try {
      const { id, game = null } = await db.open();
      return new PostgresLog(id, game, db, health, role.serving);
    } catch (error) {
      await db.close();
      throw error;
    }
  });
}

/** All tables in one PostgreSQL database, for any number of nodes. */
class PostgresLog implements Log {
  readonly shared = true;
  readonly #appends: Appends;
  readonly #drafts: Drafts;
  readonly #heads: Heads;
  readonly #sweeper: NodeJS.Timeout | undefined;

  constructor(
    readonly id: string,
    readonly gameName: string | null,
    private readonly db: Connections,
    private readonly health: StoreHealth,
    serving: boolean,
  ) {
    this.#appends = new Appends(db);
    this.#heads = new Heads(db);
    this.#drafts = new Drafts(db);
    const sweep = () => void (db.isLeftToSleep || this.#drafts.eraseUnseen());
    if (serving) this.#sweeper = setInterval(sweep, DRAFT_LIFE_MS).unref();
  }

  async claim(gameName: string) {
    const [row] = await this.db.query<{ game: string }>(
      'UPDATE retcon.format SET game = coalesce(game, $1) RETURNING game',
      [gameName],
    );
    return required(row, 'format').game;
  }

  create(tableId: string, secret: string, parts: TableParts, { replace = false } = {}) {
    return this.#drafts.create(tableId, secret, parts, replace);
  }

  delete(tableId: string) {
    return this.#drafts.delete(tableId);
  }

  async tableIds() {
    return (await this.db.query<{ id: string }>('SELECT id FROM retcon.tables WHERE id IS NOT NULL')).map(
      ({ id }) => id,
    );
  }

  async secret(tableId: string) {
    const [row] = await this.db.query<{ secret: string }>('SELECT secret FROM retcon.tables WHERE id = $1', [
      tableId,
    ]);
    return row?.secret ?? null;
  }

  head(tableId: string) {
    return this.#heads.of(tableId);
  }

  async read(tableId: string, after: number, upTo: number) {
    const rows = await this.db.query<{ seq: number; id: Buffer; json: Buffer }>(
      `SELECT seq, id, json FROM retcon.entries WHERE table_no = ${TABLE_NO} AND seq > $2 AND seq <= $3 ORDER BY seq`,
      [tableId, Math.min(after, MOST_SEQ), Math.min(upTo, MOST_SEQ)],
    );
    return rows.map(({ seq, id, json }) => ({ seq, id: id.toString(), json: json.toString() }));
  }

  async append(tableId: string, after: Head, entries: NewEntry[], secret?: string): Promise<AppendResult> {
    headAfter(after, entries);
    const type = await this.#appends.add(tableId, after, entries, secret);
    if (type !== 'repeated') return { type };
    return {
      type,
      seqs: await this.findCommands(
        tableId,
        entries.flatMap(({ commandKey }) => commandKey ?? []),
      ),
    };
  }

  async findCommands(tableId: string, commandKeys: string[]) {
    const rows = await this.db.query<{ seq: number | null }>(
      `SELECT coalesce(
         (SELECT seq FROM retcon.entries WHERE command_key = key AND table_no = no LIMIT 1),
         (SELECT ${BARRED} FROM retcon.barred WHERE table_no = no AND command_key = key)) AS seq
       FROM retcon.tables, unnest($2::bytea[]) WITH ORDINALITY AS asked (key, place) WHERE id = $1 ORDER BY place`,
      [tableId, commandKeys.map((key) => Buffer.from(key))],
    );
    return new Map(
      rows.flatMap(({ seq }, index) =>
        seq === null ? [] : [[required(commandKeys[index], 'key'), seq] as const],
      ),
    );
  }

  async barCommands(tableId: string, commandKeys: string[]) {
    await this.db.query(
      `WITH locked AS (SELECT no FROM retcon.tables WHERE id = $1 FOR NO KEY UPDATE)
       INSERT INTO retcon.barred SELECT no, unnest($2::bytea[]) FROM locked ON CONFLICT DO NOTHING`,
      [tableId, commandKeys.map((key) => Buffer.from(key))],
    );
  }

  async snapshot(tableId: string, upTo: number) {
    const [row] = await this.db.query<{ seq: number; json: Buffer }>(
      `SELECT seq, json FROM retcon.snapshots WHERE table_no = ${TABLE_NO} AND seq <= $2 ORDER BY seq DESC LIMIT 1`,
      [tableId, Math.min(upTo, MOST_SEQ)],
    );
    const json = row ? await fromBytes(row.json) : null;
    return row && json !== null ? { seq: row.seq, json } : null;
  }

  async saveSnapshot(tableId: string, { seq, json }: StoredSnapshot) {
    await this.db.query(
      `INSERT INTO retcon.snapshots SELECT no, $2, $3 FROM retcon.tables WHERE id = $1
       ON CONFLICT (table_no, seq) DO UPDATE SET json = excluded.json`,
      [tableId, seq, await toBytes(json)],
    );
  }

  async page(tableId: string, key: string) {
    const [row] = await this.db.query<{ json: Buffer }>(
      `SELECT json FROM retcon.pages WHERE table_no = ${TABLE_NO} AND key = $2`,
      [tableId, key],
    );
    return row ? fromBytes(row.json) : null;
  }

  async savePage(tableId: string, key: string, json: string, { seq, id }: Head) {
    await this.db.query(
      `INSERT INTO retcon.pages SELECT table_no, $2, $3 FROM retcon.entries WHERE table_no = ${TABLE_NO} AND seq = $4 AND id = $5
       ON CONFLICT (table_no, key) DO UPDATE SET json = excluded.json`,
      [tableId, key, await toBytes(json), seq, Buffer.from(id)],
    );
  }

  async pictures(tableId: string) {
    const rows = await this.db.query<{ id: Buffer; bytes: number }>(
      `SELECT id, length(bytes) AS bytes FROM retcon.pictures WHERE table_no = ${TABLE_NO}`,
      [tableId],
    );
    return rows.map(({ id, bytes }) => ({ id: id.toString(), bytes }));
  }

  async picture(tableId: string, id: string) {
    const [row] = await this.db.query<{ bytes: Buffer }>(
      `SELECT bytes FROM retcon.pictures WHERE table_no = ${TABLE_NO} AND id = $2`,
      [tableId, Buffer.from(id)],
    );
    return row?.bytes ?? null;
  }

  async addPicture(tableId: string, { id, bytes }: StoredPicture, quota: PictureQuota) {
    const [row] = await this.db.query<{ outcome: 'added' | 'full' | 'no-table' }>(
      'SELECT retcon.add_picture($1, $2, $3, $4, $5, $6) AS outcome',
      [tableId, Buffer.from(id), bytes, Buffer.from(quota.prefix), quota.bytes, quota.count],
    );
    return required(row, 'outcome').outcome;
  }

  async removePicture(tableId: string, id: string) {
    await this.db.query(`DELETE FROM retcon.pictures WHERE table_no = ${TABLE_NO} AND id = $2`, [
      tableId,
      Buffer.from(id),
    ]);
  }

  async space() {
    const [row] = await this.db.query<{ used: string }>(
      'SELECT pg_database_size(current_database()) AS used',
    );
    return { used: Number(row?.used), free: Infinity };
  }

  ready() {
    return this.health.passes(() => this.db.probe());
  }

  async close() {
    clearInterval(this.#sweeper);
    await this.#appends.finish();
    await this.db.close();
  }
}
