import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { PASSING_CLOSE } from '../../shared/engine/protocol/codes.ts';
import { VERSION } from '../../server/package/paths.ts';
import { http, TestTable, type TestClient } from '../support/client.ts';
import { freePort, startRedis } from '../support/redis.ts';
import {
  removeFolder,
  retcon,
  serveHere,
  SOURCE,
  spawnServer,
  tempFolder,
  type Place,
} from '../support/server.ts';
import { exportedEntries, forThisTest, longExport, times } from './fixtures.ts';

function folder(): string {
  const data = tempFolder();
  onTestFinished(() => removeFolder(data));
  return data;
}

const STORES: Record<string, () => Promise<Place>> = {
  SQLite: () => Promise.resolve({ data: folder() }),
  Redis: async () => ({ redis: (await forThisTest(startRedis())).url }),
};

const run = (...args: string[]) => retcon(args).ended;

/** From the source, as `serveHere` is, since a build ignores the snapshots that other code made. */
const verify = (...args: string[]) => retcon(['verify', ...args], { program: SOURCE }).ended;

/** Keeps eight commands in flight until the socket closes, and gives back every id that it sent. */
async function chatter(client: TestClient): Promise<string[]> {
  const ids: string[] = [];
  const talk = async () => {
    while (!client.closed)
      await client.ask({ type: 'Say', text: 'Hello' }, { id: `${ids.push(`${ids.length + 1}`)}` });
  };
  await Promise.all(times(8, talk));
  return ids;
}

describe.each(Object.entries(STORES))('on %s', (_, open) => {
  async function interrupt(signal: NodeJS.Signals) {
    const place = await open();
    const first = await forThisTest(spawnServer(place));
    const old = await TestTable.create(first);
    const ana = await old.player('Ana');
    const sending = chatter(ana);
    await ana.reach(100);
    const { code } = await first.kill(signal);
    const table = new TestTable(await forThisTest(serveHere(place)), { tableId: old.id, tokens: old.tokens });
    const landed = async () =>
      (await exportedEntries(table)).flatMap(({ commandId: id, seq }) =>
        id ? [{ type: 'ack', id, seq }] : [],
      );
    return { code, ana, sent: await sending, table, landed };
  }

  test('G1 G2: after kill -9 in mid-play, every ack and seat survives, and every retry lands once', async () => {
    const { ana, sent, table, landed } = await interrupt('SIGKILL');
    const back = await table.connect(ana.token);
    await Promise.all(sent.map((id) => back.say('Hello', { id })));
    expect(back.heard('ack')).toEqual(expect.arrayContaining(ana.heard('ack')));
    expect((await landed()).map(({ id }) => id).sort()).toEqual(sent.sort());
  });

  test('SIGTERM answers every commit that it has begun, then sends clients elsewhere', async () => {
    const { code, ana, landed } = await interrupt('SIGTERM');
    expect([code, ana.closed?.code]).toEqual([0, PASSING_CLOSE.restarting]);
    expect(await landed()).toEqual(ana.heard('ack'));
  });

  test("the host's commands work beside a running server", async () => {
    const place = await open();
    const flags = place.redis ? ['--redis', place.redis] : ['--data', place.data ?? ''];
    const server = await forThisTest(serveHere(place));
    const table = await TestTable.import(server, longExport(250));
    const ana = await table.player('Ana');
    const [tables, links, exported, verified] = await Promise.all([
      run('tables', ...flags),
      run('links', table.id, ...flags),
      run('export', table.id, ...flags),
      verify(table.id, ...flags),
    ]);
    expect(tables.stdout).toMatch(new RegExp(`^${table.id}\t252 entries\t.*\tA long night\n$`));
    for (const token of [...Object.values(table.tokens), ana.token])
      expect(links.stdout).toContain(`/t/${table.id}#${token}\n`);
    expect(exported.stdout).toBe((await table.get('/export')).text);
    expect(verified).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('is sound: 252 entries') as string,
    });

    const file = join(folder(), 'night.jsonl');
    writeFileSync(file, exported.stdout);
    const [, tableId = '', token] =
      /GM\t\/t\/(\w+)#(.*)/.exec((await run('import', file, ...flags)).stdout) ?? [];
    expect((await http(server, 'GET', `/api/tables/${tableId}`, { token })).json).toEqual({
      name: 'A long night',
      role: 'gm',
    });
  });
});

test('verify finds a snapshot that disagrees with the log', async () => {
  const data = folder();
  const server = await forThisTest(serveHere({ data }));
  const table = await TestTable.import(server, longExport(250));
  await (await table.gm()).say('Hello');
  const json = (await server.store.snapshot(table.id, 200))?.json.replace('A long night', 'Another') ?? '';
  await server.store.saveSnapshot(table.id, { seq: 200, json });
  expect(await verify(table.id, '--data', data)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('snapshots') as string,
  });
});

test("a host's command ends quietly when its reader leaves", async () => {
  const data = folder();
  const table = await TestTable.create(await forThisTest(serveHere({ data })));
  const { child, ended } = retcon(['links', table.id, '--data', data]);
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code: 0, stderr: '' });
});

test('a start that cannot work ends with one clear line', async () => {
  const { port } = await forThisTest(serveHere());
  const data = ['--data', folder()];
  const cases = [
    [['serve', '--port', `${port}`, ...data], `Port ${port} is in use`],
    [['serve', '--port', 'eighty'], 'A port is a number'],
    [['serve', '--prot', '80'], "unknown option '--prot'"],
    [['serve', '--trust-proxy', 'yes'], 'number of proxies'],
    [['serve', '--redis', `redis://:hunter2@127.0.0.1:${await freePort()}`], 'Redis'],
    [['links', 'nosuchtable', '--data', join(folder(), 'typo')], 'no data folder'],
  ] as const;
  const check = async ([args, words]: (typeof cases)[number]) => {
    const { code, stdout, stderr } = await run(...args);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toContain(words);
    expect(stderr).not.toContain('hunter2');
  };
  await Promise.all(cases.map(check));
});

test('a secret that is typed in the wrong place is refused, and is not printed', async () => {
  const url = 'postgres://retcon:hunter2@127.0.0.1/x';
  const stray = "A store's URL goes after --postgres or --redis.";
  const cases = [
    [[url], stray],
    [['links', url], stray],
    [['tables', `--postgress=${url}`], stray],
    [['serve', '--data', url], stray],
    [['serve', '--port=rediss://:hunter2@127.0.0.1'], stray],
    [[`--postgres=${url}`, 'serve'], "unknown option '--postgres'"],
    [['serve', '--hostkey=hunter2'], "unknown option '--hostkey'"],
  ] as const;
  expect(await Promise.all(cases.map(([args]) => run(...args)))).toMatchObject(
    cases.map(([, cause]) => ({ code: 1, stdout: '', stderr: `error: ${cause}\n` })),
  );
});

test('--version and --help answer', async () => {
  const [version, help] = await Promise.all([run('--version'), run('--help')]);
  expect(version.stdout).toBe(`${VERSION}\n`);
  expect(help.stdout).toMatch(/serve[^]*tables[^]*links[^]*export[^]*import[^]*verify/);
});

test('settings come from the environment, logs are JSON, and metrics are on their own port alone', async () => {
  const server = await forThisTest(spawnServer({ env: { RETCON_METRICS_PORT: '0', RETCON_HOST_KEY: '' } }));
  const table = await TestTable.create(server);
  await (await table.gm()).say('Hello');
  const url = /Metrics: (http:\/\/127\.0\.0\.1:\d+)/.exec(server.output.stdout)?.[1] ?? '';
  const { text } = await http({ url }, 'GET', '/metrics');
  for (const line of ['retcon_commands_total{answer="ack"} 1', 'retcon_sockets 1', 'retcon_tables 1'])
    expect(text).toContain(line);
  expect(text).not.toContain(table.id);
  expect((await http(server, 'GET', '/metrics')).status).toBe(404);
  const { stderr } = await server.kill('SIGINT');
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line) as unknown),
  ).toMatchObject([{ msg: 'table made', tableId: table.id }, { msg: 'stopped' }]);
});
