// Everything in this folder runs on a bare clone, so it uses only what comes with Node.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';

export const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** Progress goes to stderr, which leaves stdout to the server, and to `npm pack`. */
export const say = (line) => console.error(`> ${line}`);

/** A failure that its message explains, with no need of a stack. */
export class Failure extends Error {}

/**
 * Runs a command. Unless it is `live`, its output shows only if it fails, so that steps can overlap.
 * In the `background`, it gives way to other work.
 */
export async function run(title, [program, ...args], { live = false, background = false } = {}) {
  say(`${title}...`);
  const started = Date.now();
  const child = spawn(program, args, { stdio: live ? 'inherit' : ['ignore', 'pipe', 'pipe'] });
  if (background && child.pid) setPriority(child.pid, Math.min(getPriority() + 5, 19));
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => output.push(chunk));
  const [code] = await once(child, 'close');
  if (code !== 0) {
    for (const chunk of output) process.stderr.write(chunk);
    throw new Failure(`${title} failed.`);
  }
  say(`${title}: done in ${Math.round((Date.now() - started) / 1000)} s`);
}

/** These programs make much garbage, and spend less time collecting it with more room for new objects. */
const ROOM = '--max-semi-space-size=64';

/** An installed package's program, by its path, as Windows cannot spawn the shims in `.bin`. */
export function tool(name, program, ...args) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  return [process.execPath, ROOM, `node_modules/${name}/${bin[program] ?? bin}`, ...args];
}

/** TypeScript 7 checks in a fifth of the time. The linter and two tests need the API of version 6, which also builds. */
export const typeCheck = (...args) => tool('typescript-7', 'tsc', '--checkers', '1', ...args);

export function npm(...args) {
  const cli = process.env.npm_execpath;
  return cli?.endsWith('npm-cli.js') ? [process.execPath, cli, ...args] : ['npm', ...args];
}

/** Like `Promise.all`, but no step is left running behind a failure. */
export async function together(...steps) {
  const failed = (await Promise.allSettled(steps)).find(({ status }) => status === 'rejected');
  if (failed) throw failed.reason;
}

export async function main(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
