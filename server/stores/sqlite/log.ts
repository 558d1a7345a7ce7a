import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { LIMITS } from '../../../shared/limits.ts';
import { CHUNK_LENGTH, DRAFT_LIFE_MS, headAfter, inChunks } from '../entries.ts';
import { reason, tableExists } from '../errors.ts';
import { StoreHealth } from '../health.ts';
import {
  BARRED,
  StoreUnavailable,
  type AppendResult,
  type Head,
  type Log,
  type NewEntry,
  type PictureQuota,
  type StoredEntry,
  type StoredPicture,
  type StoredSnapshot,
  type TableParts,
  type Warnings,
} from '../store.ts';
import { openDatabase, openToRead } from './database.ts';
import { hasCode } from './driver.ts';
import { prepareQueries, type Queries } from './queries.ts';
import { makeRoomToOpen, mostBytesOf } from './reserve.ts';
import { Writer } from './writer.ts';

const TICK_MS = 200;

/** All tables in one file, for one server. */
export class SqliteLog implements Log {
  readonly shared = false;
  readonly gameName: string | null;
  onForeignWrite?: () => void;
  readonly #db: Database;
  readonly #release: () => void;
  readonly #sql: Queries;
  readonly #health: StoreHealth;

  /** Memory will do: a sending that is still on its way is on a socket of this process, and ends with it. */
  readonly #barred = new Set<string>();
  readonly #timers: NodeJS.Timeout[] = [];
  /** Unset if the store is only read, or closed. */
  #writing: Writer | undefined;
  #dataVersion: unknown;

  constructor(
    data: string,
    { serving, readOnly }: { serving: boolean; readOnly: boolean },
    warnings: Warnings,
  ) {
    if (serving) makeRoomToOpen(data);
    ({ db: this.#db, close: this.#release } = readOnly ? openToRead(data) : openDatabase(data, serving));
    this.#sql = prepareQueries(this.#db);
    this.gameName = this.#sql.gameName.get() ?? null;
    this.#health = new StoreHealth(warnings);
    if (!readOnly) this.#writing = new Writer(this.#db, this.#sql, (cause) => this.#fail(cause));
    if (!serving) return;
    this.#timers.push(
      setInterval(() => this.#tick(), TICK_MS).unref(),
      setInterval(() => this.#removeLeftovers(), DRAFT_LIFE_MS).unref(),
    );
    this.#tick();
    this.#removeLeftovers();
  }

  claim(gameName: string) {
    return this.#writer.write(() => {
      this.#sql.claim.run(gameName);
      return this.#sql.gameName.get() ?? gameName;
    });
  }

  async create(tableId: string, secret: string, parts: TableParts, { replace = false } = {}) {
    const sql = this.#sql;
    const writer = this.#writer;
    const no = await writer.write(() => Number(sql.startDraft.run(secret, Date.now()).lastInsertRowid));
    const addToDraft = async <T>(work: () => T) => {
      const done = await writer.write(
        () => sql.touchDraft.run(Date.now(), no).changes > 0 && { result: work() },
      );
      if (!done) throw new StoreUnavailable('The new table waited too long for its entries.');
      return done.result;
    };
    const finish = () => {
      const replaced = replace && sql.discardTable.run(tableId).changes > 0;
      if (sql.secret.get(tableId) !== undefined) return 'exists';
      sql.finishDraft.run(tableId, no);
      return replaced ? 'replaced' : 'created';
    };
    try {
      let chunks = 0;
      for await (const chunk of inChunks(parts)) {
        if (chunks++ > 0) await writer.pauseIfDue();
        await addToDraft(() => {
          if (Array.isArray(chunk)) this.#insert(no, chunk);
          else if ('picture' in chunk) sql.addPicture.run(no, chunk.picture.id, chunk.picture.bytes);
          else sql.addSnapshot.run(no, chunk.snapshot.seq, chunk.snapshot.json);
        });
      }
      const outcome = await addToDraft(finish);
      if (outcome === 'exists') throw tableExists(tableId);
      if (outcome === 'replaced') await writer.discard().catch(() => undefined);
    } catch (error) {
      // If the store is what failed, this fails too, and the draft is removed later.
      await writer.discard(() => sql.discardDraft.run(no)).catch(() => undefined);
      throw error;
    }
  }

  async delete(tableId: string) {
    await this.#writer.discard(() => this.#sql.discardTable.run(tableId));
  }

  tableIds() {
    return this.#query(() => this.#sql.tableIds.all());
  }

  secret(tableId: string) {
    return this.#query(() => this.#sql.secret.get(tableId) ?? null);
  }

  async head(tableId: string) {
    const row = await this.#query(() => {
      try {
        return this.#sql.head.get(tableId);
      } catch (error) {
        this.#allowDamage(error);
        return this.#sql.headWithoutId.get(tableId);
      }
    });
    if (!row) return null;
    const [, seq, id, secret] = row;
    return { seq, id, secret };
  }

  async read(tableId: string, after: number, upTo: number) {
    const entries: StoredEntry[] = [];
    /** G9: returns whether it stopped for length. */
    const readSome = () => {
      let length = 0;
      try {
        for (const entry of this.#sql.read.iterate(tableId, entries.at(-1)?.seq ?? after, upTo)) {
          entries.push(entry);
          if ((length += entry.json.length) >= CHUNK_LENGTH) return true;
        }
      } catch (error) {
        this.#allowDamage(error);
      }
      return false;
    };
    do await nextTurn();
    while (await this.#query(readSome));
    return entries;
  }

  async append(tableId: string, after: Head, entries: NewEntry[], secret?: string) {
    headAfter(after, entries);
    return this.#writer.write((): AppendResult => {
      const head = this.#sql.head.get(tableId);
      if (!head) return { type: 'no-table' };
      const seqs = this.#seqsOf(
        tableId,
        entries.map((entry) => entry.commandKey),
      );
      if (seqs.size > 0) return { type: 'repeated', seqs };
      const [no, seq, id, current] = head;
      if (seq !== after.seq || id !== after.id || (secret ?? current) !== current) return { type: 'behind' };
      this.#insert(no, entries);
      return { type: 'appended' };
    });
  }

  findCommands(tableId: string, commandKeys: string[]) {
    return this.#query(() => this.#seqsOf(tableId, commandKeys));
  }

  barCommands(tableId: string, commandKeys: string[]) {
    return this.#query(() => {
      for (const key of commandKeys) this.#barred.add(`${tableId} ${key}`);
      for (const oldest of this.#barred) {
        if (this.#barred.size <= LIMITS.refusedRetries) break;
        this.#barred.delete(oldest);
      }
    });
  }

  snapshot(tableId: string, upTo: number) {
    return this.#findUnlessDamaged(() => this.#sql.snapshot.get(tableId, upTo));
  }

  async saveSnapshot(tableId: string, { seq, json }: StoredSnapshot) {
    await this.#writer.write(() => this.#sql.saveSnapshot.run(seq, json, tableId));
  }

  page(tableId: string, key: string) {
    return this.#findUnlessDamaged(() => this.#sql.page.get(tableId, key));
  }

  async savePage(tableId: string, key: string, json: string, { seq, id }: Head) {
    await this.#writer.write(() => this.#sql.savePage.run(key, json, tableId, seq, id));
  }

  async pictures(tableId: string) {
    return (
      (await this.#findUnlessDamaged(() => this.#sql.pictures.all(tableId))) ??
      this.#query(() => this.#sql.pictureIds.all(tableId))
    );
  }

  picture(tableId: string, id: string) {
    return this.#findUnlessDamaged(() => this.#sql.picture.get(tableId, id));
  }

  async addPicture(tableId: string, { id, bytes }: StoredPicture, quota: PictureQuota) {
    return this.#writer.write(() => {
      const [no] = this.#sql.head.get(tableId) ?? [];
      if (no === undefined) return 'no-table';
      const held = this.#sql.pictures.all(tableId).filter((each) => each.id.startsWith(quota.prefix));
      if (held.some((each) => each.id === id)) return 'added';
      if (
        held.length >= quota.count ||
        held.reduce((total, each) => total + each.bytes, bytes.length) > quota.bytes
      )
        return 'full';
      this.#sql.addPicture.run(no, id, bytes);
      return 'added';
    });
  }

  async removePicture(tableId: string, id: string) {
    await this.#writer.write(() => this.#sql.removePicture.run(tableId, id));
  }

  space() {
    return this.#query(() => {
      const pragma = (name: string) => Number(this.#db.pragma(name, { simple: true }));
      const [page, spare] = [pragma('page_size'), pragma('freelist_count')];
      const used = (pragma('page_count') - spare) * page;
      return { used, free: mostBytesOf(this.#db.name) - used };
    });
  }

  ready() {
    return this.#health.passes(async () => {
      await this.secret('');
      await this.#writer.probe();
    });
  }

  async close() {
    this.#timers.forEach(clearInterval);
    const writer = this.#writing;
    this.#writing = undefined;
    await writer?.stop();
    this.#release();
  }

  get #writer(): Writer {
    if (!this.#writing) throw new StoreUnavailable('The database is not open for writing.');
    return this.#writing;
  }

  #fail(cause: unknown): StoreUnavailable {
    const message = `SQLite failed on ${this.#db.name}: ${reason(cause)}`;
    if (this.#writing) this.#health.report(message);
    return new StoreUnavailable(message, { cause });
  }

  /** What a damaged page held counts as missing, so that all which came before it can be saved. */
  #allowDamage(error: unknown): void {
    if (!hasCode(error, 'CORRUPT')) throw error;
    this.#fail(error);
  }

  #findUnlessDamaged<T>(find: () => T | undefined): Promise<T | null> {
    return this.#query(() => {
      try {
        return find() ?? null;
      } catch (error) {
        this.#allowDamage(error);
        return null;
      }
    });
  }

  #query<T>(work: () => T): Promise<T> {
    try {
      return Promise.resolve(work());
    } catch (error) {
      return Promise.reject(this.#fail(error));
    }
  }

  #insert(no: number, entries: NewEntry[]) {
    for (const { seq, id, commandKey, json } of entries) {
      this.#sql.addEntry.run(no, seq, id, commandKey ?? null, json);
    }
  }

  #seqsOf(tableId: string, commandKeys: (string | undefined)[]) {
    const seqs = new Map<string, number>();
    for (const key of commandKeys) {
      if (key === undefined) continue;
      const seq = this.#sql.findCommand.get(tableId, key);
      if (seq !== undefined) seqs.set(key, seq);
      else if (this.#barred.has(`${tableId} ${key}`)) seqs.set(key, BARRED);
    }
    return seqs;
  }

  #tick(): void {
    this.#writer.checkpointIfDue();
    this.#query(() => {
      // It changes only when another connection writes, as a restore does.
      const version = this.#db.pragma('data_version', { simple: true });
      if (version !== this.#dataVersion) this.onForeignWrite?.();
      this.#dataVersion = version;
    }).catch(() => undefined);
  }

  /** Finishes what a crash left. A recent draft stays, since it may be another process's import. */
  #removeLeftovers(): void {
    const writer = this.#writer;
    const findLeftovers = () => {
      this.#sql.discardDraftsBefore.run(Date.now() - DRAFT_LIFE_MS);
      return this.#sql.discarded.all();
    };
    // Only if there are some, since on a full disk a discard draws on the reserve.
    writer
      .write(findLeftovers)
      .then((numbers) => (numbers.length > 0 ? writer.discard() : undefined))
      .catch(() => undefined);
  }
}
