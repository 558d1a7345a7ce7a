import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { pino } from 'pino';
import { RETCON } from '../../server/retcon/index.ts';
import { startServer, type Server, type ServerOptions } from '../../server/server.ts';

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

export const tempFolder = () => mkdtempSync(join(tmpdir(), 'retcon-test-'));

export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** Where a server keeps its tables. With none, in a folder that goes when it stops. */
export interface Place {
  data?: string;
  redis?: string;
  postgres?: string;
}

export const flagsFor = ({ data = '', redis, postgres }: Place) => [
  ...(postgres ? ['--postgres', postgres] : []),
  ...(redis ? ['--redis', redis] : []),
  ...((postgres ?? redis) ? [] : ['--data', data]),
];

export interface TestServer {
  url: string;
  stop(): Promise<void>;
}

export interface LocalServer extends TestServer, Server {
  /** Every line of its log, at the debug level. */
  logs: string[];
}

/** A server in this process, on a free loopback port, with rate limits off unless asked for. */
export async function serveHere(options: Place & Partial<ServerOptions> = {}): Promise<LocalServer> {
  const { data = tempFolder() } = options;
  const logs: string[] = [];
  const log = pino({ level: 'debug' }, { write: (line) => logs.push(line) });
  const server = await startServer({ ...RETCON, log, port: 0, rateLimits: false, ...options, data });
  let stopping: Promise<void> | undefined;
  const stop = async () => {
    await (stopping ??= server.stop());
    if (!options.data) removeFolder(data);
  };
  return { ...server, logs, stop };
}

export const SOURCE = fileURLToPath(new URL('../../server/cli/main.ts', import.meta.url));

export interface ProgramOptions {
  /** Node's own flags. */
  node?: string[];
  env?: Record<string, string>;
  /** A built program, or `SOURCE`, which starts more slowly. By default, the build under `npm test`, else the source. */
  program?: string;
  /** A command that Node is run by, such as one that redirects it or takes away a privilege. */
  through?: string[];
}

/** The `retcon` program as a process, deaf to any of its settings in this environment. */
export function retcon(args: string[], { node = [], env = {}, program, through = [] }: ProgramOptions = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(RETCON_|(REDIS_URL|DATABASE_URL|DATA_DIR|PORT)$)/.test(name),
  );
  const file = program ?? process.env.BUILT_PROGRAM ?? SOURCE;
  const entry = file === SOURCE ? ['--import', 'tsx', file] : [file];
  const [command = '', ...rest] = [...through, process.execPath, ...node, ...entry, ...args];
  const child = spawn(command, rest, {
    env: { ...Object.fromEntries(inherited), ...env },
  });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const ended = once(child, 'close').then(() => {
    running.delete(child);
    return { code: child.exitCode, ...output };
  });
  return { child, output, ended };
}

export interface ServerProcess extends TestServer, ReturnType<typeof retcon> {
  port: number;
  /** Sends a signal, by default kill -9, and waits for the end. */
  kill(signal?: NodeJS.Signals): ReturnType<typeof retcon>['ended'];
}

/** `retcon serve` as a process of its own, for the faults that need one. */
export async function spawnServer(
  options: Place & ProgramOptions & { port?: number; rateLimits?: boolean; flags?: string[] } = {},
): Promise<ServerProcess> {
  const { data = tempFolder(), port = 0, rateLimits = false, flags = [] } = options;
  const place = flagsFor({ ...options, data });
  const run = retcon(
    ['serve', '--port', `${port}`, '--rate-limits', rateLimits ? 'on' : 'off', ...place, ...flags],
    options,
  );
  const bound = await new Promise<number>((resolve, reject) => {
    run.child.stdout.on('data', () => {
      const found = /listening on http:\S+:(\d+)\n/.exec(run.output.stdout);
      if (found) resolve(Number(found[1]));
    });
    void run.ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => {
    run.child.kill(signal);
    return run.ended;
  };
  const stop = async () => {
    await kill();
    if (!options.data) removeFolder(data);
  };
  return { ...run, url: `http://127.0.0.1:${bound}`, port: bound, kill, stop };
}

/** From now on, no write of that process reaches past this offset of any file, as on a full disk. Linux only. */
export const limitFiles = ({ child }: Pick<ServerProcess, 'child'>, bytes: number | 'unlimited') =>
  promisify(execFile)('prlimit', [`--pid=${String(child.pid)}`, `--fsize=${bytes}:`]);
