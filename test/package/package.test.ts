import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { getSeats, makeLink } from '../../client/connection/index.ts';
import type { Command } from '../../shared/game/protocol.ts';
import { TestTable, type TestClient } from '../support/client.ts';
import { removeFolder, tempFolder } from '../support/server.ts';
import { publicSurface } from './public-surface.ts';

const project = tempFolder();
const installed = join(project, 'node_modules');
const retcon = join(installed, '.bin', 'retcon');
const { version, exports } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  version: string;
  exports: Record<string, string>;
};
let packed: string[];

// Without the settings of the npm that runs these tests, as a user's shell would be.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|RETCON_|REDIS_URL)/.test(name)),
);
const run = async (program: string, args: string[], cwd = project) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;

/** Starts a server for one test, and gives the address that it prints. */
async function serve(program: string, ...args: string[]): Promise<string> {
  const server = spawn(program, args, { cwd: project, env: { ...env, PORT: '0' } });
  onTestFinished(async () => {
    if (server.kill()) await once(server, 'exit');
  });
  return /http:\S+/.exec(String(await once(server.stdout, 'data')))?.[0] ?? '';
}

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
  cpSync('examples/buried-gold', join(project, 'gold'), { recursive: true });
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
  const url = await serve(retcon, 'serve', '--port', '0');

  const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1];
  expect((await fetch(new URL(script ?? 'no-script', url))).headers.get('content-type')).toMatch(
    /javascript/,
  );
  expect(await (await fetch(new URL('api/saved-page', url))).text()).toContain('saved session');

  const { id: tableId, tokens } = await TestTable.create({ url });
  writeFileSync(
    join(project, 'bot.mjs'),
    /```js\n([^]*?)```/.exec(readFileSync('docs/bots.md', 'utf8'))?.[1] ?? '',
  );
  const invite = { base: url, tableId, token: tokens.invite };
  const runBot = () => run(process.execPath, ['bot.mjs', makeLink(invite)]);
  expect(await runBot()).toMatch(
    /^Resilience roll: 40%\npower check: 100%\nKana casts Beast Link on T-Rex\./,
  );
  expect(await runBot()).toMatch(/Kana casts Beast Link/);
  expect((await getSeats(invite)).seats).toMatchObject([{ name: 'Bot' }]);
});

test('the libraries and the example are typed, and the libraries bundle for a browser', async () => {
  const program = `
    import { connect } from 'retcon-table/client';
    import { decide, NEW_GAME } from 'retcon-table/rules';
    export const decision = decide(NEW_GAME, { type: 'EndScene' }, { seq: 1, seed: 'any' });
    // @ts-expect-error A cast needs its caster.
    export const cast = () => connect('').send({ type: 'CastPower', power: 'ward' });`;
  writeFileSync(join(project, 'use.ts'), program);
  await run(resolve('node_modules/.bin/tsc'), [
    'use.ts',
    'gold/game.js',
    '--checkJs',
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

test('what the package exports is what docs/exports.txt says. If a change is meant, run this with --update', async () => {
  await expect(publicSurface(join(installed, 'retcon-table'), exports)).toMatchFileSnapshot(
    '../../docs/exports.txt',
  );
});

test('the example game has secrets, corrections, replay, forks, exports and backups', async () => {
  const url = await serve(process.execPath, 'gold/server.js');
  const table = await TestTable.create({ url }, { name: 'the beach' });
  const [gm, ana, spectator] = [await table.gm(), await table.player('Ana'), await table.spectator()];
  const send = (client: TestClient, command: object) => client.do(command as Command);
  const chest = { type: 'Bury', name: 'Old Iron', pace: 2, depth: 1, gold: 77 };
  const buried = await send(gm, chest);
  const characterId = `p${await send(ana, { type: 'Land', name: 'Red Ana' })}`;
  const dug = await send(ana, { type: 'Dig', characterId, pace: 5 });
  await spectator.reach(dug);
  const missed = spectator.entries.get(dug)?.text ?? '';
  expect(missed).toMatch(/^Red Ana digs [1-6] ft at pace 5\.$/);
  expect(JSON.stringify([spectator.heard('update'), ana.heard('update')])).not.toContain('Old Iron');

  const amended = await send(gm, { type: 'Amend', seq: buried, command: { ...chest, pace: 5 } });
  await spectator.reach(amended);
  expect(spectator.entries.get(dug)?.text).toBe(`${missed} There is Old Iron, with 77 gold!`);
  const found = { pirates: [{ gold: 77 }], chests: [{ name: 'Old Iron', where: 'dug up' }] };
  expect(spectator.state).toMatchObject(found);

  // G7: a chest that turns out not to have been found is hidden again, under any name.
  const renamed = await send(gm, { type: 'Amend', seq: buried, command: { ...chest, name: 'Emerald' } });
  expect((await table.get(`/log?at=${amended}`, table.tokens.spectator)).text).not.toContain('Emerald');
  await send(gm, { type: 'Amend', seq: buried, command: { ...chest, pace: 5 } });
  expect((await table.get(`/log?at=${renamed}`, table.tokens.spectator)).text).not.toContain('Emerald');
  await spectator.reach(await gm.do({ type: 'Undo', seq: buried }));
  expect(spectator.state).toMatchObject({ pirates: [{ gold: 0 }], chests: [] });
  expect(spectator.entries.get(dug)?.text).toBe(missed);
  expect((await table.get(`/state?at=${amended}`, table.tokens.spectator)).json).toMatchObject({
    state: found,
  });

  const copy = await TestTable.import({ url }, (await (await table.fork(amended)).get('/export')).text);
  expect((await copy.spectator()).state).toMatchObject(found);

  const game = ['--game', 'gold/game.js'];
  const data = ['--data', 'data/buried-gold'];
  await expect(run(retcon, ['backup', 'saved', ...data])).rejects.toThrow(
    'the game "buried-gold", not "retcon"',
  );
  await run(retcon, ['backup', 'saved', ...data, ...game]);
  await run(retcon, ['restore', 'saved', '--data', 'restored', ...game]);
  const restored = await serve(retcon, 'serve', '--data', 'restored', '--web', 'gold/page', ...game);
  expect((await copy.spectator({ url: restored })).state).toMatchObject(found);
  expect(await (await fetch(restored)).text()).toContain('<h1>Buried Gold</h1>');
});
