import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

const IS_WINDOWS = process.platform === 'win32';

/**
 * Becomes the program, beside a watcher that ends their process group when its input closes. That happens however this
 * process ends, even by kill -9. Windows needs none, since Node's children there end with it.
 */
const WATCHED = 'exec 3<&0; (read _ <&3; kill -s KILL -- -$$) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';

export const findOnPath = (command: string) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .filter(Boolean)
    .map((folder) => join(folder, IS_WINDOWS ? `${command}.exe` : command))
    .find(existsSync);

export interface Child {
  ended: Promise<void>;
  stop(): void;
}

/** Runs a program that cannot outlive this process, and passes on each line that it prints. */
export function startChild(file: string, args: string[], hear: (line: string) => void): Child {
  const child = IS_WINDOWS
    ? spawn(file, args, { windowsHide: true })
    : spawn('/bin/sh', ['-c', WATCHED, 'sh', file, ...args], { detached: true });
  child.on('error', ({ message }) => hear(message));
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', hear);
  return {
    ended: new Promise((resolve) => child.on('close', () => resolve())),
    stop() {
      if (IS_WINDOWS) child.kill();
      else child.stdin.destroy();
    },
  };
}
