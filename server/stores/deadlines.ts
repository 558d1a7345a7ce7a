import { LIMITS } from '../../shared/limits.ts';

export const DEADLINE_MS = LIMITS.storeSeconds * 1000;
/** No player waits for the host's commands, which may move a picture over a slow line. */
export const HOST_DEADLINE_MS = LIMITS.hostStoreSeconds * 1000;
const TICK_MS = 250;

/** What a store is opened for. See `StoreUse`. */
export interface Role {
  serving: boolean;
  readOnly: boolean;
}

export class TimedOut extends Error {
  constructor(ms: number) {
    super(`it gave no answer within ${ms / 1000} s`);
  }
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
  // A call that waits has a socket, which keeps the process alive. This timer alone must not.
  readonly #timer = setInterval(() => this.#tick(), TICK_MS).unref();
  #ticks = 0;
  readonly ms: number;

  constructor({ serving }: Pick<Role, 'serving'>) {
    this.ms = serving ? DEADLINE_MS : HOST_DEADLINE_MS;
  }

  get idle(): boolean {
    return this.#calls.size === 0;
  }

  /** Settles as `work` does if that is in time, or else rejects with `TimedOut`. */
  watch<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const call = { due: this.#ticks + this.ms / TICK_MS, reject };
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
      call.reject(new TimedOut(this.ms));
    }
  }
}
