import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** A real nginx, with its files in a new folder under `parent`. Its settings must say `daemon off; pid nginx.pid;`. */
export async function startNginx(config: string, parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, 'retcon-nginx-'));
  writeFileSync(join(folder, 'nginx.conf'), config);
  const nginx = spawn(process.env.NGINX ?? 'nginx', ['-e', 'stderr', '-p', folder, '-c', 'nginx.conf']);
  let output = '';
  nginx.stderr.on('data', (chunk: Buffer) => (output += chunk.toString()));
  await once(nginx, 'spawn');
  const closed = once(nginx, 'close');
  // It writes this file once it is listening.
  while (!existsSync(join(folder, 'nginx.pid'))) {
    if (nginx.exitCode !== null) throw new Error(`nginx stopped:\n${output}`);
    await sleep(20);
  }
  return {
    stop: async () => {
      nginx.kill();
      await closed;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
