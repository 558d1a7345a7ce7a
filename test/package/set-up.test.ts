import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder } from '../stores/fixtures.ts';
import { retcon } from '../support/server.ts';

test.each([['--port', '0'], ['--port=0']])(
  'a flag that npm keeps, as under PowerShell, stops the start and is not ignored: %s',
  async (...flags) => {
    const starting = promisify(execFile)('npm', ['start', ...flags], {
      env: { ...process.env, DATA_DIR: scratchFolder(), PORT: '0' },
      timeout: 50_000,
    });
    await expect(starting).rejects.toThrow(
      /npm kept --port .* npm start "--" --port|Unknown cli (flag|config)/,
    );
  },
);

test('a driver that was built for another Node asks for a reinstall, and makes no data folder', async () => {
  const copy = scratchFolder();
  for (const name of ['dist', 'package.json']) cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  for (const driver of ['better-sqlite3', 'better-sqlite3-13']) {
    const folder = join(copy, 'dist/node_modules', driver);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, 'index.node'), 'not for this Node');
  }
  const data = join(copy, 'data');
  const program = join(copy, 'dist/server/cli/main.js');
  const { code, stderr } = await retcon(['serve', '--port', '0', '--data', data], { program }).ended;
  expect([code, existsSync(data)]).toEqual([1, false]);
  expect(stderr).toMatch(/^error: SQLite's driver .* Reinstall Retcon.*\n$/);
});
