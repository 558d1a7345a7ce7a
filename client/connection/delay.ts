import type { FeedEntry } from '../../shared/game/protocol.ts';
import { LIMITS } from '../../shared/limits.ts';
import { getLog, getState } from './http.ts';
import { urlUnder, type Access, type Shown } from './links.ts';

/** How often the table moves on while the first welcome is held. */
const OPENING_STEP_MS = 1000;

/** The table as it stood at an entry. */
export interface Moment {
  seq: number;
  state: unknown;
  entries: FeedEntry[];
}

/** Holds back all that a spectator hears, each thing for the same time, so that it stays in its order. */
export class Delay implements Shown {
  /** The newest entry that has been let through. */
  seq = 0;
  readonly #ms: number;
  /** What waits, by its timer. */
  readonly #held = new Map<ReturnType<typeof setTimeout>, () => void>();
  readonly #ping: () => void;
  /** Those who wait to hear that the socket still works. */
  readonly #asking: (() => void)[] = [];
  #caughtUp = Promise.resolve();
  #isOpening = true;
  #isClosed = false;

  constructor(seconds: number, ping: () => void) {
    this.#ms = seconds * 1000;
    this.#ping = ping;
  }

  /** For what changes no entry, such as a signal. */
  hold(show: () => void): void {
    void this.#wait(this.#ms, show);
  }

  /** For a welcome or an update, which brings the table to `seq`. */
  holdNews(seq: number, show: () => void): void {
    this.#caughtUp = this.#wait(this.#ms, () => {
      this.#isOpening = false;
      this.seq = seq;
      show();
    });
  }

  /** Only a pong shows that this has heard all that the server has. Without one, it waits the whole delay. */
  caughtUp = (): Promise<void> => {
    const heardAll = new Promise<void>((resolve) => this.#asking.push(resolve));
    this.#ping();
    return Promise.race([heardAll.then(() => this.#caughtUp), this.#wait(this.#ms)]);
  };

  hearPong(): void {
    for (const resolve of this.#asking.splice(0)) resolve();
  }

  /**
   * Until the first welcome is due, shows the table from its log, as it stood that long ago. If that cannot be read,
   * there is only the wait. The time is the server's, since this machine's clock may be wrong.
   */
  async open(access: Access, latest: readonly FeedEntry[], show: (moment: Moment) => void): Promise<void> {
    const answer = await fetch(urlUnder(access.base, 'healthz'), { cache: 'no-store' }).catch(() => null);
    const serverAhead = Date.parse(answer?.headers.get('date') ?? '') - Date.now();
    while (this.#isOpening) {
      const due = latest.findLast(({ at }) => at + this.#ms <= Date.now() + serverAhead);
      const moment = due && due.seq > this.seq && (await momentAt(access, due.seq).catch(() => null));
      if (moment) this.#showOpening(moment, show);
      await this.#wait(OPENING_STEP_MS);
    }
  }

  /** Drops all that is held. */
  close(): void {
    this.#isOpening = false;
    this.#isClosed = true;
    for (const [timer, giveUp] of this.#held) {
      clearTimeout(timer);
      giveUp();
    }
    this.#held.clear();
  }

  #showOpening(moment: Moment, show: (moment: Moment) => void): void {
    if (!this.#isOpening) return;
    this.seq = moment.seq;
    show(moment);
  }

  #wait(ms: number, then?: () => void): Promise<void> {
    if (this.#isClosed) return Promise.resolve();
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#held.delete(timer);
        resolve();
        then?.();
      }, ms);
      this.#held.set(timer, resolve);
    });
  }
}

async function momentAt(access: Access, seq: number): Promise<Moment> {
  const [{ state }, { entries }] = await Promise.all([
    getState(access, seq),
    getLog(access, { at: seq, limit: LIMITS.entriesPerWelcome, count: 'story' }),
  ]);
  return { seq, state, entries };
}
