import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A hash of the modules in a folder. */
export function hashCode(folder: string): string {
  const hash = createHash('sha256');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => /\.([cm]?[jt]s|json)$/.test(name)).sort())
    if (statSync(join(folder, file)).isFile()) hash.update(readFileSync(join(folder, file)));
  return hash.digest('hex').slice(0, 16);
}

export const SHARED_FOLDER = fileURLToPath(new URL('../../shared', import.meta.url));

const SHARED_CODE = hashCode(SHARED_FOLDER);

/**
 * G10: a snapshot carries this, so one that other reducers made is ignored, and no one has to remember a version.
 * A needless miss costs only one full fold of a table. So where a game's code is not known, it is taken to be new.
 */
export const codeVersionOf = (gameFolder?: string) =>
  gameFolder === SHARED_FOLDER
    ? SHARED_CODE
    : SHARED_CODE + (gameFolder ? hashCode(gameFolder) : randomUUID());
