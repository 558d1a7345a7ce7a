import { randomBytes } from 'node:crypto';
import pg, { type ClientConfig, type PoolClient, type QueryResultRow } from 'pg';
import { LIMITS } from '../../../shared/limits.ts';
import { Deadlines, HOST_DEADLINE_MS, type Role } from '../deadlines.ts';
import type { StoreHealth } from '../health.ts';
import { StoreUnavailable } from '../store.ts';
import { parseAddress } from './address.ts';
import { explain } from './explain.ts';
import { cut, Pool, whenAdmitted, type Lane } from './pool.ts';
import { upgradeSchema, type Format } from './schema.ts';
import { beginning, checkServer } from './settings.ts';

const FIRST_CONNECT_MS = LIMITS.firstConnectSeconds * 1000;

/**
 * Statements to PostgreSQL, each of which settles within the deadline or rejects with `StoreUnavailable`.
 * A pooler may give each transaction another backend, so none relies on a setting or a prepared statement of the last.
 */
export class Connections {
  readonly #where: string;
  readonly #config: ClientConfig;
  readonly #deadlines: Deadlines;
  readonly #pool: Pool;
  readonly #begin: string;
  /** The connections whose server has been checked since the last failure. */
  #checked = new WeakSet<PoolClient>();
  /** If someone cancels a commit's wait for the standby, PostgreSQL only warns, and reports success (G1). */
  readonly #unconfirmed = new WeakSet<PoolClient>();
  /** `retcon.finish` marks each backend with these two, once it has waited for the standby on our behalf. */
  readonly #node = randomBytes(8).toString('hex');
  #failures = 0;
  #sleeps = false;
  #isUsedSinceProbe = true;

  constructor(
    url: string,
    private readonly role: Role,
    private readonly health: StoreHealth,
  ) {
    ({ config: this.#config, where: this.#where } = parseAddress(url));
    this.#deadlines = new Deadlines(role);
    const { ms } = this.#deadlines;
    this.#begin = beginning(ms);
    const config = {
      connectionTimeoutMillis: Math.min(ms, FIRST_CONNECT_MS),
      ...this.#config,
      pipeline: true,
    };
    this.#pool = new Pool(config, this.#deadlines, (client) =>
      client.on('notice', ({ routine }) => {
        if (routine === 'SyncRepWaitForLSN') this.#unconfirmed.add(client);
      }),
    );
  }

  /** A server that sleeps when it is idle is billed while it is awake, so only real work may wake it. */
  get isLeftToSleep(): boolean {
    return this.#sleeps && !this.#isUsedSinceProbe;
  }

  /** Checks the server and upgrades the database. */
  open(): Promise<Format> {
    const { readOnly } = this.role;
    const attempt = async () => {
      const client = new pg.Client({
        connectionTimeoutMillis: FIRST_CONNECT_MS,
        query_timeout: HOST_DEADLINE_MS,
        ...this.#config,
      }).on('error', () => undefined);
      try {
        await client.connect();
        if (!readOnly) ({ sleeps: this.#sleeps } = await checkServer(client, this.#where));
        const format = await upgradeSchema(client, this.#where, readOnly);
        await this.#deadlines.watch(client.end());
        return format;
      } finally {
        cut(client);
      }
    };
    return whenAdmitted(performance.now() + FIRST_CONNECT_MS, attempt).catch((error: unknown) =>
      Promise.reject(explain(error, this.#where)),
    );
  }

  /** One statement, in a transaction of its own. */
  async query<Row extends QueryResultRow = never>(
    text: string,
    values: unknown[] = [],
    lane: Lane = 'others',
  ): Promise<Row[]> {
    if (lane !== 'probes') this.#isUsedSinceProbe = true;
    try {
      return await this.#pool.use(lane, (client) => this.#transact<Row>(client, text, values, lane));
    } catch (error) {
      // A commit that the standby lacks may be readable now, or another server may be answering.
      this.#failures++;
      this.#checked = new WeakSet();
      this.#isUsedSinceProbe = true;
      const failure = explain(error, this.#where);
      this.health.report(
        failure.message,
        failure.message.startsWith('Cannot reach') ? this.#where : undefined,
      );
      throw failure;
    }
  }

  /** Rejects unless a commit would succeed. Settings can change on a live server, too. */
  async probe(): Promise<void> {
    if (this.isLeftToSleep) return;
    this.#isUsedSinceProbe = false;
    await this.query('UPDATE retcon.format SET version = version', [], 'probes');
  }

  async close(): Promise<void> {
    await this.#pool.close();
    this.#deadlines.stop();
  }

  /** Its three parts go in one write, so it is one round trip, and a node that freezes holds no lock. */
  async #transact<Row extends QueryResultRow>(
    client: PoolClient,
    text: string,
    values: unknown[],
    lane: Lane,
  ) {
    const { readOnly } = this.role;
    if (!readOnly && (lane === 'probes' || !this.#checked.has(client))) {
      const checked = this.#checked;
      await checkServer(client, this.#where);
      checked.add(client);
    }
    const finish = readOnly ? '' : `SELECT retcon.finish('${this.#node}', '${this.#failures}');`;
    const { stream } = client.connection;
    stream.cork();
    const parts = Promise.all([
      client.query(this.#begin),
      client.query<Row>(text, values),
      client.query(`${finish}COMMIT`),
    ]);
    stream.uncork();
    const [, { rows }] = await parts;
    if (this.#unconfirmed.has(client))
      throw new StoreUnavailable(`${this.#where} was told to stop waiting for its standby.`);
    return rows;
  }
}
