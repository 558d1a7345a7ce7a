import { LIMITS } from '../../shared/protocol/limits.ts';
import { overLimit } from '../failures.ts';

const CROWDED = overLimit("Too many people are reading this table's past. Try again in a moment.");

/**
 * G9: lets a table's long reads through a few at a time. Each gives other work a turn between pages,
 * but hundreds side by side would still make every turn of the event loop last seconds.
 */
export class Turnstile {
  #inside = 0;
  readonly #waiting: (() => void)[] = [];

  async pass<Result>(read: () => Promise<Result>): Promise<Result> {
    if (this.#inside < LIMITS.readsAtOncePerTable) this.#inside++;
    else if (this.#waiting.length >= LIMITS.readsWaitingPerTable) throw CROWDED;
    else await new Promise<void>((enter) => this.#waiting.push(enter));
    try {
      return await read();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#inside--;
    }
  }
}
