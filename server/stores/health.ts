import type { Warnings } from './store.ts';

/** A cause that has not come up for this long is over, and is logged again if it returns. */
const FORGET_MS = 60_000;

/** Tells the host of each cause of failure once while it lasts, and when the store works again. */
export class StoreHealth {
  readonly #lastSeen = new Map<string, number>();
  #wasReady = true;
  #probing: Promise<boolean> | undefined;

  constructor(
    private readonly log: Warnings,
    private readonly name = 'The store',
  ) {}

  /** Messages that differ only in their details can share a `cause`. */
  report(message: string, cause = message): void {
    const now = performance.now();
    for (const [old, at] of this.#lastSeen) if (now - at > FORGET_MS) this.#lastSeen.delete(old);
    if (!this.#lastSeen.has(cause)) this.log.warn(message);
    this.#lastSeen.set(cause, now);
  }

  /** Whether `probe` resolves. Anyone may ask, so those who ask together share one. */
  passes(probe: () => Promise<unknown>): Promise<boolean> {
    return (this.#probing ??= probe().then(
      () => this.#record(true),
      () => this.#record(false),
    ));
  }

  #record(ready: boolean): boolean {
    if (ready && !this.#wasReady) {
      this.#lastSeen.clear();
      this.log.warn(`${this.name} works again.`);
    }
    this.#probing = undefined;
    return (this.#wasReady = ready);
  }
}

/** Opens something that reports to a `StoreHealth`. A failure to open is thrown, so it is not a warning too. */
export async function openWithHealth<Opened>(
  warnings: Warnings,
  open: (health: StoreHealth) => Promise<Opened>,
  name?: string,
): Promise<Opened> {
  let isOpen = false;
  const opened = await open(new StoreHealth({ warn: (message) => isOpen && warnings.warn(message) }, name));
  isOpen = true;
  return opened;
}
