import { mkdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { uptime } from 'node:os';
import { dirname } from 'node:path';
import { z } from 'zod';
import { syncFolder, writeNewFile } from '../backup/files.ts';

/** One with no `id` was refused, or deleted by a moderator, and is left alone. */
const post = z.object({ id: z.string().optional(), digest: z.string() });

const progress = z.object({
  format: z.literal(1),
  /** Entries before this one are neither posted nor mended. */
  from: z.int().min(1),
  /** The messages of each entry by its seq, and under "turn" the one that says whose turn it is. */
  posts: z.record(z.string(), z.array(post)),
  /** The key of a post that has been sent, and not answered yet. */
  sending: z.string().optional(),
});

export type Progress = z.infer<typeof progress>;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

export async function loadProgress(path: string): Promise<Progress | undefined> {
  try {
    return progress.parse(JSON.parse(await readFile(path, 'utf8')));
  } catch (cause) {
    if (codeOf(cause) === 'ENOENT') return undefined;
    if (codeOf(cause)) throw cause;
    throw new Error(`${path} is damaged, or from a newer Retcon. Delete it to start afresh.`, { cause });
  }
}

/** A kill or a power cut leaves the old file or the new one, whole. */
export async function saveProgress(path: string, saved: Progress): Promise<void> {
  await rm(`${path}.new`, { force: true });
  await writeNewFile(`${path}.new`, [JSON.stringify(saved)]);
  await rename(`${path}.new`, path);
  await syncFolder(dirname(path));
}

/** A process id means nothing after a reboot, and in a container each run has the same one. */
async function isHeld(lock: string): Promise<boolean> {
  try {
    const pid = Number(await readFile(lock, 'utf8'));
    const isSinceBoot = (await stat(lock)).mtimeMs > Date.now() - 1000 * uptime();
    return pid > 0 && pid !== process.pid && isSinceBoot && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Keeps a second relay from posting everything again. It gives a function that lets go. */
export async function lockProgress(path: string): Promise<() => Promise<void>> {
  const lock = `${path}.lock`;
  const release = () => rm(lock, { force: true });
  await mkdir(dirname(path), { recursive: true });
  if (await isHeld(lock))
    throw new Error(`Another relay is posting this table to this channel. If none is, delete ${lock}.`);
  await release();
  await writeNewFile(lock, [String(process.pid)]);
  return release;
}
