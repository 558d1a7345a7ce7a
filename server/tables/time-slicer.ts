import type { Pause } from '../../shared/engine/log/work.ts';

/** How long one job runs before the others get a turn. */
const TURN_MS = 4;

/** After a step that overran its turn by this much, all jobs pause, so that no command waits for two such steps. */
const OVERRUN_MS = 2;
const PAUSE_MS = 4;
/** After a longer step they pause for half its length, up to this, which a commit over a network may need. */
const LONGEST_PAUSE_MS = 16;

const waiting: (() => void)[] = [];
let isWaking = false;
let isPauseDue = false;

/** Resolves once all that was only waiting on a promise has run. */
const whenAllHaveRun = () => new Promise<void>((resolve) => process.nextTick(resolve));

/**
 * Each pass of the event loop wakes jobs for the length of one turn. So a socket waits no longer behind a hundred long
 * jobs than behind two, and a job with little left to do does not wait a pass for each that is ahead of it.
 */
async function wakeAll(): Promise<void> {
  isWaking = true;
  for (let lastPassMs = 0; waiting.length > 0;) {
    const pauseMs = Math.min(LONGEST_PAUSE_MS, Math.max(PAUSE_MS, lastPassMs / 2));
    await new Promise((resolve) => (isPauseDue ? setTimeout(resolve, pauseMs) : setImmediate(resolve)));
    isPauseDue = false;
    const began = performance.now();
    for (let left = waiting.length; left > 0 && performance.now() < began + TURN_MS; left--) {
      waiting.shift()?.();
      await whenAllHaveRun();
    }
    lastPassMs = performance.now() - began;
  }
  isWaking = false;
}

export const nextTurn = () =>
  new Promise<void>((wake) => {
    waiting.push(wake);
    if (!isWaking) void wakeAll();
  });

/** Throws the reason, once a job's result is no longer wanted. */
export type Check = () => void;

/** G9: the time that one job has left in its turn. Its first turn starts at once, so a short job never queues. */
export class TimeSlicer {
  #turnEnds = performance.now() + TURN_MS;

  constructor(private readonly check?: Check) {}

  /** For a job that has been idle, or waiting for the store. */
  restart(): void {
    this.#turnEnds = performance.now() + TURN_MS;
  }

  readonly pauseIfDue: Pause = () => (performance.now() < this.#turnEnds ? undefined : this.#wait());

  async #wait(): Promise<void> {
    isPauseDue ||= performance.now() > this.#turnEnds + OVERRUN_MS;
    await nextTurn();
    this.check?.();
    this.restart();
  }
}
