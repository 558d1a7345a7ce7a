import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { DRAFT_LIFE_MS, headAfter, inChunks } from '../entries.ts';
import { reason, tableExists } from '../errors.ts';
import { BARRED, StoreUnavailable } from '../store.ts';
import type { AppendResult, Head, NewEntry, Store, StoredEntry, StoredSnapshot, StoreLog } from '../store.ts';
import { openDatabase } from './database.ts';
import { GroupCommit, unavailable } from './group-commit.ts';
import { prepareQueries, type Queries } from './queries.ts';

/** The gap between a long job's writes. SQLite has no queue for its lock, so other processes need a gap. */
const GIVE_WAY_MS = 4;
const BARS_KEPT = 50_000;

/** All tables in one file, for one server. With no other node to tell, it has no news. */
export class SqliteStore implements Store {
  readonly shared = false;
  readonly #db: Database;
  readonly #release: () => void;
  readonly #sql: Queries;
  readonly #commits: GroupCommit;
  /** Memory will do: a sending that is still on its way is on a socket of this process, and ends with it. */
  readonly #barred = new Set<string>();
  readonly #sweeper: NodeJS.Timeout | undefined;

  constructor(data: string, serving: boolean, log: StoreLog) {
    ({ db: this.#db, close: this.#release } = openDatabase(data, serving));
    this.#sql = prepareQueries(this.#db);
    this.#commits = new GroupCommit(this.#db);
    if (!serving) return;
    const sweep = () => {
      this.#sweep().catch((error: unknown) => {
        if (this.#db.open) log.warn(`Could not clear away unfinished tables. ${reason(error)}`);
      });
    };
    this.#sweeper = setInterval(sweep, DRAFT_LIFE_MS).unref();
    sweep();
  }

  async create(tableId: string, secret: string, batches: AsyncIterable<StoredEntry[]> | StoredEntry[][]) {
    const sql = this.#sql;
    const no = await this.#commits.write(() =>
      Number(sql.startDraft.run(secret, Date.now()).lastInsertRowid),
    );
    const addToDraft = async (work: () => void) => {
      const alive = await this.#commits.write(() => {
        const { changes } = sql.touchDraft.run(Date.now(), no);
        if (changes > 0) work();
        return changes > 0;
      });
      if (!alive) throw new StoreUnavailable('The new table waited too long for its entries.');
    };
    try {
      let chunks = 0;
      for await (const chunk of inChunks(batches)) {
        if (chunks++ > 0) await sleep(GIVE_WAY_MS);
        await addToDraft(() => this.#insert(no, chunk));
      }
      await addToDraft(() => sql.head.get(tableId) ?? sql.finishDraft.run(tableId, no));
      if ((await this.#query(() => sql.head.get(tableId)))?.[0] !== no) throw tableExists(tableId);
    } catch (error) {
      // If the store is what failed, this fails too, and a later sweep takes the draft.
      await this.#discard(() => sql.discardDraft.run(no)).catch(() => undefined);
      throw error;
    }
  }

  delete(tableId: string) {
    return this.#discard(() => this.#sql.discardTable.run(tableId));
  }

  tableIds() {
    return this.#query(() => this.#sql.tableIds.all());
  }

  secret(tableId: string) {
    return this.#query(() => this.#sql.secret.get(tableId) ?? null);
  }

  async head(tableId: string) {
    const row = await this.#query(() => this.#sql.head.get(tableId));
    return row ? { seq: row[1], id: row[2] } : null;
  }

  async read(tableId: string, after: number, upTo: number) {
    await nextTurn();
    return this.#query(() => this.#sql.read.all(tableId, after, upTo));
  }

  async append(tableId: string, after: Head, entries: NewEntry[]) {
    headAfter(after, entries);
    return this.#commits.write((): AppendResult => {
      const head = this.#sql.head.get(tableId);
      if (!head) return { type: 'no-table' };
      const seqs = this.#seqsOf(
        tableId,
        entries.map((entry) => entry.commandKey),
      );
      if (seqs.size > 0) return { type: 'repeated', seqs };
      const [no, seq, id] = head;
      if (seq !== after.seq || id !== after.id) return { type: 'behind' };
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
        if (this.#barred.size <= BARS_KEPT) break;
        this.#barred.delete(oldest);
      }
    });
  }

  snapshot(tableId: string, upTo: number) {
    return this.#query(() => this.#sql.snapshot.get(tableId, upTo) ?? null);
  }

  async saveSnapshot(tableId: string, { seq, json }: StoredSnapshot) {
    await this.#commits.write(() => this.#sql.saveSnapshot.run(seq, json, tableId));
  }

  subscribe() {
    return Promise.resolve(() => undefined);
  }

  announce() {
    // There is no other node.
  }

  ready() {
    return this.secret('').then(
      () => true,
      () => false,
    );
  }

  close() {
    clearInterval(this.#sweeper);
    this.#commits.flush();
    this.#release();
    return Promise.resolve();
  }

  #query<T>(work: () => T): Promise<T> {
    try {
      return Promise.resolve(work());
    } catch (error) {
      return Promise.reject(unavailable(error));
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

  /** Finishes what a crash left. A recent draft stays, since it may be another process's import. */
  #sweep() {
    return this.#discard(() => this.#sql.discardDraftsBefore.run(Date.now() - DRAFT_LIFE_MS));
  }

  /** Hides tables in one step, then erases their rows a few at a time (G9). */
  async #discard(hide: () => void) {
    const { discarded, eraseEntries, eraseSnapshots, eraseTable } = this.#sql;
    const numbers = await this.#commits.write(() => {
      hide();
      return discarded.all();
    });
    for (const no of numbers) {
      const eraseSome = () => eraseEntries.run(no).changes + eraseSnapshots.run(no).changes;
      while ((await this.#commits.write(eraseSome)) > 0) await sleep(GIVE_WAY_MS);
      await this.#commits.write(() => eraseTable.run(no));
    }
    // The WAL still holds the pages as they were.
    if (numbers.length > 0) await this.#query(() => this.#db.pragma('wal_checkpoint(TRUNCATE)'));
  }
}
