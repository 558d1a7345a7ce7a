import { open } from 'node:fs/promises';

/** Makes a file that only its user can read, since it holds the GM's secrets, and resolves once it is on disk. */
export async function writeNewFile(path: string, pieces: AsyncIterable<string> | string[]): Promise<void> {
  const file = await open(path, 'wx', 0o600);
  try {
    for await (const piece of pieces) await file.appendFile(piece);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A rename is on disk only once its folder is. Windows cannot sync a folder. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
