import { type ChildProcess, fork } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres, type TestPostgres } from '../../support/postgres.ts';
import { freePort, startRedis, type TestRedis } from '../../support/redis.ts';
import type { Contender } from '../contenders.ts';
import { cpuOfFamily } from './machine.ts';
import type { Question, Usage } from './probe.ts';

const PROBE = new URL('probe.js', import.meta.url).href;
const PROFILES = 'test/bench/profiles';

/** A contender in a process of its own, with an empty store of its own. */
export class Server {
  url = '';
  metricsUrl = '';
  readonly contender: Contender;
  readonly #profile: string | undefined;
  readonly #folder = mkdtempSync(join(tmpdir(), 'retcon-bench-'));
  #redis: TestRedis | undefined;
  #postgres: TestPostgres | undefined;
  #child: ChildProcess | undefined;
  #output = '';

  /** With a `profile` name, Retcon runs under --cpu-prof. */
  constructor(contender: Contender, profile?: string) {
    this.contender = contender;
    this.#profile = contender.isRetcon ? profile : undefined;
  }

  /** Starts it, runs `work`, and leaves nothing behind. */
  async during<T>(work: (server: Server) => Promise<T>): Promise<T> {
    try {
      const { store } = this.contender;
      if (store === 'postgres') this.#postgres = await startPostgres({ shared_buffers: '128MB' });
      if (store === 'redis' || store === 'postgres') this.#redis = await startRedis();
      await this.#start();
      return await work(this);
    } catch (cause) {
      throw new Error(`${this.contender.name} failed. Its last output:\n${this.#output}`, { cause });
    } finally {
      await this.#stop();
      await this.#redis?.stop();
      await this.#postgres?.stop();
      rmSync(this.#folder, { recursive: true, force: true });
    }
  }

  async restart(): Promise<void> {
    await this.#stop();
    await this.#start();
  }

  /** Microseconds so far. */
  async cpu(): Promise<{ server: number; stores: number }> {
    const [{ cpu }, info] = await Promise.all([this.#ask('usage'), this.#redisInfo('cpu')]);
    const parts = ['user', 'sys', 'user_children', 'sys_children'];
    const redis = parts.reduce((sum, part) => sum + info(`used_cpu_${part}`), 0) * 1e6;
    const pid = this.#postgres?.pid;
    return { server: cpu, stores: redis + (pid ? cpuOfFamily(pid) : 0) };
  }

  /** Milliseconds of CPU, the stores' included. */
  async cpuOf(work: () => Promise<unknown>): Promise<number> {
    const before = await this.cpu();
    await work();
    const after = await this.cpu();
    return (after.server + after.stores - before.server - before.stores) / 1000;
  }

  memory(): Promise<Usage> {
    return this.#ask('usage');
  }

  /** Pages go back to the system on another thread, some time after a collection. */
  async settledMemory(): Promise<Usage> {
    await this.#ask('collect');
    await sleep(300);
    await this.#ask('collect');
    await sleep(300);
    return this.memory();
  }

  /** Without the buffers that come and go with traffic. */
  async redisBytes(): Promise<number> {
    const info = await this.#redisInfo('memory');
    return info('used_memory') - info('mem_clients_normal') - info('mem_aof_buffer');
  }

  async postgresBytes(): Promise<number> {
    const rows = await this.#postgres?.query<{ bytes: string }>(
      'SELECT pg_database_size(current_database()) AS bytes',
    );
    return Number(rows?.[0]?.bytes ?? 0);
  }

  async #redisInfo(section: string): Promise<(field: string) => number> {
    if (!this.#redis) return () => 0;
    const text = await this.#redis.command<string>('INFO', section);
    return (field) => Number(new RegExp(`^${field}:(.*)`, 'm').exec(text)?.[1]);
  }

  async #start(): Promise<void> {
    const { name, program, store, isRetcon, flags = [] } = this.contender;
    const args: string[] = [];
    if (isRetcon) {
      const port = await freePort();
      this.metricsUrl = `http://127.0.0.1:${port}/metrics`;
      args.push('serve', '--port', '0', '--rate-limits', 'off', '--metrics-port', `${port}`);
    }
    if (store === 'sqlite') args.push('--data', this.#folder);
    if (this.#redis) args.push('--redis', this.#redis.url);
    if (this.#postgres) args.push('--postgres', this.#postgres.url);

    const execArgv = ['--import', PROBE];
    if (this.#profile) {
      const file = `${this.#profile}-${name}-${Date.now()}.cpuprofile`;
      execArgv.push('--cpu-prof', '--cpu-prof-dir', PROFILES, '--cpu-prof-name', file);
      console.error(`  profile: ${PROFILES}/${file}`);
    }
    // No other variables: a REDIS_URL in the shell must not send this load to someone's real store.
    const child = fork(program, [...args, ...flags], {
      execArgv,
      env: { NODE_ENV: 'production' },
      silent: true,
    });
    this.#child = child;
    this.#output = '';
    this.url = await new Promise((resolve, reject) => {
      child.on('error', reject).on('close', () => reject(new Error('It stopped before it listened.')));
      for (const stream of [child.stdout, child.stderr]) {
        stream?.on('data', (chunk: Buffer) => {
          this.#output = (this.#output + chunk.toString()).slice(-4000);
          const url = /listening on (http:\/\/[\d.]+:\d+)/.exec(this.#output)?.[1];
          if (url) resolve(url);
        });
      }
    });
  }

  async #stop(): Promise<void> {
    const child = this.#child;
    if (!child?.connected) return;
    child.disconnect();
    await once(child, 'exit');
  }

  async #ask(question: Question): Promise<Usage> {
    const child = this.#child;
    if (child?.connected) {
      child.send(question);
      // Colyseus sends messages of its own, meant for a process manager.
      for await (const [reply] of on(child, 'message', { signal: AbortSignal.timeout(30_000) })) {
        if (reply instanceof Object && 'rss' in reply) return reply as Usage;
      }
    }
    throw new Error('It has stopped.');
  }
}
