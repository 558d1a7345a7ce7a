import PQueue from 'p-queue';
import { LIMITS } from '../../shared/limits.ts';
import type { RequestError } from '../access/request-errors.ts';
import { nextTurn, type Check } from '../tables/time-slicer.ts';

/** What a running job can ask: whether it is still wanted, and whether others wait. */
export interface RunningJob {
  queue: JobQueue;
  check: Check;
}

/** G9: runs long jobs a few at a time, which bounds their memory. Those no longer wanted never start. */
export class JobQueue {
  readonly #jobs: PQueue;
  readonly #waiting = new Map<AbortController, Check>();

  constructor(
    concurrency: number,
    private readonly crowded: RequestError,
  ) {
    this.#jobs = new PQueue({ concurrency });
  }

  get isIdle(): boolean {
    return this.#jobs.pending === 0;
  }

  get hasWaiting(): boolean {
    return this.#countWaiting() > 0;
  }

  async run<Result>(check: Check, job: () => Promise<Result>): Promise<Result> {
    if (this.#jobs.pending < this.#jobs.concurrency) return this.#jobs.add(job);
    if (this.#countWaiting() >= LIMITS.readsWaitingPerTable) throw this.crowded;

    const wait = new AbortController();
    const timer = setTimeout(() => wait.abort(this.crowded), LIMITS.queuedSeconds * 1000).unref();
    const stopWaiting = () => {
      clearTimeout(timer);
      this.#waiting.delete(wait);
    };
    const start = async () => {
      stopWaiting();
      // Not at once, or a run of jobs that are each short would follow one another with no break.
      await nextTurn();
      check();
      return job();
    };
    this.#waiting.set(wait, check);
    wait.signal.addEventListener('abort', stopWaiting);
    return this.#jobs.add(start, { signal: wait.signal });
  }

  /** Drops those that are no longer wanted first. */
  #countWaiting(): number {
    for (const [wait, check] of this.#waiting) {
      try {
        check();
      } catch (error) {
        wait.abort(error);
      }
    }
    return this.#waiting.size;
  }
}
