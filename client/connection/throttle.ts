/** Sends at once, and then at most once an interval for each type. Of those that wait, the latest wins. */
export class Throttle<Message extends { type: string }> {
  /** The types that are in their interval, each with the message to send when it ends. */
  readonly #resting = new Map<string, Message | undefined>();

  constructor(
    private readonly intervalMs: number,
    private readonly send: (message: Message) => void,
  ) {}

  add(message: Message): void {
    const { type } = message;
    if (this.#resting.has(type)) {
      this.#resting.set(type, message);
      return;
    }
    this.#resting.set(type, undefined);
    this.send(message);
    setTimeout(() => {
      const waiting = this.#resting.get(type);
      this.#resting.delete(type);
      if (waiting) this.add(waiting);
    }, this.intervalMs);
  }

  /** Sends those that wait, without waiting. */
  flush(): void {
    for (const [type, waiting] of this.#resting) {
      this.#resting.set(type, undefined);
      if (waiting) this.send(waiting);
    }
  }
}
