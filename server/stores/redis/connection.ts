import { setTimeout as sleep } from 'node:timers/promises';
import { reason } from '../errors.ts';
import { type StoreLog, StoreUnavailable } from '../store.ts';
import { type Address, nameOf, type Target } from './address.ts';
import { DEADLINE_MS, Deadlines } from './deadlines.ts';
import { clusterLink, type Link, type Master, singleLink } from './link.ts';
import type { Script } from './scripts.ts';

const RETRY_MS = 25;

/** Commands to Redis, each of which settles within the deadline or rejects with `StoreUnavailable`. */
export class Connection {
  readonly deadlines = new Deadlines(() => void this.#renew());
  readonly #target: Target;
  readonly #log: StoreLog;
  #makeLink = singleLink;
  #link: Link | undefined;
  #state: 'opening' | 'open' | 'renewing' | 'closed' = 'opening';
  #troubled = false;

  constructor(target: Target, log: StoreLog) {
    this.#target = target;
    this.#log = log;
  }

  async open(): Promise<void> {
    this.#link = await this.#connect();
    if ((await this.send<string>('', ['INFO', 'cluster'])).includes('cluster_enabled:1')) {
      this.#link.destroy();
      this.#makeLink = clusterLink;
      this.#link = await this.#connect();
    }
    this.#state = 'open';
  }

  send<Reply>(key: string, args: string[]): Promise<Reply> {
    return this.deadlines.watch(this.#send(key, args));
  }

  run<Reply>({ sha, lua }: Script, keys: [string, ...string[]], args: string[]): Promise<Reply> {
    return this.deadlines.watch(
      this.#send(keys[0], ['EVALSHA', sha, `${keys.length}`, ...keys, ...args], lua),
    );
  }

  masters(): Master[] {
    return this.#current.masters().map((master) => ({
      ...master,
      send: (args) => this.deadlines.watch(master.send(args)),
    }));
  }

  locate(key: string): Promise<Address> {
    return this.#current.locate(key);
  }

  async close(): Promise<void> {
    this.#state = 'closed';
    // Checked a turn later, so that the publish which follows an append's reply is waited for too.
    do await sleep(5);
    while (!this.deadlines.idle);
    this.#link?.destroy();
    this.#link = undefined;
    this.deadlines.stop();
  }

  get #current(): Link {
    if (!this.#link) throw new StoreUnavailable('The connection to Redis is closed.');
    return this.#link;
  }

  /** Sends again only after replies which say that nothing was done. */
  async #send<Reply>(key: string, args: string[], lua?: string): Promise<Reply> {
    for (let waited = 0; ; waited += RETRY_MS) {
      try {
        return await this.#current.send(key, args);
      } catch (error) {
        const code = reason(error).split(' ')[0];
        if (code === 'NOSCRIPT' && lua) args = ['EVAL', lua, ...args.slice(2)];
        // A table's slot is on the move, and its keys are on two masters for a moment.
        else if (code === 'TRYAGAIN' && waited < DEADLINE_MS) await sleep(RETRY_MS);
        else throw error;
      }
    }
  }

  /** Gives up at the first error, where the client by itself would keep trying for ever. */
  async #connect(): Promise<Link> {
    let fail: (error: unknown) => void = () => undefined;
    const failed = new Promise((_, reject) => (fail = reject));
    const link: Link = this.#makeLink(this.#target, {
      error: (error) => (link === this.#link ? this.#report(reason(error)) : fail(error)),
      ready: () => (this.#troubled = false),
    });
    try {
      await this.deadlines.watch(Promise.race([link.connect(), failed]));
      return link;
    } catch (error) {
      link.destroy();
      throw error;
    }
  }

  /** A silent socket may lead to a machine that is gone, which TCP takes many minutes to notice. */
  async #renew(): Promise<void> {
    if (!this.#is('open')) return;
    this.#state = 'renewing';
    this.#report('it does not answer');
    const fresh = await this.#connect().catch(() => undefined);
    if (this.#is('closed')) return fresh?.destroy();
    this.#state = 'open';
    if (!fresh) return;
    const old = this.#current;
    this.#link = fresh;
    setTimeout(() => old.destroy(), DEADLINE_MS);
  }

  #is(state: 'open' | 'closed'): boolean {
    return this.#state === state;
  }

  /** Once for each outage, not for each attempt to reconnect. */
  #report(problem: string): void {
    if (!this.#troubled) this.#log.warn(`Lost Redis at ${nameOf(this.#target)} (${problem}); reconnecting.`);
    this.#troubled = true;
  }
}
