import type { Entry } from '../model/entry.ts';
import { TableHistory } from '../history/history.ts';
import type { Span } from './pages.ts';

/** Finds the corrections in one stretch of the log after another. What neighbouring stretches share is read once. */
export class CorrectionFinder {
  #span: Span = { after: 0, upTo: 0 };
  #found: Entry[] = [];

  constructor(private readonly history: TableHistory) {}

  /** Oldest first. */
  async within({ after, upTo }: Span): Promise<Entry[]> {
    const held = this.#span;
    const isApart = after > held.upTo || upTo < held.after;
    const found = isApart
      ? await this.#read(after, upTo)
      : [...(await this.#read(after, held.after)), ...this.#found, ...(await this.#read(held.upTo, upTo))];
    this.#span = { after, upTo };
    return (this.#found = found.filter(({ seq }) => seq > after && seq <= upTo));
  }

  #read(after: number, upTo: number): Promise<Entry[]> {
    return this.history.log.corrections(after, upTo);
  }
}
