import { setTimeout as sleep } from 'node:timers/promises';
import { TimeSlicer } from '../tables/time-slicer.ts';

const BETWEEN_CLOSES_MS = 5;

interface Flushable {
  readonly isOpen: boolean;
  flush(): void;
}

/** The sockets that have something to send. G9: a crowd is written to in turns. */
export class Outbox {
  readonly #writers: Flushable[] = [];

  /** The answer to a close costs far more to handle than the close does to send, so a crowd's closes are spaced out. */
  constructor(private readonly closesAtOnce = Infinity) {}

  add(writer: Flushable): void {
    if (this.#writers.push(writer) === 1) process.nextTick(() => void this.#flush());
  }

  async #flush(): Promise<void> {
    const { pauseIfDue } = new TimeSlicer();
    let closes = 0;
    for (const writer of this.#writers.splice(0)) {
      writer.flush();
      const pause =
        !writer.isOpen && ++closes % this.closesAtOnce === 0 ? sleep(BETWEEN_CLOSES_MS) : pauseIfDue();
      if (pause) await pause;
    }
  }
}
