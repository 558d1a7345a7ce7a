import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Database, Statement } from 'better-sqlite3';
import { DURABLE } from './database.ts';
import { driverFile, isOutOfRoom } from './driver.ts';
import type { GroupCommit } from './group-commit.ts';
import { RESERVES_PER_WAL, type Reserve, sizeOf } from './reserve.ts';

/** After a checkpoint that could not finish, as when another program is in the middle of reading. */
const RETRY_MS = 1000;
/** Measuring the database after every commit would make a small one a third dearer. */
const MEASURE_MS = 10;

/** What `PRAGMA wal_checkpoint` returns. The last two count pages. */
interface Progress {
  busy: number;
  log: number;
  checkpointed: number;
}

/** As text, since a thread cannot load the TypeScript that the tests and `npm run dev` run. */
const THREAD = `
  const { parentPort, workerData: { driver, file } } = require('node:worker_threads');
  const Database = require(driver);
  parentPort.on('message', (mode) => {
    const db = new Database(file, { timeout: 10, fileMustExist: true });
    try {
      parentPort.postMessage(db.exec('${DURABLE}').pragma('wal_checkpoint(' + mode + ')')[0]);
    } catch (error) {
      parentPort.postMessage({ message: error.message, code: error.code });
    } finally {
      db.close();
    }
  });`;

/** G9: copies the WAL into the database on a thread, since SQLite's own way stalls a commit, and every table. */
export class Checkpoints {
  /** Whether the last one found no room for the database to grow. */
  lacksRoom = false;
  readonly #pageBytes: number;
  readonly #pageCount: Statement<[], number>;
  /** Each append rewrites two index pages, and a longer WAL copies each of them back less often. */
  readonly #walBytes: number;
  #thread: Worker | undefined;
  #running: Promise<void> = Promise.resolve();
  #queued = 0;
  #retryAt = 0;
  #measureAt = 0;
  #needsTruncation = false;
  #stopped = false;

  /** A checkpoint must fit in the reserve, which is all the room that a full disk has. */
  constructor(
    private readonly db: Database,
    private readonly commits: GroupCommit,
    private readonly reserve: Reserve,
    private readonly report: (cause: unknown) => void,
  ) {
    this.#pageBytes = db.pragma('page_size', { simple: true }) as number;
    this.#pageCount = db.prepare<[], number>('PRAGMA page_count').pluck();
    this.#walBytes = RESERVES_PER_WAL * reserve.bytes;
  }

  /** Makes a checkpoint if one is due, and resolves once none is under way. */
  checkpointIfDue(): Promise<void> {
    if (this.#queued > 0 || performance.now() < this.#retryAt) return this.#running;
    return this.#enqueue(async () => {
      if (this.#isDue()) await this.#checkpoint();
    });
  }

  /** Call it after each commit. Writes wait for a checkpoint if they are about to outgrow the reserve. */
  throttleWrites(): void {
    const now = performance.now();
    if (now < this.#measureAt) return;
    this.#measureAt = now + MEASURE_MS;
    try {
      const share = this.#growth() / this.reserve.room;
      if (share > 0.75) void this.commits.pauseFor(() => this.checkpointIfDue());
      else if (share > 0.5) void this.checkpointIfDue();
    } catch (error) {
      this.report(error);
    }
  }

  /** Has `checkpointIfDue` empty the WAL, as soon as it can. */
  truncateSoon(): void {
    this.#needsTruncation = true;
  }

  /** Empties the WAL, which holds pages as they once were. If a reader is in the way, `checkpointIfDue` does it later. */
  truncate(): Promise<void> {
    return this.#enqueue(() => {
      this.truncateSoon();
      return this.#checkpoint();
    });
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#running;
    await this.#thread?.terminate();
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    if (this.#stopped) return this.#running;
    this.#queued++;
    return (this.#running = this.#running
      .then(job)
      .catch((error: unknown) => {
        this.lacksRoom = isOutOfRoom(error);
        this.#retryLater();
        this.report(error);
      })
      .finally(() => this.#queued--));
  }

  #isDue(): boolean {
    if (this.#needsTruncation || this.lacksRoom || this.#growth() > this.reserve.room / 2) return true;
    const [{ log, checkpointed }] = this.db.pragma('wal_checkpoint(NOOP)') as [Progress];
    return checkpointed < log && log * this.#pageBytes > this.#walBytes;
  }

  /** By how much the next checkpoint will lengthen the database. */
  #growth(): number {
    return (this.#pageCount.get() ?? 0) * this.#pageBytes - sizeOf(this.db.name);
  }

  /** Most is copied while play goes on. The WAL can start over only if writes wait for the rest. */
  async #checkpoint(): Promise<void> {
    const { busy, log, checkpointed } = await this.#onThread('PASSIVE');
    this.lacksRoom = false;
    if (busy || checkpointed < log) {
      this.#retryLater();
      return;
    }
    // Commits sync faster in a file that need not grow, so it is kept unless a long read has swollen it.
    const truncating = this.#needsTruncation || log * this.#pageBytes > 2 * this.#walBytes;
    const rest = await this.commits.pauseFor(() => this.#onThread(truncating ? 'TRUNCATE' : 'RESTART'));
    if (rest.busy) this.#retryLater();
    else if (truncating) this.#needsTruncation = false;
  }

  #retryLater(): void {
    this.#retryAt = performance.now() + RETRY_MS;
  }

  async #onThread(mode: 'PASSIVE' | 'RESTART' | 'TRUNCATE'): Promise<Progress> {
    if (!this.#thread) {
      const workerData = { driver: driverFile(), file: this.db.name };
      this.#thread = new Worker(THREAD, { eval: true, execArgv: [], workerData });
      this.#thread.on('error', () => (this.#thread = undefined));
    }
    this.#thread.postMessage(mode);
    const [reply] = (await once(this.#thread, 'message')) as [Progress | { message: string; code: string }];
    if ('message' in reply) throw Object.assign(new Error(reply.message), reply);
    return reply;
  }
}
