import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from '../../scripts/programs.js';
import { AS_OWNER, PASSWORD, urlAt } from './postgres.ts';
import { freePort } from './redis.ts';
import { removeFolder, tempFolder } from './server.ts';

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** A real PgBouncer in transaction mode, on a free loopback port, in front of the PostgreSQL at `target`. */
export class TestPooler {
  readonly #dir = tempFolder();
  #child: ChildProcess | undefined;

  constructor(
    readonly port: number,
    target: string,
  ) {
    const settings = `
      [databases]
      * = host=127.0.0.1 port=${new URL(target).port}
      [pgbouncer]
      listen_addr = 127.0.0.1
      listen_port = ${port}
      unix_socket_dir =
      auth_type = scram-sha-256
      auth_file = ${join(this.#dir, 'users')}
      pool_mode = transaction
      ; Fewer backends than clients, taken in turn, so that a client's next transaction seldom gets the same one.
      default_pool_size = 4
      server_round_robin = 1
      server_login_retry = 0.1
    `;
    chmodSync(this.#dir, 0o755);
    writeFileSync(join(this.#dir, 'users'), `"retcon" "${PASSWORD}"\n`, { mode: 0o644 });
    writeFileSync(join(this.#dir, 'pgbouncer.ini'), settings.replace(/^ +/gm, ''), { mode: 0o644 });
  }

  get url(): string {
    return urlAt(this.port);
  }

  async start(): Promise<void> {
    const child = spawn(
      findProgram('PGBOUNCER') ?? 'pgbouncer',
      [join(this.#dir, 'pgbouncer.ini')],
      AS_OWNER,
    );
    running.add((this.#child = child));
    child.on('exit', () => running.delete(child));
    let output = '';
    await new Promise<void>((resolve, reject) => {
      child.on('error', reject).on('close', () => reject(new Error(`PgBouncer stopped:\n${output}`)));
      child.stderr.on('data', (chunk: Buffer) => {
        output = (output + chunk.toString()).slice(-4000);
        if (output.includes('process up')) resolve();
      });
    });
  }

  /** kill -9. */
  async kill(): Promise<void> {
    const child = this.#child;
    if (child && running.has(child) && child.kill('SIGKILL')) await once(child, 'exit');
  }

  async stop(): Promise<void> {
    await this.kill();
    removeFolder(this.#dir);
  }
}

export async function startPooler(target: string): Promise<TestPooler> {
  for (;;) {
    const pooler = new TestPooler(await freePort(), target);
    try {
      await pooler.start();
      return pooler;
    } catch (error) {
      await pooler.stop();
      if (!String(error).includes('Address already in use')) throw error;
    }
  }
}
