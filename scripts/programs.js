import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { Failure, run, say } from './run.js';

/** What the tests run besides Node. Each one's package has its first name, unless `packages` says otherwise. */
const PROGRAMS = [
  {
    setting: 'REDIS_SERVER',
    names: ['redis-server', 'valkey-server'],
    packages: { dnf: 'valkey', pacman: 'valkey', apk: 'redis', brew: 'redis' },
  },
  {
    setting: 'CHROMIUM',
    names: [
      // The same browser without its windows, which takes a fifth less time.
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:/Program Files/Google/Chrome/Application/chrome',
      'C:/Program Files (x86)/Microsoft/Edge/Application/msedge',
    ],
    packages: {
      'apt-get': 'chromium-headless-shell | chromium',
      dnf: 'chromium',
      pacman: 'chromium',
      apk: 'chromium',
      brew: 'chromium',
    },
  },
  // Debian keeps it off a user's PATH.
  { setting: 'NGINX', names: ['nginx', '/usr/sbin/nginx'] },
  // The same goes for this, in a folder for each version.
  {
    setting: 'POSTGRES',
    names: [
      'postgres',
      ...[18, 17, 16, 15, 14].map((version) => `/usr/lib/postgresql/${version}/bin/postgres`),
    ],
    packages: {
      'apt-get': 'postgresql',
      dnf: 'postgresql-server',
      pacman: 'postgresql',
      apk: 'postgresql',
      brew: 'postgresql',
    },
  },
  { setting: 'PGBOUNCER', names: ['pgbouncer', '/usr/sbin/pgbouncer'] },
  { setting: 'OPENSSL', names: ['openssl'] },
  { setting: 'GIT', names: ['git'] },
];

const MANAGERS = {
  // Of these, only Debian's would start or enable what it installs.
  'apt-get': (packages) => [['sh', resolve('scripts/apt-install.sh'), ...packages]],
  dnf: (packages) => [['dnf', 'install', '-y', ...packages]],
  pacman: (packages) => [['pacman', '-S', '--needed', '--noconfirm', ...packages]],
  apk: (packages) => [['apk', 'add', ...packages]],
  brew: (packages) => [['brew', 'install', ...packages]],
};

function isProgram(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function which(name) {
  const folders = /[\\/]/.test(name) ? ['.'] : (process.env.PATH ?? '').split(delimiter);
  const endings = process.platform === 'win32' ? ['', '.exe'] : [''];
  return folders.flatMap((folder) => endings.map((ending) => resolve(folder, name + ending))).find(isProgram);
}

function find({ setting, names }) {
  const chosen = process.env[setting];
  const found = (chosen ? [chosen] : names).map(which).find(Boolean);
  if (chosen && !found) throw new Failure(`${setting} is set to ${chosen}, which is not a program.`);
  return found;
}

/** The path of a program that is already installed. */
export const findProgram = (setting) => find(PROGRAMS.find((program) => program.setting === setting));

async function installPrograms(missing) {
  const list = missing.map(({ names }) => names[0]).join(', ');
  const orSet = `or give the path in ${missing.map(({ setting }) => setting).join(', ')}`;
  say(`Not found: ${list}`);
  const manager = Object.keys(MANAGERS).find(which);
  if (!manager) throw new Failure(`The tests need ${list}: install each, ${orSet}.`);

  const sudo = manager !== 'brew' && process.getuid?.() !== 0;
  const commands = MANAGERS[manager](missing.map(({ names, packages }) => packages?.[manager] ?? names[0]));
  const asTyped = (command) => command.map((word) => (word.includes(' ') ? `'${word}'` : word)).join(' ');
  const byHand = commands.map((command) => `${sudo ? 'sudo ' : ''}${asTyped(command)}`).join(' && ');
  const failure = new Failure(`The tests need ${list}. Run this, ${orSet}:\n\n  ${byHand}\n`);
  if (sudo && spawnSync('sudo', ['-n', 'true']).status !== 0) throw failure;
  for (const command of commands) {
    await run(asTyped(command), sudo ? ['sudo', '-n', ...command] : command).catch(() =>
      Promise.reject(failure),
    );
  }
  if (!missing.every(find)) throw failure;
}

/** Finds or installs each program, and puts its path in its setting, where the tests look. */
export async function providePrograms() {
  const missing = PROGRAMS.filter((program) => !find(program));
  if (missing.length > 0) await installPrograms(missing);
  for (const program of PROGRAMS) process.env[program.setting] = find(program);
}
