import { RATES } from '../../shared/limits.ts';
import { overLimit } from './request-errors.ts';

export type Rate = keyof typeof RATES;

const WORDS: Record<Rate, string> = {
  commands: 'commands from this seat',
  previews: 'previews from this seat',
  corrections: 'corrections from this seat',
  signals: 'signals from this seat',
  frames: 'messages on this connection',
  connections: 'connections from this address',
  reads: 'reads from this address',
  timelines: 'timelines from this address',
  searches: 'searches and recaps from this address',
  pictures: 'pictures fetched from this address',
  pictureUploads: 'new pictures from this address',
  downloads: 'downloads from this address',
  joins: 'new seats from this address',
  newTables: 'new tables from this address',
  forks: 'forks from this address',
  imports: 'imports from this address',
  badTokens: 'wrong links or keys from this address',
  badFrames: 'malformed messages from this address',
};

/** Made once for each rate, so that a flood costs no stack traces. */
export const TOO_MANY = Object.fromEntries(
  Object.entries(WORDS).map(([rate, words]) => [
    rate,
    overLimit(`Too many ${words}. Wait a little, then try again.`),
  ]),
) as Record<Rate, ReturnType<typeof overLimit>>;

/** A seat, an address or a socket. */
type Spender = string | number;

/** Token buckets (G9). Each is kept as the time when it will be full again, and forgotten once it is. */
export class Rates {
  readonly #fullAt = new Map<Rate, Map<Spender, number>>();

  constructor(
    private readonly enforced: boolean,
    private readonly now: () => number,
  ) {}

  hasRoom(rate: Rate, spender: Spender): boolean {
    const { burst, perMinute } = RATES[rate];
    const wait = (this.#fullAt.get(rate)?.get(spender) ?? 0) - this.now();
    return wait <= ((burst - 1) * 60_000) / perMinute;
  }

  /** Spends one, if there is one to spend. */
  take(rate: Rate, spender: Spender): boolean {
    if (!this.enforced) return true;
    if (!this.hasRoom(rate, spender)) return false;
    const buckets = this.#fullAt.get(rate) ?? new Map<Spender, number>();
    const from = Math.max(buckets.get(spender) ?? 0, this.now());
    this.#fullAt.set(rate, buckets.set(spender, from + 60_000 / RATES[rate].perMinute));
    return true;
  }

  /** Spends one, or throws the refusal. */
  demand(rate: Rate, spender: Spender): void {
    if (!this.take(rate, spender)) throw TOO_MANY[rate];
  }

  forgetFull(): void {
    const now = this.now();
    for (const buckets of this.#fullAt.values()) {
      for (const [spender, fullAt] of buckets) if (fullAt <= now) buckets.delete(spender);
    }
  }
}
