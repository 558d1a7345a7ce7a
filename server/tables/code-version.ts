import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A hash of the modules in a folder. */
export function hashCode(folder: string): string {
  const hash = createHash('sha256');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  for (const file of files.filter((name) => /\.[jt]s$/.test(name)).sort())
    hash.update(readFileSync(join(folder, file)));
  return hash.digest('hex').slice(0, 16);
}

/**
 * G10: a snapshot carries this, so one that other reducers made is ignored, and no one has to remember a version.
 * It covers all of `shared/`, since a needless miss costs only one full fold of a table.
 */
export const CODE_VERSION = hashCode(fileURLToPath(new URL('../../shared', import.meta.url)));
