import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install, prepareSqlite } from './dependencies.js';
import { readJson, run, together, tool } from './run.js';

export const PROGRAM = readJson('package.json').bin.retcon;

const FOLDERS = ['server', 'shared', 'client'];
const FILES = [
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'tsconfig.build.json',
  'vite.config.ts',
  'vite.bundle.config.ts',
  'vite.saved.config.ts',
];
const STAMP = 'dist/.sources';

/** By content, since a checkout or a copy can leave a changed file with an older time. */
function hashSources() {
  const inFolders = FOLDERS.flatMap((top) => readdirSync(top, { recursive: true }).map((f) => join(top, f)));
  const hash = createHash('sha256');
  for (const file of [...FILES, ...inFolders.sort()]) {
    if (statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(`${file}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

export const isBuilt = () => existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hashSources();

export async function build() {
  const sources = hashSources(); // First, so that an edit made during the build counts as not built.
  rmSync('dist', { recursive: true, force: true });
  await together(
    // `npm test` checks the types, which would double the time here.
    run('Building the server', tool('typescript', 'tsc', '-p', 'tsconfig.build.json', '--noCheck')),
    run('Bundling the client library', tool('vite', 'vite', 'build', '--config', 'vite.bundle.config.ts')),
    run(
      'Building the page of a saved session',
      tool('vite', 'vite', 'build', '--config', 'vite.saved.config.ts'),
    ),
    run('Building the web client', tool('vite', 'vite', 'build')),
  );
  chmodSync(PROGRAM, 0o755);
  writeFileSync(STAMP, sources);
}

/** Installs and builds whatever running a server needs, if it is missing. */
export async function prepareToServe() {
  const built = isBuilt();
  await install({ dev: !built });
  await together(built || build(), prepareSqlite());
}
