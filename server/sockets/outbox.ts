import { TimeSlicer } from '../tables/time-slicer.ts';

interface Flushable {
  flush(): void;
}

/** The sockets that have something to send. G9: a crowd is written to in turns. */
export class Outbox {
  readonly #writers: Flushable[] = [];

  add(writer: Flushable): void {
    if (this.#writers.push(writer) === 1) process.nextTick(() => void this.#flush());
  }

  async #flush(): Promise<void> {
    const { pauseIfDue } = new TimeSlicer();
    for (const writer of this.#writers.splice(0)) {
      writer.flush();
      const pause = pauseIfDue();
      if (pause) await pause;
    }
  }
}
