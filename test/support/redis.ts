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
      bind: '127.0.0.1',
      port: `${port}`,
      dir: this.dir,
      ...settings,
    };
    const flags = Object.entries(all).flatMap(([name, value]) => [`--${name}`, value].flat());
    this.#args = file ? [file, ...flags] : flags;
  }

  /** Starts it, on the same port and data if it ran before. */
  async start(): Promise<void> {
    const child = spawn(process.env.REDIS_SERVER ?? 'redis-server', this.#args);
    this.#child = child;
    running.add(child);
    child.on('exit', () => running.delete(child));
    let output = '';
    await new Promise<void>((resolve, reject) => {
      child.on('error', reject).on('close', () => reject(new Error(`redis-server stopped:\n${output}`)));
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk: Buffer) => {
          output += chunk.toString();
          if (output.includes('Ready to accept connections')) resolve();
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
  freeze(): void {
    this.#child?.kill('SIGSTOP');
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

export interface TestCluster {
  url: string;
  masters: TestRedis[];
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
  for (const master of masters.slice(1)) {
    await master.command('CLUSTER', 'MEET', '127.0.0.1', `${first.port}`, bus['cluster-port']);
  }
  for (const master of masters) {
    while (!(await master.command<string>('CLUSTER', 'INFO')).includes('cluster_state:ok')) await sleep(50);
  }
  return {
    url: first.url,
    masters,
    moveTable: (tableId, meanwhile) => moveSlot(masters, `{table:${tableId}}`, meanwhile),
    async stop() {
      await Promise.all(masters.map((master) => master.stop()));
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
