import type { Pause } from '../../shared/engine/log/work.ts';

/** How long one job runs before the others get a turn. */
const TURN_MS = 4;

/** After a step that overran its turn by this much, all jobs pause, so that no command waits for two such steps. */
const OVERRUN_MS = 2;
const PAUSE_MS = 4;

const waiting: (() => void)[] = [];
let isPauseDue = false;

function wakeNext(): void {
  if (isPauseDue) {
    isPauseDue = false;
    setTimeout(wakeNext, PAUSE_MS);
    return;
  }
  waiting.shift()?.();
  if (waiting.length > 0) setImmediate(wakeNext);
}

/** Each pass of the event loop wakes one job, so a socket waits no longer behind a hundred jobs than behind one. */
export const nextTurn = () =>
  new Promise<void>((wake) => {
    if (waiting.push(wake) === 1) setImmediate(wakeNext);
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
