import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { makeLink } from '../../client/connection/index.ts';
import { TestTable } from '../support/client.ts';
import { removeFolder, tempFolder } from '../support/server.ts';

const project = tempFolder();
const installed = join(project, 'node_modules');
const retcon = join(installed, '.bin', 'retcon');
const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
let packed: string[];

// Without the settings of the npm that runs these tests, as a user's shell would be.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|RETCON_|REDIS_URL)/.test(name)),
);
const run = async (program: string, args: string[], cwd = project) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;

beforeAll(async () => {
  const listing = await run(
    'npm',
    ['pack', '--json', '--ignore-scripts', '--pack-destination', project],
    '.',
  );
  const [{ filename, files }] = JSON.parse(listing) as [{ filename: string; files: { path: string }[] }];
  packed = files.map(({ path }) => path);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  await run('npm', ['install', '--ignore-scripts', '--prefer-offline', '--no-audit', `./${filename}`]);
  // The one install script compiles SQLite for over a minute, and this checkout has done that already.
  if (Number(process.versions.napi) < 10) {
    const binary = 'better-sqlite3/build/Release/better_sqlite3.node';
    mkdirSync(join(installed, binary, '..'), { recursive: true });
    cpSync(join('node_modules', binary), join(installed, binary));
  }
}, 180_000);
afterAll(() => removeFolder(project));

test('the package holds only what runs', () => {
  expect(packed.filter((path) => !path.startsWith('dist/')).sort()).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);
  expect(packed.filter((path) => /\.map$|\.test\.|(?<!\.d)\.tsx?$/.test(path))).toEqual([]);
});

test('the installed program tells its version and its commands', async () => {
  expect(await run(retcon, ['--version'])).toBe(`${version}\n`);
  expect(await run(retcon, ['--help'])).toMatch(/serve[^]*verify/);
});

test("the installed program serves the whole product, and the manual's bot plays at it", async () => {
  const server = spawn(retcon, ['serve', '--port', '0'], { cwd: project, env });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'exit');
  });
  const url = /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '';

  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
  expect((await fetch(new URL(script ?? 'no-script', url))).headers.get('content-type')).toMatch(
    /javascript/,
  );

  const { id: tableId, tokens } = await TestTable.create({ url });
  writeFileSync(
    join(project, 'bot.mjs'),
    /```js\n([^]*?)```/.exec(readFileSync('docs/protocol.md', 'utf8'))?.[1] ?? '',
  );
  const output = await run(process.execPath, [
    'bot.mjs',
    makeLink({ base: url, tableId, token: tokens.invite }),
  ]);
  expect(output).toMatch(/^Resilience roll: 40%\npower check: 100%\nKana casts Beast Link on T-Rex\./);
});

test('both libraries are typed, and bundle for a browser', async () => {
  const program = `
    import { connect } from 'retcon-table/client';
    import { decide, NEW_GAME } from 'retcon-table/rules';
    export const decision = decide(NEW_GAME, { type: 'EndScene' }, { seq: 1, seed: 'any' });
    // @ts-expect-error A cast needs its caster.
    export const cast = () => connect('').send({ type: 'CastPower', power: 'ward' });`;
  writeFileSync(join(project, 'use.ts'), program);
  await run(resolve('node_modules/.bin/tsc'), [
    'use.ts',
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
  ]);

  const lib = { entry: 'use.ts', formats: ['es' as const], fileName: 'bundle' };
  await build({ root: project, configFile: false, logLevel: 'silent', build: { lib } });
  expect(readFileSync(join(project, 'dist/bundle.js'), 'utf8')).not.toMatch(/browser-external|from "node:/);
  const script = "console.log((await import('./dist/bundle.js')).decision.game.scene)";
  expect(await run(process.execPath, ['--input-type=module', '-e', script])).toMatch(/2/);
});
