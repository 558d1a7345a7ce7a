import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { BUSY_MS } from './database.ts';
import { hasCode } from './driver.ts';

const RETRY_MS = 1;

interface Write {
  /** Does the write, and returns what tells its caller. */
  run: () => () => void;
  reject: (error: Error) => void;
  /** When it stops waiting for another process's lock. */
  due: number;
}

interface Outcomes {
  /** It must not throw, since the writes are done. */
  commit: () => void;
  /** Returns the error for a write that it ends. */
  failure: (cause: unknown) => Error;
}

/** Writes that arrive in one turn of the event loop share one transaction, and so one fsync (G1). */
export class GroupCommit {
  #waiting: Write[] = [];
  #pauses = 0;
  readonly #transaction: (writes: Write[]) => (() => void)[];

  constructor(
    db: Database,
    private readonly on: Outcomes,
  ) {
    const transaction = db.transaction((writes: Write[]) => writes.map(({ run }) => run()));
    // Immediate: a transaction that began by reading could not wait for another process's write.
    this.#transaction = (writes) => transaction.immediate(writes);
  }

  /** Resolves once durable. If `work` throws, the whole group fails: it returns its refusals instead. */
  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      const due = performance.now() + BUSY_MS;
      if (this.#waiting.push({ run, reject, due }) === 1) setImmediate(() => this.#flush());
    });
  }

  /** Writes wait while `work` runs. */
  async pauseFor<T>(work: () => Promise<T>): Promise<T> {
    this.#pauses++;
    try {
      return await work();
    } finally {
      this.#pauses--;
      this.#flush();
    }
  }

  /** Resolves once no write is waiting. */
  async finish(): Promise<void> {
    while (this.#waiting.length > 0) await sleep(RETRY_MS);
  }

  #flush(): void {
    if (this.#pauses > 0 || this.#waiting.length === 0) return;
    const writes = this.#waiting.splice(0);
    try {
      for (const tell of this.#transaction(writes)) tell();
      this.on.commit();
    } catch (error) {
      // G9: by a timer, since SQLite's own wait for a lock would stop the whole process.
      const now = hasCode(error, 'BUSY') ? performance.now() : Infinity;
      for (const write of writes) {
        if (write.due > now) this.#waiting.push(write);
        else write.reject(this.on.failure(error));
      }
      if (this.#waiting.length > 0) setTimeout(() => this.#flush(), RETRY_MS);
    }
  }
}
