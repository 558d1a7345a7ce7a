import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import pg, { type ClientConfig, type PoolClient } from 'pg';
import { LIMITS } from '../../../shared/limits.ts';
import { TimedOut, type Deadlines } from '../deadlines.ts';
import { isOutOfConnections } from './explain.ts';

/** Short, since another node or a backup may be waiting for one of the role's few connections. */
const IDLE_MS = 5000;
const RETRY_MS = 50;
/** After this long, it asks again for more connections than it was allowed. */
const NARROW_MS = 60_000;

/** An append never waits behind the rest, and a probe goes to the head of their queue. */
export type Lane = 'appends' | 'probes' | 'others';

/** Tries again while the server has no connection to spare, until `giveUpAt`. */
export async function whenAdmitted<Result>(giveUpAt: number, attempt: () => Promise<Result>) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!isOutOfConnections(error) || performance.now() + 10 * RETRY_MS > giveUpAt) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** The driver would wait for statements in flight, and for a goodbye that a frozen server never says. */
export const cut = (client: pg.Client) => void client.connection.stream.destroy();

/** One set of connections for all lanes, of which one is always left for appends, however few the server allows. */
export class Pool {
  readonly #pool: pg.Pool;
  readonly #clients = new Set<PoolClient>();
  readonly #queue = new PQueue({ concurrency: LIMITS.postgresConnections - 1 });
  #widening: NodeJS.Timeout | undefined;
  /** The last append's connection, kept from the reads. Opening another would hold up every table's next command. */
  #kept: { client: PoolClient; timer: NodeJS.Timeout } | undefined;

  constructor(
    config: ClientConfig,
    private readonly deadlines: Deadlines,
    onConnect: (client: PoolClient) => void,
  ) {
    this.#pool = new pg.Pool({ ...config, max: LIMITS.postgresConnections, idleTimeoutMillis: IDLE_MS })
      // With no listener, a connection that breaks would end the process. Its statement fails by itself.
      .on('error', () => undefined)
      .on('connect', (client) => {
        const forget = () => {
          if (this.#kept?.client === client) this.#takeKept()?.release(true);
        };
        this.#clients.add(client.on('error', forget).on('end', () => this.#clients.delete(client)));
        onConnect(client);
      });
  }

  /** Lends `work` a connection, for as long as the deadline allows. */
  use<Result>(lane: Lane, work: (client: PoolClient) => Promise<Result>): Promise<Result> {
    const giveUpAt = performance.now() + this.deadlines.ms;
    const attempt = async () => {
      if (performance.now() > giveUpAt) throw new TimedOut(this.deadlines.ms);
      const kept = lane === 'appends' ? this.#takeKept() : undefined;
      return this.#lend(kept ?? (await this.#connect()), lane, work);
    };
    const priority = Number(lane === 'probes');
    return whenAdmitted(
      giveUpAt,
      lane === 'appends' ? attempt : () => this.#queue.add(attempt, { priority }),
    );
  }

  async close(): Promise<void> {
    clearTimeout(this.#widening);
    this.#takeKept()?.release();
    await this.deadlines.watch(this.#pool.end()).catch(() => undefined);
    this.#clients.forEach(cut);
  }

  async #connect(): Promise<PoolClient> {
    try {
      return await this.#pool.connect();
    } catch (error) {
      if (isOutOfConnections(error)) this.#narrow();
      throw error;
    }
  }

  #takeKept(): PoolClient | undefined {
    const kept = this.#kept;
    this.#kept = undefined;
    clearTimeout(kept?.timer);
    return kept?.client;
  }

  #giveBack(client: PoolClient, lane: Lane): void {
    const isNarrow = this.#queue.concurrency < LIMITS.postgresConnections - 1;
    if (lane !== 'appends' || isNarrow || this.#kept || this.#pool.ending) client.release();
    else this.#kept = { client, timer: setTimeout(() => this.#takeKept()?.release(true), IDLE_MS).unref() };
  }

  #narrow(): void {
    this.#takeKept()?.release();
    this.#queue.concurrency = Math.max(1, this.#pool.totalCount - 1);
    clearTimeout(this.#widening);
    const widen = () => (this.#queue.concurrency = LIMITS.postgresConnections - 1);
    this.#widening = setTimeout(widen, NARROW_MS).unref();
  }

  async #lend<Result>(
    client: PoolClient,
    lane: Lane,
    work: (client: PoolClient) => Promise<Result>,
  ): Promise<Result> {
    try {
      const result = await this.deadlines.watch(work(client));
      this.#giveBack(client, lane);
      return result;
    } catch (error) {
      // It may be in the middle of a transaction, or lead to a server that is no longer the primary.
      client.release(true);
      cut(client);
      throw error;
    }
  }
}
