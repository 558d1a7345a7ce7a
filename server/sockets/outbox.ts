import { TimeSlicer } from '../tables/time-slicer.ts';

interface Flushable {
  flush(): void;
}

/** The sockets that have something to send. G9: a crowd is written to in turns. */
export class Outbox {
  readonly #wires: Flushable[] = [];

  add(wire: Flushable): void {
    if (this.#wires.push(wire) === 1) process.nextTick(() => void this.#flush());
  }

  async #flush(): Promise<void> {
    const { pauseIfDue } = new TimeSlicer();
    for (const wire of this.#wires.splice(0)) {
      wire.flush();
      const pause = pauseIfDue();
      if (pause) await pause;
    }
  }
}
