import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import pg, { type QueryResultRow } from 'pg';
import { freePort } from './redis.ts';

export const PASSWORD = 'p@ss/word';

/** `npm test` finds it. Vitest by itself looks where Debian keeps it. */
function program(name: string): string {
  const debian = [18, 17, 16, 15, 14].map((version) => `/usr/lib/postgresql/${version}/bin/postgres`);
  const postgres = process.env.POSTGRES ?? debian.find(existsSync);
  return postgres ? join(dirname(realpathSync(postgres)), name) : name;
}

const nobody = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));

/** PostgreSQL refuses to run as root. */
export const OWNER = process.getuid?.() === 0 ? { uid: nobody('-u'), gid: nobody('-g') } : undefined;
export const AS_OWNER = {
  ...OWNER,
  cwd: tmpdir(),
  env: { ...process.env, LC_ALL: 'C', PGPASSWORD: PASSWORD },
};
const run = (file: string, ...args: string[]) =>
  promisify(execFile)(file, args, { ...AS_OWNER, maxBuffer: Infinity });

const running = new Set<TestPostgres>();
process.on('exit', () => running.forEach((each) => each.abandon()));

const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  shared_buffers: '32MB',
  // So that a killed server leaves nothing outside its folder.
  dynamic_shared_memory_type: 'mmap',
  // After a crash it would otherwise sync every file, one by one.
  ...(process.platform === 'linux' && { recovery_init_sync_method: 'syncfs' }),
  wal_retrieve_retry_interval: '100ms',
};

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has ended by itself.
  }
}

/** A real PostgreSQL on a free loopback port, with a folder of its own. */
export class TestPostgres {
  readonly dir = mkdtempSync(join(tmpdir(), 'retcon-postgres-'));
  #child: ChildProcess | undefined;
  #frozen: number[] = [];

  constructor(
    readonly port: number,
    private readonly settings: Record<string, string> = {},
  ) {
    if (OWNER) chownSync(this.dir, OWNER.uid, OWNER.gid);
  }

  get url(): string {
    return urlAt(this.port);
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async initialise(): Promise<void> {
    await run(
      program('initdb'),
      '--pgdata',
      this.dir,
      '--username',
      'retcon',
      '--auth',
      'scram-sha-256',
      '--pwfile',
      this.#writeFile(`${this.dir}.password`, PASSWORD),
      '--no-sync',
    );
    rmSync(`${this.dir}.password`);
    const lines = Object.entries({ ...SETTINGS, ...this.settings }).map(
      ([name, value]) => `${name} = '${value}'\n`,
    );
    appendFileSync(join(this.dir, 'postgresql.conf'), lines.join(''));
  }

  /** Puts a file in its folder, which only it can read. */
  give(name: string, text: string): string {
    return this.#writeFile(join(this.dir, name), text);
  }

  /** Starts it, on the same port and data if it ran before. */
  async start(): Promise<void> {
    const child = spawn(program('postgres'), ['-D', this.dir, '-p', `${this.port}`], {
      ...AS_OWNER,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.#child = child;
    running.add(this);
    child.on('exit', () => running.delete(this));
    let output = '';
    await new Promise<void>((resolve, reject) => {
      child.on('error', reject).on('close', () => reject(new Error(`PostgreSQL stopped:\n${output}`)));
      child.stderr.on('data', (chunk: Buffer) => {
        output = (output + chunk.toString()).slice(-4000);
        if (/ready to accept (read-only )?connections/.test(output)) resolve();
      });
    });
  }

  /** Throws away its data, and starts as a standby of `primary` that commits wait for. */
  async follow(primary: TestPostgres): Promise<void> {
    await this.kill();
    await run('find', this.dir, '-mindepth', '1', '-delete');
    await run(
      program('pg_basebackup'),
      '--pgdata',
      this.dir,
      '--dbname',
      primary.url,
      '--write-recovery-conf',
      '--checkpoint=fast',
      '--no-sync',
    );
    await this.start();
    await primary.set('synchronous_standby_names', '*');
    await primary.awaitsStandby();
  }

  async awaitsStandby(): Promise<void> {
    while (
      (await this.query("SELECT FROM pg_stat_replication WHERE sync_state = 'sync' AND state = 'streaming'"))
        .length === 0
    )
      await sleep(20);
  }

  async promote(): Promise<void> {
    // Not by a query, whose snapshot can hold up the last of the replay until that cancels it.
    await run(program('pg_ctl'), 'promote', '--wait', '--pgdata', this.dir);
  }

  /** Changes a setting of the live server. */
  async set(name: string, value: string): Promise<void> {
    await this.query(`ALTER SYSTEM SET ${name} = '${value}'`);
    await this.query('SELECT pg_reload_conf()');
  }

  query<Row extends QueryResultRow>(text: string, values?: unknown[]): Promise<Row[]> {
    return queryAt<Row>(this.url, text, values);
  }

  /** Its database as plain statements, which `query` can run. */
  async dump(): Promise<string> {
    const { stdout } = await run(program('pg_dump'), '--inserts', '--no-owner', '--dbname', this.url);
    // Its comments name this machine's version, and its backslash commands are for psql alone.
    return stdout.replace(/^(--|\\).*\n/gm, '');
  }

  /** The URL of a new, empty database. */
  async database(name: string, options = ''): Promise<string> {
    await this.query(`CREATE DATABASE ${name} ${options}`);
    return this.url.replace(/postgres$/, name);
  }

  /** Its sockets stay open, and it answers nothing. Each of its processes is stopped, as the server lists them. */
  async freeze(): Promise<void> {
    const { pid } = this;
    if (pid === undefined || this.#frozen.length > 0) return;
    const client = await connect(this.url);
    // First, so that it starts no more.
    signal(pid, 'SIGSTOP');
    const { rows } = await client.query<{ pid: number }>(
      'SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()',
    );
    this.#frozen = [pid, ...rows.map((row) => row.pid)];
    for (const each of this.#frozen) signal(each, 'SIGSTOP');
    await client.end();
  }

  thaw(): void {
    for (const pid of this.#frozen.splice(0)) signal(pid, 'SIGCONT');
  }

  /** kill -9, of all its processes at once. Its data stays. */
  async kill(): Promise<void> {
    const child = this.#child;
    if (!child || !running.has(this)) return;
    await this.freeze();
    // Not until its last process has let go of the output can another server take the folder.
    const closed = once(child, 'close');
    for (const pid of this.#frozen.splice(0)) signal(pid, 'SIGKILL');
    await closed;
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Ends it at once, in the one way that also frees its shared memory. */
  abandon(): void {
    this.thaw();
    this.#child?.kill('SIGQUIT');
  }

  /** Ends it and removes its data. */
  async stop(): Promise<void> {
    const closed = this.#child && running.has(this) && once(this.#child, 'close');
    this.abandon();
    await closed;
    rmSync(this.dir, { recursive: true, force: true });
  }

  #writeFile(path: string, text: string): string {
    writeFileSync(path, text, { mode: 0o600 });
    if (OWNER) chownSync(path, OWNER.uid, OWNER.gid);
    return path;
  }
}

async function connect(url: string): Promise<pg.Client> {
  const client = new pg.Client(url).on('error', () => undefined);
  await client.connect();
  return client;
}

export async function queryAt<Row extends QueryResultRow>(url: string, text: string, values?: unknown[]) {
  const client = await connect(url);
  return (await client.query<Row>(text, values).finally(() => client.end())).rows;
}

/** From now on, `commits` has a row for each entry. A deferred trigger runs at the commit, and so sees the setting that counts. */
export const NOTE_COMMITS = `
  CREATE TABLE commits (backend integer, setting text);
  CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO commits VALUES (pg_backend_pid(), current_setting('synchronous_commit')); RETURN NULL; END $$;
  CREATE CONSTRAINT TRIGGER note AFTER INSERT ON retcon.entries INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION note()`;

export const urlAt = (port: number) =>
  `postgres://retcon:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}/postgres`;

export async function startPostgres(settings?: Record<string, string>): Promise<TestPostgres> {
  for (;;) {
    const postgres = new TestPostgres(await freePort(), settings);
    try {
      await postgres.initialise();
      await postgres.start();
      return postgres;
    } catch (error) {
      await postgres.stop();
      // Another process can take a port between our finding it free and PostgreSQL binding it.
      if (!String(error).includes('Address already in use')) throw error;
    }
  }
}
