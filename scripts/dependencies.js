import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { Failure, npm, readJson, run } from './run.js';

// The same choice as in server/stores/sqlite/driver.ts.
const SQLITE = Number(process.versions.napi) >= 10 ? 'better-sqlite3-13' : 'better-sqlite3';

/** Whether node_modules holds the lock file's versions: all of them, or with `dev` off, those the server needs. */
export function isInstalled({ dev, root = '.' }) {
  return Object.entries(readJson(`${root}/package-lock.json`).packages).every(([folder, locked]) => {
    if (folder === '' || (!dev && (locked.dev || locked.devOptional))) return true;
    const file = `${root}/${folder}/package.json`;
    if (existsSync(file)) return readJson(file).version === locked.version;
    return locked.optional && folder !== `node_modules/${SQLITE}`;
  });
}

/** The only install script that matters compiles SQLite, which `prepareSqlite` does beside other steps. */
export async function install({ dev }) {
  if (isInstalled({ dev })) return;
  const flags = ['--ignore-scripts', '--include=dev', '--include=optional', '--no-dry-run'];
  await run('Installing dependencies', npm('ci', ...flags));
}

const sqliteWorks = () =>
  spawnSync(process.execPath, ['-e', `require('${SQLITE}')(':memory:')`]).status === 0;

export async function prepareSqlite() {
  if (sqliteWorks()) return;
  const advice =
    'It needs python3, make and a C++ compiler; or use Node 22.14 or later, where it comes prebuilt.';
  try {
    await run('Setting up SQLite (a minute or two if it must be compiled)', npm('rebuild', SQLITE));
  } catch {
    throw new Failure(`SQLite could not be compiled. ${advice}`);
  }
  if (!sqliteWorks()) throw new Failure(`SQLite does not load. Is npm set to ignore-scripts? ${advice}`);
}
