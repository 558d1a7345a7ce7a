import type { Table } from '../../shared/engine/model/table.ts';
import { LIMITS } from '../../shared/limits.ts';
import { memoized } from '../../shared/memoized.ts';
import { isCurrent, viewerOf, type TokenClaims } from '../access/tokens.ts';
import { CLIENT_GONE, overLimit, UNKNOWN_LINK } from '../access/request-errors.ts';
import type { Store } from '../stores/store.ts';
import { TimeSlicer } from '../tables/time-slicer.ts';
import { openLog, type LogAccess } from '../tables/log-access.ts';
import { JobQueue, type RunningJob } from './job-queue.ts';

const CROWDED = overLimit("Too many people are reading this table's past. Try again in a moment.");

/** More than its players alone can make it. A read holds all the entries in a correction's reach. */
const isHeavy = ({ excess }: Table) =>
  Object.values(excess).reduce((sum, used) => sum + used, 0) > LIMITS.heavyTableBytes;

/** G9: all of a node's heavy tables take turns, which bounds the memory of their reads. */
const heavyQueuesOf = memoized<Store, Record<'read' | 'download', JobQueue>>(() => ({
  read: new JobQueue(1, CROWDED),
  download: new JobQueue(1, CROWDED),
}));

/** Whoever waits for a read. */
export interface Reader {
  readonly claims: TokenClaims;
  isGone(): boolean;
}

/** One reader's, which stops with an error once they have gone, or their link is revoked. */
export interface ReadJob extends LogAccess, RunningJob {}

/** The work on one table that is done outside its loop. G9: no role queues behind another, unless the table is heavy. */
export class Readers {
  readonly #queues = new Map<string, JobQueue>();

  /** `links` gives the table that tokens are checked against, or throws why there is none any more. */
  constructor(
    private readonly store: Store,
    private readonly tableId: string,
    private readonly links: () => Table,
  ) {}

  get isIdle(): boolean {
    return this.#queues.size === 0 || [...this.#queues.values()].every(({ isIdle }) => isIdle);
  }

  /** Each kind has its own queue: a download lasts as long as its reader likes, and odds are wanted at once. */
  run<Result>(
    kind: 'read' | 'download' | 'odds',
    reader: Reader,
    read: (reading: ReadJob) => Promise<Result>,
  ): Promise<Result> {
    const key = `${kind} ${viewerOf(reader.claims)?.role ?? ''}`;
    const own = this.#queues.get(key) ?? new JobQueue(LIMITS.readsAtOncePerTable, CROWDED);
    this.#queues.set(key, own);
    const check = () => {
      if (reader.isGone()) throw CLIENT_GONE;
      if (!isCurrent(this.links(), reader.claims)) throw UNKNOWN_LINK;
    };
    const start = (queue: JobQueue) =>
      read({ ...openLog(this.store, this.tableId, new TimeSlicer(check)), check, queue });
    return own.run(check, () => {
      if (kind === 'odds' || !isHeavy(this.links())) return start(own);
      const shared = heavyQueuesOf(this.store)[kind];
      return shared.run(check, () => start(shared));
    });
  }
}
