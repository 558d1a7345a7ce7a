import type { Database } from 'better-sqlite3';
import { reason } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';

export const unavailable = (cause: unknown) =>
  new StoreUnavailable(`SQLite failed: ${reason(cause)}`, { cause });

interface Write {
  /** Does the write, and returns what tells its caller. */
  run: () => () => void;
  reject: (error: Error) => void;
}

/** Writes that arrive in one turn of the event loop share one transaction, and so one fsync (G1). */
export class GroupCommit {
  #waiting: Write[] = [];
  readonly #transaction: (writes: Write[]) => (() => void)[];

  constructor(db: Database) {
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
      if (this.#waiting.push({ run, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  flush(): void {
    const writes = this.#waiting;
    if (writes.length === 0) return;
    this.#waiting = [];
    try {
      for (const tell of this.#transaction(writes)) tell();
    } catch (error) {
      for (const { reject } of writes) reject(unavailable(error));
    }
  }
}
