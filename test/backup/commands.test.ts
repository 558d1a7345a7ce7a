import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { longExport } from '../server/fixtures.ts';
import { open, scratchFolder } from '../stores/fixtures.ts';
import { TestTable } from '../support/client.ts';
import { retcon } from '../support/server.ts';
import { contentsOf, damage, serve } from './fixtures.ts';

/** Built, since these tests start it many times. */
const program = 'dist/server/cli/main.js';

const saying = (words: string) => expect.stringContaining(words) as string;

async function host(file = longExport(306, () => 'Ahoy, 加奈')) {
  const [data, scratch] = [scratchFolder(), scratchFolder()];
  const server = await serve({ data });
  const table = await TestTable.import(server, file);
  const run = (args: string[], through?: string[]) =>
    retcon(args, { program, through, env: { DATA_DIR: data } }).ended;
  return { data, server, table, run, scratch, at: (name: string) => join(scratch, name) };
}

test('backup and restore say what they did, and restore overwrites only when told to', async () => {
  const { server, table, run, at } = await host();
  const other = await TestTable.create(server);
  expect(await run(['backup', at('saved')])).toMatchObject({
    code: 0,
    stdout: saying('2 tables'),
    stderr: '',
  });
  await server.store.delete(other.id);
  await (await table.gm()).say('Since then');

  expect(await run(['restore', at('saved')])).toMatchObject({
    code: 2,
    stdout: saying('Restored 1 table '),
    stderr: saying(`Table ${table.id} is in the store already`),
  });
  expect((await table.get('/export')).text).toContain('Since then');

  const { code, stdout } = await run([
    'restore',
    at('saved'),
    '--overwrite',
    '--new-links',
    '--table',
    table.id,
  ]);
  expect(code).toBe(0);
  await expect.poll(async () => (await table.get('')).status, { timeout: 20_000 }).toBe(401);
  expect((await table.get('/state', /GM\t.*#(.*)/.exec(stdout)?.[1])).json).toMatchObject({ seq: 307 });
  expect((await other.get('')).status).toBe(200);

  rmSync(join(at('saved'), readdirSync(at('saved')).find((name) => name.startsWith(table.id)) ?? ''));
  expect(await run(['restore', at('saved'), '--data', at('new')])).toMatchObject({
    code: 1,
    stdout: saying('Restored 1 table '),
    stderr: saying(`Table ${table.id} was not restored`),
  });
});

test('a backup that runs when only some tables have been restored loses none of the others', async () => {
  const { server, table, run, at } = await host();
  const other = await TestTable.create(server);
  await run(['backup', at('saved')]);
  const onNewStore = (command: string, ...flags: string[]) =>
    run([command, at('saved'), '--data', at('new'), ...flags]);
  await onNewStore('restore', '--table', other.id);

  expect(await onNewStore('backup')).toMatchObject({
    code: 0,
    stdout: saying(`no longer has table ${table.id}`),
  });
  expect((await onNewStore('restore')).stdout).toContain(`--table ${table.id} restores it`);
  expect(await onNewStore('restore', '--table', table.id)).toMatchObject({
    code: 0,
    stdout: saying('307 entries'),
  });
});

test('every command gets what it can from a damaged table, and says so', async () => {
  const { server, table, run, at } = await host();
  expect(await run(['export', table.id, '--out', at('whole')])).toEqual({ code: 0, stdout: '', stderr: '' });
  const whole = (await table.get('/export')).text;
  await damage(server.store, table.id, 307);

  const named = saying('Entry 307 of this table cannot be read');
  const commands = [
    ['tables'],
    ['links', table.id],
    ['verify', table.id],
    ['backup', at('saved')],
    ['export', table.id, '--out', at('part')],
    ['export', table.id, '--out', at('whole')],
  ];
  expect(await Promise.all(commands.map((args) => run(args)))).toMatchObject([
    { code: 0, stdout: expect.stringMatching(/\t306 entries\t.*\tA long night\tEntry 307/) as string },
    { code: 0, stdout: saying(table.tokens.gm), stderr: named },
    { code: 1, stderr: named },
    { code: 2, stderr: named },
    { code: 2, stderr: named },
    { code: 1, stderr: saying('was left as it is') },
  ]);
  expect(readFileSync(at('whole'), 'utf8')).toBe(whole);
  expect(await (await (await TestTable.import(server, readFileSync(at('part')))).gm()).say('On we go')).toBe(
    308,
  );
});

test('a mistyped name fails, and makes nothing', async () => {
  const { data, table, run, scratch, at } = await host();
  const cases = [
    [['tables', '--data', scratch], 'no data folder'],
    [['backup', at('saved'), '--data', at('typo')], 'no data folder'],
    [['restore', at('typo'), '--data', at('new')], 'no backup'],
    [['import', at('typo'), '--data', at('new')], 'no such file'],
    [['export', 'typo', '--out', at('out')], 'no table typo'],
    [['export', table.id, '--out', at('typo/out')], 'no folder'],
    [['export', table.id, '--out', scratch], 'not an ordinary file'],
    [['export', table.id, '--out', join(data, 'retcon.db')], 'not an export'],
  ] as const;
  expect(await Promise.all(cases.map(([args]) => run([...args])))).toEqual(
    cases.map(([, words]) => ({ code: 1, stdout: '', stderr: saying(words) })),
  );
  expect(readdirSync(scratch)).toEqual([]);
});

test('output that does not fit fails, and the files that were there stay', async () => {
  const { table, run, scratch, at } = await host(longExport(100, () => 'Ahoy'.repeat(400)));
  const last = (await table.get('/export')).text;
  writeFileSync(at('out'), last);
  // Room for SQLite's own files, but not for the table.
  const limited = (redirect = '') => [
    'sh',
    '-c',
    `ulimit -f 64; exec "$@" ${redirect}`,
    join(scratchFolder(), 'piped'),
  ];
  const results = await Promise.all([
    run(['export', table.id, '--out', at('out')], limited()),
    run(['export', table.id], limited('>"$0"')),
  ]);
  results.push(await run(['backup', scratch], limited()));
  expect(results).toMatchObject(results.map(() => ({ code: 1, stderr: saying('file too large') })));
  expect(contentsOf(scratch)).toEqual({ out: last });
});

test('a backup reads a folder that it cannot write to', async () => {
  const { data, server, table, run, at } = await host();
  await server.stop();
  const setModes = (file: number, folder: number) => {
    for (const name of readdirSync(data)) chmodSync(join(data, name), file);
    chmodSync(data, folder);
  };
  setModes(0o444, 0o555);
  onTestFinished(() => setModes(0o600, 0o700));
  const before = contentsOf(data);
  // Modes do not bind root, unless it gives up that power.
  const through = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  expect(await run(['backup', at('saved')], through)).toMatchObject({ code: 0, stderr: '' });
  expect(contentsOf(data)).toEqual(before);
  await run(['restore', at('saved'), '--data', at('new')]);
  expect((await (await open({ data: at('new') })).head(table.id))?.seq).toBe(307);
});
