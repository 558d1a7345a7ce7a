import { createWriteStream, fstatSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { reason } from '../stores/errors.ts';
import { openStore } from '../open-store.ts';
import type { Store } from '../stores/store.ts';
import type { OnProgress } from '../tables/stored-log.ts';
import type { StoreFlags } from './flags.ts';
import { loadGame } from './load-game.ts';

const FAILED = 1;
const PARTLY_DONE = 2;

/** Runs one of the host's commands. A `reader` works on read-only media, and never makes a store. */
export async function withStore(
  flags: StoreFlags,
  role: 'reader' | 'writer',
  work: (store: Store) => Promise<void>,
) {
  const store = await openStore({
    ...flags,
    ...(await loadGame(flags)),
    serving: false,
    readOnly: role === 'reader',
  });
  try {
    await work(store);
  } finally {
    await store.close();
  }
}

export function fail(message: string): void {
  console.error(`error: ${message}`);
  process.exitCode = FAILED;
}

/** Says what a command had to leave out. The rest is done, but a script must not take that for success. */
export function warnIncomplete(message: string): void {
  console.error(`warning: ${message}`);
  process.exitCode ??= PARTLY_DONE;
}

/** Runs long work, and shows how far it has got to someone who is watching. A script's output gets none of that. */
export async function withProgress<Result>(label: string, work: (onProgress: OnProgress) => Promise<Result>) {
  const { stderr } = process;
  let shown = '';
  function show(text: string): void {
    if (!stderr.isTTY || text === shown) return;
    shown = text;
    stderr.cursorTo(0);
    stderr.write(text);
    stderr.clearLine(1);
  }
  return work((fraction) => show(`${label}: ${Math.floor(100 * fraction)}%`)).finally(() => show(''));
}

// To a file, `process.stdout` takes a write that only partly fitted for a whole one.
const output: Writable = fstatSync(1).isFile()
  ? createWriteStream('', { fd: 1, autoClose: false })
  : process.stdout;
// `print` hears of each, and an error that has no listener would end the process.
output.on('error', () => undefined);
let outputFailed = false;

/** Resolves to whether there is any point in printing more. */
export async function print(text: string): Promise<boolean> {
  if (outputFailed) return false;
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) =>
    output.write(text, done),
  );
  // A reader such as `head` may leave early, which is no fault.
  if (error && error.code !== 'EPIPE') fail(`Cannot write the output: ${reason(error)}`);
  outputFailed = Boolean(error);
  return !outputFailed;
}

export const printRow = (...columns: string[]) => print(`${columns.join('\t')}\n`);
