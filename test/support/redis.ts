import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from 'redis';

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export interface RedisOptions {
  /** Laid over the durable defaults: `{ appendonly: 'no' }`. An array is a setting of several words. */
  settings?: Record<string, string | string[]>;
  /** A redis.conf to use in place of the durable defaults. */
  file?: string;
}

/** A real `redis-server` on a free loopback port, with a folder of its own. */
export class TestRedis {
  readonly dir = mkdtempSync(join(tmpdir(), 'retcon-redis-'));
  readonly port: number;
  readonly url: string;
  readonly #args: string[];
  #child: ChildProcess | undefined;

  constructor(port: number, { settings, file }: RedisOptions) {
    this.port = port;
    const password = settings?.requirepass;
    this.url = `redis://${password ? `:${encodeURIComponent(String(password))}@` : ''}127.0.0.1:${port}`;
    const durable: RedisOptions['settings'] = file
      ? {}
      : { save: '', appendonly: 'yes', appendfsync: 'always' };
    const all: RedisOptions['settings'] = {
      ...durable,
      'repl-diskless-sync-delay': '0',
      bind: '127.0.0.1',
      port: `${port}`,
      dir: this.dir,
      ...settings,
    };
    const flags = Object.entries(all).flatMap(([name, value]) => [`--${name}`, value].flat());
    this.#args = file ? [file, ...flags] : flags;
  }

  /** Starts it, on the same port and data if it ran before. With `master`, as a replica of that. */
  async start(master?: TestRedis): Promise<void> {
    const role = master ? ['--replicaof', '127.0.0.1', `${master.port}`] : [];
    const child = spawn(process.env.REDIS_SERVER ?? 'redis-server', [...this.#args, ...role]);
    this.#child = child;
    running.add(child);
    child.on('exit', () => running.delete(child));
    let output = '';
    await new Promise<void>((resolve, reject) => {
      child.on('error', reject).on('close', () => reject(new Error(`redis-server stopped:\n${output}`)));
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk: Buffer) => {
          output += chunk.toString();
          if (/Ready to accept connections|Sentinel ID is/.test(output)) resolve();
        });
      }
    });
  }

  /** kill -9. Its data stays. */
  async kill(): Promise<void> {
    const child = this.#child;
    if (!child || !running.has(child)) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Its sockets stay open, and it answers nothing. */
  freeze(): Promise<void> {
    this.#child?.kill('SIGSTOP');
    return Promise.resolve();
  }

  thaw(): void {
    this.#child?.kill('SIGCONT');
  }

  /** Runs one command, as `redis-cli` would. */
  async command<Reply = unknown>(...args: string[]): Promise<Reply> {
    const client = createClient({ url: this.url, socket: { reconnectStrategy: false } });
    await client.on('error', () => undefined).connect();
    try {
      return await client.sendCommand<Reply>(args);
    } finally {
      if (client.isOpen) client.destroy();
    }
  }

  /** Resolves once its INFO matches all of these. */
  async shows(...patterns: RegExp[]): Promise<void> {
    for (let looks = 0; looks < 2000; looks++) {
      const info = await this.command<string>('INFO');
      if (patterns.every((pattern) => pattern.test(info))) return;
      await sleep(20);
    }
    throw new Error(`Redis never showed ${patterns.join(' and ')}.`);
  }

  /** Resolves once it is a replica of `master` that has all of its data, on disk. */
  async replicates(master: TestRedis): Promise<void> {
    await master.shows(new RegExp(`port=${this.port},state=online`));
    await this.shows(/master_link_status:up/, /aof_rewrite_in_progress:0/, /aof_rewrite_scheduled:0/);
  }

  async cutSubscriptions(): Promise<void> {
    await this.command('CLIENT', 'KILL', 'TYPE', 'pubsub');
  }

  /** Kills it and removes its data. */
  async stop(): Promise<void> {
    await this.kill();
    rmSync(this.dir, { recursive: true, force: true });
  }
}

async function launch(options: () => Promise<RedisOptions>): Promise<TestRedis> {
  for (;;) {
    const redis = new TestRedis(await freePort(), await options());
    try {
      await redis.start();
      return redis;
    } catch (error) {
      await redis.stop();
      // Another process can take a port between our finding it free and Redis binding it.
      if (!String(error).includes('Address already in use')) throw error;
    }
  }
}

export const startRedis = (options: RedisOptions = {}) => launch(() => Promise.resolve(options));

export async function startReplica(master: TestRedis, { settings }: RedisOptions = {}): Promise<TestRedis> {
  const replica = await startRedis({ settings });
  await replica.command('REPLICAOF', '127.0.0.1', `${master.port}`);
  await replica.replicates(master);
  return replica;
}

export interface TestCluster {
  url: string;
  masters: [TestRedis, TestRedis, TestRedis];
  /** Gives the first master, which `url` names, a replica. */
  addReplica(): Promise<TestRedis>;
  /** Moves a table's slot to another master, one key at a time, calling `meanwhile` after each step. */
  moveTable(tableId: string, meanwhile?: () => Promise<unknown>): Promise<void>;
  stop(): Promise<void>;
}

const SLOTS = 16384;

/** A real Redis Cluster of three masters. */
export async function startRedisCluster({ settings }: RedisOptions = {}): Promise<TestCluster> {
  const node = () =>
    launch(async () => ({
      settings: { 'cluster-enabled': 'yes', 'cluster-port': `${await freePort()}`, ...settings },
    }));
  const masters = await Promise.all([node(), node(), node()]);
  const [first] = masters;
  const bus = await first.command<{ 'cluster-port': string }>('CONFIG', 'GET', 'cluster-port');
  for (const [i, master] of masters.entries()) {
    const edge = (n: number) => Math.floor((n * SLOTS) / masters.length);
    await master.command('CLUSTER', 'SET-CONFIG-EPOCH', `${i + 1}`);
    await master.command('CLUSTER', 'ADDSLOTSRANGE', `${edge(i)}`, `${edge(i + 1) - 1}`);
  }
  const meet = (other: TestRedis) =>
    other.command('CLUSTER', 'MEET', '127.0.0.1', `${first.port}`, bus['cluster-port']);
  const until = async (each: TestRedis, command: string, text: string) => {
    while (!(await each.command<string>('CLUSTER', command)).includes(text)) await sleep(50);
  };
  for (const master of masters.slice(1)) await meet(master);
  for (const master of masters) await until(master, 'INFO', 'cluster_state:ok');
  const all = [...masters];
  return {
    url: first.url,
    masters,
    async addReplica() {
      const replica = await node();
      all.push(replica);
      await meet(replica);
      await until(replica, 'INFO', 'cluster_state:ok');
      const id = await first.command<string>('CLUSTER', 'MYID');
      await replica.command('CLUSTER', 'REPLICATE', id);
      for (const master of masters) await until(master, 'NODES', `slave ${id}`);
      await replica.replicates(first);
      return replica;
    },
    moveTable: (tableId, meanwhile) => moveSlot(masters, `{table:${tableId}}`, meanwhile),
    async stop() {
      await Promise.all(all.map((each) => each.stop()));
    },
  };
}

async function moveSlot(masters: TestRedis[], tag: string, meanwhile?: () => Promise<unknown>) {
  const slot = String(await masters[0]?.command('CLUSTER', 'KEYSLOT', tag));
  const counts = await Promise.all(masters.map((m) => m.command<number>('CLUSTER', 'COUNTKEYSINSLOT', slot)));
  const from = masters[counts.findIndex((count) => count > 0)];
  const to = masters[counts.indexOf(0)];
  if (!from || !to) throw new Error(`No master holds ${tag}.`);
  const fromId = await from.command<string>('CLUSTER', 'MYID');
  const toId = await to.command<string>('CLUSTER', 'MYID');

  await to.command('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
  await from.command('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
  for (;;) {
    await meanwhile?.();
    const [key] = await from.command<string[]>('CLUSTER', 'GETKEYSINSLOT', slot, '1');
    if (key === undefined) break;
    await from.command('MIGRATE', '127.0.0.1', `${to.port}`, key, '0', '5000');
  }
  for (const master of new Set([to, from, ...masters])) {
    await master.command('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
  }
}
