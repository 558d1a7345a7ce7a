import { reason } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';

export const DEADLINE_MS = 2000;
const TICK_MS = 250;

interface Call {
  due: number;
  reject: (error: Error) => void;
}

/**
 * Fails calls that a frozen Redis leaves waiting, with one timer for them all. It counts ticks, not time, so
 * that a pause of this process is not blamed on Redis while the replies sit unread.
 */
export class Deadlines {
  readonly #calls = new Set<Call>();
  readonly #timer: NodeJS.Timeout;
  #ticks = 0;

  constructor(onOverdue: () => void) {
    this.#timer = setInterval(() => {
      this.#ticks++;
      for (const call of this.#calls) {
        if (call.due > this.#ticks) return;
        this.#calls.delete(call);
        call.reject(new StoreUnavailable(`Redis gave no answer within ${DEADLINE_MS / 1000} s`));
        onOverdue();
      }
    }, TICK_MS);
  }

  get idle(): boolean {
    return this.#calls.size === 0;
  }

  /** Settles as `work` does if that is in time. Any failure is a `StoreUnavailable`. */
  watch<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const call = { due: this.#ticks + DEADLINE_MS / TICK_MS, reject };
      this.#calls.add(call);
      work.then(
        (value) => {
          this.#calls.delete(call);
          resolve(value);
        },
        (cause: unknown) => {
          this.#calls.delete(call);
          reject(new StoreUnavailable(`Redis failed: ${reason(cause)}`, { cause }));
        },
      );
    });
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
