import { LIMITS } from '../../shared/limits.ts';

export const DEADLINE_MS = LIMITS.storeSeconds * 1000;
const TICK_MS = 250;

export class TimedOut extends Error {
  override readonly message = `it gave no answer within ${DEADLINE_MS / 1000} s`;
}

interface Call {
  due: number;
  reject: (error: Error) => void;
}

/**
 * Fails calls that a frozen server leaves waiting, with one timer for them all. It counts ticks, not time, so
 * that a pause of this process is not blamed on the server while the replies sit unread.
 */
export class Deadlines {
  readonly #calls = new Set<Call>();
  readonly #timer = setInterval(() => this.#tick(), TICK_MS);
  #ticks = 0;

  get idle(): boolean {
    return this.#calls.size === 0;
  }

  /** Settles as `work` does if that is in time, or else rejects with `TimedOut`. */
  watch<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const call = { due: this.#ticks + DEADLINE_MS / TICK_MS, reject };
      const forget = () => this.#calls.delete(call);
      this.#calls.add(call);
      work.then(forget, forget);
      work.then(resolve, reject);
    });
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  #tick(): void {
    this.#ticks++;
    for (const call of this.#calls) {
      if (call.due > this.#ticks) return;
      this.#calls.delete(call);
      call.reject(new TimedOut());
    }
  }
}
