import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../support/redis.ts';
import type { ServerProcess } from '../support/server.ts';
import { makeCertificate } from '../support/tls-proxy.ts';

const STAND_IN = fileURLToPath(new URL('stand-in.ts', import.meta.url));

type Program = 'tailscale' | 'cloudflared';

/** One that `waits` asks the host to enable it, and goes on at SIGUSR2. */
export type Moods = Partial<Record<Program, 'works' | 'waits' | 'fails'>>;

const quoted = (word: string) => `'${word.replaceAll("'", String.raw`'\''`)}'`;

/** Puts stand-ins for those programs in the folder. With `env`, it is the whole PATH, so no real one can be run. */
export async function installStandIns(folder: string, moods: Moods) {
  const port = await freePort();
  makeCertificate(folder);
  for (const [program, mood] of Object.entries(moods)) {
    const words = [process.execPath, '--import', 'tsx', STAND_IN, program, mood, folder, `${port}`];
    const script = `#!/bin/sh\nPATH=${quoted(process.env.PATH ?? '')} exec ${words.map(quoted).join(' ')} "$@"\n`;
    writeFileSync(join(folder, program), script, { mode: 0o755 });
  }
  return {
    folder,
    port,
    env: { PATH: folder },
    signal: (program: Program, signal: NodeJS.Signals) =>
      process.kill(Number(readFileSync(join(folder, `${program}.pid`), 'utf8')), signal),
  };
}

/** The first group of that pattern, once the server has printed it so many times. */
export async function printed({ child, output }: ServerProcess, pattern: RegExp, times = 1): Promise<string> {
  const signal = AbortSignal.timeout(30_000);
  for (;;) {
    const found = [...output.stdout.matchAll(new RegExp(pattern, 'g'))][times - 1];
    if (found) return found[1] ?? '';
    await once(child.stdout, 'data', { signal }).catch(() => {
      throw new Error(`No ${String(pattern)} in:\n${output.stdout}${output.stderr}`);
    });
  }
}

export const publicUrlOf = (server: ServerProcess, times = 1) =>
  printed(server, /On the internet: (\S+)/, times);
