import { LIMITS } from '../../shared/protocol/limits.ts';
import type { Table } from '../../shared/table/table.ts';
import { isCurrent, viewerOf, type Pass } from '../access/tokens.ts';
import { CLIENT_GONE, overLimit, UNKNOWN_LINK } from '../failures.ts';
import type { Store } from '../stores/store.ts';
import { Pace } from '../tables/pace.ts';
import { pacedLog, type PacedLog } from '../tables/paced-log.ts';
import { Turnstile, type Place } from './turnstile.ts';

const CROWDED = overLimit("Too many people are reading this table's past. Try again in a moment.");

/** Whoever waits for a read. */
export interface Reader {
  readonly pass: Pass;
  isGone(): boolean;
}

/** One reader's, which stops with an error once they have gone, or their link is revoked. */
export interface Reading extends PacedLog, Place {}

/** The work on one table that is done outside its loop. G9: no role ever queues behind another. */
export class Readers {
  readonly #turnstiles = new Map<string, Turnstile>();

  /** `links` gives the table that tokens are checked against, or throws why there is none any more. */
  constructor(
    private readonly store: Store,
    private readonly tableId: string,
    private readonly links: () => Table,
  ) {}

  get isIdle(): boolean {
    return this.#turnstiles.size === 0 || [...this.#turnstiles.values()].every(({ isIdle }) => isIdle);
  }

  /** Each kind has its own queue: a download lasts as long as its reader likes, and odds are wanted at once. */
  run<Result>(
    kind: 'read' | 'download' | 'odds',
    reader: Reader,
    read: (reading: Reading) => Promise<Result>,
  ): Promise<Result> {
    const key = `${kind} ${viewerOf(reader.pass)?.role ?? ''}`;
    const turnstile = this.#turnstiles.get(key) ?? new Turnstile(LIMITS.readsAtOncePerTable, CROWDED);
    this.#turnstiles.set(key, turnstile);
    const check = () => {
      if (reader.isGone()) throw CLIENT_GONE;
      if (!isCurrent(this.links(), reader.pass)) throw UNKNOWN_LINK;
    };
    return turnstile.pass(check, () =>
      read({ ...pacedLog(this.store, this.tableId, new Pace(check)), check, turnstile }),
    );
  }
}
