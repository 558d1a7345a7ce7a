import { LIMITS } from '../../shared/protocol/limits.ts';
import type { Failure } from '../failures.ts';
import { nextTurn, type Check } from '../tables/pace.ts';

interface Waiter {
  check: Check;
  enter(): void;
  leave(why: Error): void;
}

/** What a job that has been let in can ask: whether it is still wanted, and whether others wait. */
export interface Place {
  turnstile: Turnstile;
  check: Check;
}

/** G9: lets long jobs through a few at a time, which bounds their memory. Those no longer wanted never start. */
export class Turnstile {
  #inside = 0;
  readonly #waiting = new Set<Waiter>();

  constructor(
    private readonly places: number,
    private readonly crowded: Failure,
  ) {}

  get isIdle(): boolean {
    return this.#inside === 0;
  }

  get hasQueue(): boolean {
    this.#dropUnwanted();
    return this.#waiting.size > 0;
  }

  async pass<Result>(check: Check, job: () => Promise<Result>): Promise<Result> {
    if (this.#inside < this.places) this.#inside++;
    else await this.#queue(check);
    try {
      return await job();
    } finally {
      // Not at once, or a run of jobs that are each short would follow one another with no break.
      void nextTurn().then(() => this.#admitNext());
    }
  }

  #queue(check: Check): Promise<void> {
    if (this.#waiting.size >= LIMITS.readsWaitingPerTable) this.#dropUnwanted();
    if (this.#waiting.size >= LIMITS.readsWaitingPerTable) throw this.crowded;
    let timer: NodeJS.Timeout;
    return new Promise<void>((enter, reject) => {
      const leave = (why: Error) => this.#waiting.delete(waiter) && reject(why);
      const waiter = { check, enter, leave };
      this.#waiting.add(waiter);
      timer = setTimeout(leave, LIMITS.queuedSeconds * 1000, this.crowded).unref();
    }).finally(() => clearTimeout(timer));
  }

  #admitNext(): void {
    for (const waiter of this.#waiting) {
      if (!isWanted(waiter)) continue;
      this.#waiting.delete(waiter);
      waiter.enter();
      return;
    }
    this.#inside--;
  }

  #dropUnwanted(): void {
    this.#waiting.forEach(isWanted);
  }
}

/** One that is not leaves the queue. */
function isWanted(waiter: Waiter): boolean {
  try {
    waiter.check();
    return true;
  } catch (error) {
    waiter.leave(error as Error);
    return false;
  }
}
