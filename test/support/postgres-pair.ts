import { setTimeout as sleep } from 'node:timers/promises';
import { startSwitchboard } from '../chaos/switchboard.ts';
import { startPostgres, TestPostgres, urlAt } from './postgres.ts';
import { freePort } from './redis.ts';

/** A primary and its synchronous standby, which change places at each failover. */
export class PostgresPair {
  private constructor(
    public primary: TestPostgres,
    public standby: TestPostgres,
    private readonly name: Awaited<ReturnType<typeof startSwitchboard>>,
  ) {}

  static async start(): Promise<PostgresPair> {
    const [primary, standby] = [await startPostgres(), new TestPostgres(await freePort())];
    await standby.follow(primary);
    const pair: PostgresPair = new PostgresPair(
      primary,
      standby,
      await startSwitchboard(() => pair.primary.port),
    );
    return pair;
  }

  /** Like a host's name for its database, it leads to whichever is the primary. */
  get url(): string {
    return urlAt(Number(new URL(this.name.url).port));
  }

  /** The standby takes over without the primary's last `lagMs` of writes. Resolves to whether a commit was waiting for it. */
  async losePrimary(lagMs: number): Promise<boolean> {
    const { primary, standby } = this;
    await standby.freeze();
    await sleep(lagMs);
    const waiting = await primary.query("SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
    await primary.kill();
    // Killed too, or it would still read the rest from its socket.
    await standby.restart();
    await standby.promote();
    [this.primary, this.standby] = [standby, primary];
    await primary.follow(standby);
    return waiting.length > 0;
  }

  async stop(): Promise<void> {
    this.name.stop();
    await Promise.all([this.primary.stop(), this.standby.stop()]);
  }
}
