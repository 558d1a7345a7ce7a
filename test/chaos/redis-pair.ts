import { setTimeout as sleep } from 'node:timers/promises';
import { parseInfo, replicaOffsets } from '../../server/stores/redis/info.ts';
import { startRedis, startReplica, type TestRedis } from '../support/redis.ts';

/** A master and its replica, which change places at each failover. */
export class RedisPair {
  /** Always of the one that began as the master. */
  readonly url: string;

  private constructor(
    public master: TestRedis,
    private replica: TestRedis,
  ) {
    this.url = master.url;
  }

  static async start(): Promise<RedisPair> {
    const master = await startRedis();
    const replica = await startReplica(master);
    // A new replica confirms nothing for up to a second, in which no table could be made.
    await master.command('PUBLISH', 'anywhere', 'anything');
    await master.shows(/state=online,offset=[1-9]/);
    return new RedisPair(master, replica);
  }

  /** Resolves once the replica is fit to be promoted. */
  settled(): Promise<void> {
    return this.replica.replicates(this.master);
  }

  async failOver(): Promise<void> {
    await this.master.command('FAILOVER');
    await this.#swap();
  }

  /** The replica takes over without the master's last `lagMs` of writes. Resolves to whether there were any. */
  async loseMaster(lagMs: number): Promise<boolean> {
    const { master, replica } = this;
    await replica.freeze();
    await sleep(lagMs);
    const info = parseInfo(await master.command<string>('INFO', 'replication'));
    await master.kill();
    // Killed too, or it would still read the rest from its socket.
    await replica.restart();
    await master.start(replica);
    await this.#swap();
    return replicaOffsets(info).some((offset) => offset < Number(info.master_repl_offset));
  }

  async stop(): Promise<void> {
    await Promise.all([this.master.stop(), this.replica.stop()]);
  }

  #swap(): Promise<void> {
    [this.master, this.replica] = [this.replica, this.master];
    return this.settled();
  }
}
