/** The message names the cause, and is fit to show. */
export class UnreadableEntry extends Error {}

/** An entry that can be read, but not folded after those before it. */
export class UnfitEntry extends UnreadableEntry {
  constructor(
    readonly seq: number,
    cause: unknown,
  ) {
    // A plain error is the reducers' own. Any other is in the words of the JavaScript engine.
    const why = cause instanceof Error && cause.constructor === Error ? `: ${cause.message}` : '';
    super(`it does not fit the game so far${why}`, { cause });
  }
}
