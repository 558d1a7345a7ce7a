import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { CHUNK_LENGTH, upToLength } from '../entries.ts';
import { StoreUnavailable } from '../store.ts';
import { Checkpoints } from './checkpoints.ts';
import { isOutOfRoom } from './driver.ts';
import { GroupCommit } from './group-commit.ts';
import type { Queries } from './queries.ts';
import { freeBytes, Reserve, sizeOf, WORKING_BYTES } from './reserve.ts';

/** The gap between a long job's writes. SQLite has no queue for its lock, so other processes need a gap. */
const WRITE_GAP_MS = 4;
/** The most that erasing one short row writes: its page, and one of each index, with their neighbours. */
const ROW_BYTES = 32 * 1024;

/** Every change to the database, and the room on the disk that they need. */
export class Writer {
  readonly #folder: string;
  readonly #commits: GroupCommit;
  readonly #reserve: Reserve;
  readonly #checkpoints: Checkpoints;
  #hasFailed = false;
  #discarding = 0;
  #committedAt = 0;

  /** `fail` logs a cause, and words it for the caller. */
  constructor(
    db: Database,
    private readonly sql: Queries,
    fail: (cause: unknown) => Error,
  ) {
    db.pragma('busy_timeout = 0');
    db.pragma('wal_autocheckpoint = 0');
    this.#folder = dirname(db.name);
    this.#reserve = new Reserve(this.#folder);
    this.#commits = new GroupCommit(db, {
      commit: () => {
        this.#committedAt = performance.now();
        this.#checkpoints.throttleWrites();
      },
      failure: (cause) => {
        this.#hasFailed = true;
        if (isOutOfRoom(cause)) this.#checkpoints.truncateSoon();
        return fail(cause);
      },
    });
    this.#checkpoints = new Checkpoints(db, this.#commits, this.#reserve, fail);
    // A crash may have come between a deletion and its checkpoint.
    if (sizeOf(`${db.name}-wal`) > 0) this.#checkpoints.truncateSoon();
    this.#reserve.fill();
  }

  /** Resolves once durable. If `work` throws, others' writes fail too: it returns its refusals instead. */
  write<T>(work: () => T): Promise<T> {
    // What room is left is for deleting.
    const isFull = this.#reserve.released || this.#checkpoints.lacksRoom;
    return isFull
      ? Promise.reject(new StoreUnavailable(`The disk of ${this.#folder} is full.`))
      : this.#commits.write(work);
  }

  /** Call it a few times a second. */
  checkpointIfDue(): void {
    void this.#checkpoints.checkpointIfDue();
  }

  /** A long job awaits this between its writes, so that it outruns neither other writers nor the checkpoints. */
  async pauseIfDue(): Promise<void> {
    const left = this.#committedAt + WRITE_GAP_MS - performance.now();
    if (left > 0) await sleep(left);
    await this.#checkpoints.checkpointIfDue();
  }

  /** Rejects unless a commit would succeed. It makes one only if there is cause for doubt. */
  async probe(): Promise<void> {
    if (this.#hasFailed || this.#checkpoints.lacksRoom || freeBytes(this.#folder) < WORKING_BYTES) {
      await this.write(() => {
        this.sql.addProbe.run('.'.repeat(WORKING_BYTES));
        this.sql.eraseProbe.run();
      });
      this.#hasFailed = false;
    }
    if (this.#discarding === 0) this.#reserve.fill();
  }

  /** Hides tables in one step, then erases them. If erasing fails, a later call finishes it. */
  async discard(hide?: () => void): Promise<void> {
    this.#discarding++;
    try {
      const numbers = await this.#writeEvenIfFull(() => {
        hide?.();
        return this.sql.discarded.all();
      });
      for (const no of numbers) await this.#erase(no).catch(() => undefined);
      if (numbers.length > 0) await this.#emptyWal();
    } finally {
      if (--this.#discarding === 0 && this.#reserve.released) this.#reserve.fill();
    }
  }

  /** Finishes the writes in flight. */
  async stop(): Promise<void> {
    await this.#commits.finish();
    await this.#checkpoints.stop();
  }

  /** G9: a few rows at a time, and no more than the reserve has room for. */
  async #erase(no: number): Promise<void> {
    const { room } = this.#reserve;
    for (const { someRows, eraseRow } of this.sql.contents) {
      const eraseSome = () => {
        const next = someRows.all(no, Math.ceil(room / ROW_BYTES));
        const rows = upToLength(next, Math.min(CHUNK_LENGTH, room / 8), ({ length }) => length);
        for (const { rowid } of rows) eraseRow.run(rowid);
        return rows.length;
      };
      while ((await this.#writeEvenIfFull(eraseSome)) > 0) await this.pauseIfDue();
    }
    await this.#writeEvenIfFull(() => this.sql.eraseTable.run(no));
  }

  async #emptyWal(): Promise<void> {
    await this.#checkpoints.truncate();
    if (this.#checkpoints.lacksRoom) await this.#makeRoom();
  }

  #makeRoom(): Promise<void> {
    this.#reserve.release();
    return this.#checkpoints.truncate();
  }

  async #writeEvenIfFull<T>(work: () => T): Promise<T> {
    try {
      if (!this.#checkpoints.lacksRoom) return await this.#commits.write(work);
    } catch (error) {
      if (!isOutOfRoom(error)) throw error;
    }
    await this.#makeRoom();
    return this.#commits.write(work);
  }
}
