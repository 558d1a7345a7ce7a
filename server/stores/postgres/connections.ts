import pg, { type PoolClient, type QueryResultRow } from 'pg';
import { DEADLINE_MS, Deadlines, TimedOut } from '../deadlines.ts';
import { reason } from '../errors.ts';
import { StoreHealth } from '../health.ts';
import { StoreUnavailable } from '../store.ts';
import { describeAddress } from './address.ts';
import { upgradeSchema } from './schema.ts';
import { checkServer, SESSION_SETTINGS, WRITE_NOTHING } from './session.ts';

/** Appends have a connection of their own, so that no run of reads holds up play. */
const POOL_SIZES = { appends: 1, others: 6 };

type Lane = keyof typeof POOL_SIZES;

/** Statements to PostgreSQL, each of which settles within the deadline or rejects with `StoreUnavailable`. */
export class Connections {
  readonly where: string;
  readonly #pools: Record<Lane, pg.Pool>;
  readonly #deadlines = new Deadlines();
  /** The connections that have been set up and checked, since the server was last found unfit. */
  #fit = new WeakSet<PoolClient>();
  /** If someone cancels a commit's wait for the standby, PostgreSQL only warns, and reports success (G1). */
  readonly #unconfirmed = new WeakSet<PoolClient>();
  readonly #statementNames = new Map<string, string>();

  constructor(
    url: string,
    private readonly readOnly: boolean,
    private readonly health: StoreHealth,
  ) {
    this.where = describeAddress(url);
    const pool = (max: number) =>
      new pg.Pool({
        connectionString: url,
        max,
        connectionTimeoutMillis: DEADLINE_MS,
        idleTimeoutMillis: 60_000,
        fallback_application_name: 'retcon',
      })
        // With no listener, a connection that breaks would end the process. Its statement fails by itself.
        .on('error', () => undefined)
        .on('connect', (client) =>
          client
            .on('error', () => undefined)
            .on('notice', ({ routine }) => {
              if (routine === 'SyncRepWaitForLSN') this.#unconfirmed.add(client);
            }),
        );
    this.#pools = { appends: pool(POOL_SIZES.appends), others: pool(POOL_SIZES.others) };
  }

  /** Checks the server and upgrades the database. It gives back the log's id. */
  async open(): Promise<string> {
    const client = await this.#pools.others
      .connect()
      .catch((error: unknown) => Promise.reject(this.#explain(error)));
    try {
      await this.#deadlines.watch(this.#setUp(client));
      return await upgradeSchema(client, this.where, this.readOnly);
    } catch (error) {
      throw this.#explain(error);
    } finally {
      client.release(true);
    }
  }

  /** One statement, which is its own transaction. It is prepared once for each connection. */
  async query<Row extends QueryResultRow = never>(
    text: string,
    values: unknown[] = [],
    lane: Lane = 'others',
  ): Promise<Row[]> {
    const name = this.#statementNames.get(text) ?? `s${this.#statementNames.size}`;
    this.#statementNames.set(text, name);
    return (await this.#using(lane, (client) => client.query<Row>({ name, text, values }))).rows;
  }

  /** Rejects unless a commit would succeed. Settings can change on a live server, too. */
  async probe(): Promise<void> {
    try {
      await this.#using('others', (client) =>
        checkServer(client, this.where).then(() => client.query(WRITE_NOTHING)),
      );
    } catch (error) {
      this.#fit = new WeakSet();
      throw error;
    }
  }

  async close(): Promise<void> {
    // A frozen server would never say goodbye.
    await this.#deadlines
      .watch(Promise.all(Object.values(this.#pools).map((pool) => pool.end())))
      .catch(() => undefined);
    this.#deadlines.stop();
  }

  async #setUp(client: PoolClient): Promise<void> {
    await client.query(SESSION_SETTINGS);
    if (!this.readOnly) await checkServer(client, this.where);
  }

  async #using<Result>(lane: Lane, work: (client: PoolClient) => Promise<Result>): Promise<Result> {
    let client: PoolClient | undefined;
    try {
      client = await this.#pools[lane].connect();
      const result = await this.#deadlines.watch(
        this.#fit.has(client) ? work(client) : this.#admit(client).then(work),
      );
      this.#checkConfirmed(client);
      client.release();
      return result;
    } catch (error) {
      // It may be in the middle of a statement, or lead to a server that is no longer the primary.
      client?.release(true);
      const failure = this.#explain(error);
      this.health.report(
        failure.message,
        failure.message.startsWith('Cannot reach') ? this.where : undefined,
      );
      throw failure;
    }
  }

  async #admit(client: PoolClient): Promise<PoolClient> {
    await this.#setUp(client);
    if (!this.readOnly) await client.query(WRITE_NOTHING);
    this.#fit.add(client);
    return client;
  }

  #checkConfirmed(client: PoolClient): void {
    if (!this.#unconfirmed.has(client)) return;
    // The commit can be read now, so each connection must wait for the standby before it reads again.
    this.#fit = new WeakSet();
    throw new StoreUnavailable(`${this.where} was told to stop waiting for its standby.`);
  }

  /** Only the message is kept: the driver's errors hold its settings, and a statement's values. */
  #explain(error: unknown): StoreUnavailable {
    if (error instanceof StoreUnavailable) return error;
    if (error instanceof pg.DatabaseError)
      return new StoreUnavailable(`${this.where} refused: ${reason(error)}`);
    // The driver gives this one no type of its own, and words it for those who know its protocol.
    if (/client password must be/.test(reason(error)))
      return new StoreUnavailable(`${this.where} needs a password. Put it in the URL, or in PGPASSWORD.`);
    const hint = error instanceof TimedOut ? '. A synchronous standby that is away does that too' : '';
    return new StoreUnavailable(`Cannot reach ${this.where}: ${reason(error)}${hint}`);
  }
}
