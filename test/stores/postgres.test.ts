import { join } from 'node:path';
import { inspect } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { UPGRADES } from '../../server/stores/postgres/schema.ts';
import { StoreUnavailable } from '../../server/stores/store.ts';
import { LIMITS } from '../../shared/limits.ts';
import { forThisTest, times } from '../server/fixtures.ts';
import { http, TestTable } from '../support/client.ts';
import { skippingClock } from '../support/clock.ts';
import { addPicture, fetchPicture, png } from '../support/pictures.ts';
import { PostgresPair } from '../support/postgres-pair.ts';
import { NOTE_COMMITS, queryAt, startPostgres, TestPostgres } from '../support/postgres.ts';
import { freePort } from '../support/redis.ts';
import { flagsFor, retcon, serveHere } from '../support/server.ts';
import { startSharedStore } from '../support/shared-stores.ts';
import {
  at,
  command,
  entries,
  entry,
  eventually,
  listen,
  newTable,
  open,
  openLogged,
  redisUserRules,
  scratchFolder,
} from './fixtures.ts';
import { insist, news } from './two-nodes.ts';

describe('on one server', () => {
  let server: TestPostgres;
  let databases = 0;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.stop());

  const database = (options?: string) => server.database(`d${++databases}`, options);

  test('nodes that start together make the schema once, and one from a newer Retcon is refused', async () => {
    const postgres = await database();
    await expect(open({ postgres, readOnly: true })).rejects.toThrow(/holds no Retcon data/);
    const stores = await Promise.all(times(6, () => open({ postgres })));
    expect(await queryAt(postgres, 'SELECT version FROM retcon.format')).toEqual([
      { version: UPGRADES.length },
    ]);
    expect(await Promise.all(stores.map((store) => store.ready()))).toEqual(times(6, () => true));
    await queryAt(postgres, 'UPDATE retcon.format SET version = 99');
    await expect(open({ postgres })).rejects.toThrow(/newer Retcon/);
  });

  test('G1: appends from many tables share a commit, and one that loses spoils no other', async () => {
    const postgres = await database();
    const store = await open({ postgres });
    const ids = await Promise.all(times(20, () => newTable(store)));
    const results = await Promise.all(
      ids.map((id, index) => store.append(id, index === 0 ? { seq: 1, id: 'other' } : at(1), [entry(2)])),
    );
    expect(results.map(({ type }) => type)).toEqual(['behind', ...times(19, () => 'appended')]);
    expect(
      await queryAt(postgres, 'SELECT DISTINCT xmin::text FROM retcon.entries WHERE seq = 2'),
    ).toHaveLength(1);
  });

  test('any text is kept, whatever the database’s encoding', async () => {
    const store = await open({ postgres: await database("ENCODING 'LATIN1' TEMPLATE template0") });
    const odd = { seq: 1, id: '加\0', json: '"\0 \\u0000 🎲"' };
    await store.create('odd', 'hush', [[{ ...odd, commandKey: '🎲\0' }]]);
    expect([await store.read('odd', 0, 1), await store.findCommands('odd', ['🎲\0'])]).toEqual([
      [odd],
      new Map([['🎲\0', 1]]),
    ]);
  });

  test('a long snapshot or page is kept small, comes back whole, and is done without if it is damaged', async () => {
    const postgres = await database();
    const store = await open({ postgres });
    const [id, json] = [await newTable(store), JSON.stringify('加🎲 '.repeat(100_000))];
    await store.saveSnapshot(id, { seq: 1, json });
    await store.savePage(id, 'long', json, at(1));
    const both = async () => [(await store.snapshot(id, 1))?.json ?? null, await store.page(id, 'long')];
    expect(await both()).toEqual([json, json]);
    for (const kind of ['snapshots', 'pages']) {
      const sizes = `SELECT octet_length(json) < 10000 AS small FROM retcon.${kind}`;
      expect(await queryAt(postgres, sizes)).toEqual([{ small: true }]);
      await queryAt(postgres, `UPDATE retcon.${kind} SET json = substring(json FOR 100)`);
    }
    expect(await both()).toEqual([null, null]);
  });

  test('G1: synchronous_commit is overridden, wherever it was turned off', async () => {
    const postgres = await database();
    await server.query(`ALTER DATABASE d${databases} SET synchronous_commit = off`);
    const store = await open({ postgres: `${postgres}?options=-c%20synchronous_commit%3Dlocal` });
    await queryAt(postgres, NOTE_COMMITS);
    await store.append(await newTable(store), at(1), [entry(2)]);
    expect(await queryAt(postgres, 'SELECT DISTINCT setting FROM commits')).toEqual([{ setting: 'on' }]);
  });

  test.each(['fsync', 'full_page_writes'])(
    'G1: with %s off, a running node stops taking commands, and no other starts',
    async (setting) => {
      const postgres = await database();
      const { store, warnings } = await openLogged({ postgres });
      const id = await newTable(store);
      await insist(store, id, 2);
      await server.set(setting, 'off');
      await eventually(() => store.ready()).toBe(false);
      await expect(store.append(id, at(2), [entry(3)])).rejects.toThrow(StoreUnavailable);
      await expect(open({ postgres })).rejects.toThrow(`Set ${setting} = on`);
      await server.set(setting, 'on');
      await eventually(() => store.ready()).toBe(true);
      expect(warnings).toEqual([
        expect.stringContaining('can lose acknowledged commits'),
        'The store works again.',
      ]);
    },
  );

  test('flags or variables that name two stores are refused, as is an empty flag', async () => {
    const env = { RETCON_POSTGRES_URL: await database() };
    const runs = [
      retcon(['tables', '--data', scratchFolder()], { env }),
      retcon(['tables', '--redis', `redis://127.0.0.1:${await freePort()}`], { env }),
      retcon(['tables', '--data', scratchFolder(), '--postgres', env.RETCON_POSTGRES_URL]),
      retcon(['tables', '--data', scratchFolder(), '--redis', `redis://127.0.0.1:${await freePort()}`]),
      retcon(['tables', '--postgres', '']),
    ];
    expect((await Promise.all(runs.map(({ ended }) => ended))).map(({ stderr }) => stderr)).toEqual(
      [
        '--data names one store, and RETCON_POSTGRES_URL another',
        '--redis names one store',
        '--data names one store, and --postgres another',
        '--data names one store, and --redis another',
        'It is empty',
      ].map((cause) => expect.stringContaining(cause) as string),
    );
  });

  test('a deleted table leaves no row behind', async () => {
    const postgres = await database();
    const store = await open({ postgres });
    await store.create('gone', 'hush', [
      entries(1, 4500),
      { snapshot: { seq: 2, json: '{}' } },
      { picture: { id: 'a', bytes: Buffer.from('x') } },
    ]);
    await store.barCommands('gone', ['late']);
    await store.delete('gone');
    for (const from of ['tables', 'entries', 'snapshots', 'pictures', 'barred'])
      expect(await queryAt(postgres, `SELECT FROM retcon.${from}`), from).toEqual([]);
  });

  test('each failure to start names its cause, and none shows the password', async () => {
    const at = `127.0.0.1:${server.port}`;
    const failures = await Promise.all(
      [
        `retcon:Zzyzx@${at}/postgres`,
        `retcon:Zzyzx@127.0.0.1:${await freePort()}/x`,
        `retcon:Zzyzx/9@${at}`,
        `localhost:77/Zzyzx@${at}`,
        `localhost:77?Zzyzx@${at}`,
        `retcon:a@Zzyzx?b@${at}/x`,
        `retcon:Zzyzx%ff@${at}/x`,
        `retcon@${at}/postgres`,
        `retcon:Zzyzx@${at}/x?ssl_mode=verify-full`,
        `retcon:Zzyzx@${at}/x?sslmode=`,
        `retcon:Zzyzx@${at}/x?sslrootcert=${join(scratchFolder(), 'absent.pem')}`,
      ].map((rest) =>
        open({ postgres: `postgres://${rest}` }).then(String, (error: unknown) =>
          inspect(error, { depth: 9, showHidden: true }),
        ),
      ),
    );
    expect(failures).toEqual(
      [
        /password authentication failed/,
        /Cannot reach PostgreSQL/,
        /must look like/,
        /must look like/,
        /must look like/,
        /must look like/,
        /must look like/,
        /needs a password/,
        /option that is empty or unknown/,
        /option that is empty or unknown/,
        /TLS options cannot be used: .*absent\.pem/,
      ].map((cause) => expect.stringMatching(cause) as string),
    );
    expect(failures.join()).not.toContain('Zzyzx');
  });

  test('G1: killed in the middle of its commits, it has all that was acknowledged', async () => {
    const { store, warnings } = await openLogged({ postgres: await database() });
    const ids = await Promise.all(times(8, () => newTable(store)));
    const acknowledged = ids.map(() => 1);
    const playing = ids.map(async (id, index) => {
      for (let seq = 2; ; seq++) {
        await store.append(id, at(seq - 1), [command(seq, `k${seq}`)]);
        acknowledged[index] = seq;
      }
    });
    const stopped = Promise.allSettled(playing);
    await eventually(() => Math.min(...acknowledged)).toBeGreaterThan(20);
    await server.kill();
    await stopped;
    await server.start();

    for (const [index, id] of ids.entries()) {
      const seq = (acknowledged[index] ?? 0) + 1;
      await insist(store, id, seq);
      expect(await store.read(id, 0, Infinity)).toEqual(entries(1, seq));
    }
    expect(warnings.join()).not.toMatch(/p@ss|p%40ss/);
  });
});

test('G1: nothing is acknowledged or read that the synchronous standby lacks, so a failover loses nothing', async () => {
  const pair = await forThisTest(PostgresPair.start());
  const [store, other] = [await open({ postgres: pair.url }), await open({ postgres: pair.url })];
  const id = await newTable(store);
  await insist(store, id, 2);
  await expect(open({ postgres: pair.standby.url })).rejects.toThrow(/is a standby/);
  expect(await other.head(id)).toEqual(at(2));

  await pair.standby.freeze();
  await expect(store.append(id, at(2), [command(3, 'k3')])).rejects.toThrow(StoreUnavailable);
  expect(await other.head(id)).toEqual(at(2));
  // A primary that has restarted would show the commit that was waiting.
  await pair.primary.restart();
  expect(await pair.primary.query('SELECT FROM retcon.entries WHERE seq = 3')).toHaveLength(1);
  await expect(other.findCommands(id, ['k3'])).rejects.toThrow(StoreUnavailable);

  await pair.losePrimary(0);
  await eventually(() => other.head(id)).toEqual(at(2));
  await insist(store, id, 3);
  expect(await other.read(id, 0, 9)).toEqual(entries(1, 3));
});

test('G1: a commit whose wait for the standby is cancelled is not acknowledged, even when sent again', async () => {
  const server = await forThisTest(startPostgres({ client_min_messages: 'error' }));
  const store = await open({ postgres: server.url });
  const id = await newTable(store);
  await insist(store, id, 2);
  await server.set('synchronous_standby_names', 'absent');
  await eventually(() => store.ready()).toBe(false);
  const cancel = () =>
    server.query("SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE wait_event = 'SyncRep'");
  for (let sendings = 0; sendings < 2; sendings++) {
    let outcome: unknown;
    void store.append(id, at(2), [command(3, 'k3')]).then(
      (result) => (outcome = result),
      (error: unknown) => (outcome = error),
    );
    await eventually(() => cancel().then(() => outcome)).toBeInstanceOf(StoreUnavailable);
  }
});

test('G4: without its Redis, play goes on and nodes start, and Redis never holds a key', async () => {
  const skip = skippingClock();
  const { redis, place } = await forThisTest(startSharedStore('PostgreSQL'));
  const near = await forThisTest(serveHere(place));
  const table = await TestTable.create(near);
  const gm = await table.gm();
  await gm.say('With Redis');
  expect(await redis.command('DBSIZE')).toBe(0);

  await redis.kill();
  const far = await forThisTest(serveHere(place));
  const watcher = await table.spectator(far);
  const seq = await gm.say('Without it');
  skip(LIMITS.headCheckSeconds);
  await watcher.reach(seq);
  expect((await http(far, 'GET', '/readyz')).status).toBe(200);
  await redis.start();
  await eventually(() => redis.command<string[]>('PUBSUB', 'SHARDCHANNELS')).toHaveLength(1);
  await watcher.reach(await gm.say('With it again'));
  expect([gm.heard('refused'), watcher.heard('welcome').length]).toEqual([[], 1]);
});

test("the manual's rules for a Redis user are enough to pass news", async () => {
  const { redis, place } = await forThisTest(startSharedStore('PostgreSQL'));
  await redis.command('ACL', 'SETUSER', 'news', 'on', '>key', ...redisUserRules('PostgreSQL'));
  const limited = { ...place, redis: `redis://news:key@127.0.0.1:${redis.port}` };
  const [{ store, warnings }, other] = [await openLogged(limited), await open(limited)];
  const id = await newTable(store);
  const { heard } = await listen(other, id);
  await insist(store, id, 2);
  await eventually(() => heard).toContainEqual(news(2));
  expect(warnings).toEqual([]);
});

test('backup and restore move a host from SQLite, with every link and picture', async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  const before = await forThisTest(serveHere({ data }));
  const table = await TestTable.create(before);
  const ana = await table.player('Ana');
  const picture = await addPicture(table, png());
  await (await table.gm()).do({ type: 'SetScene', picture });
  const said = await ana.say('Before the move', { id: 'first' });

  const { place } = await forThisTest(startSharedStore('PostgreSQL'));
  expect(await retcon(['backup', folder, '--data', data]).ended).toMatchObject({ code: 0 });
  expect(await retcon(['restore', folder, ...flagsFor(place)]).ended).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('1 table to PostgreSQL') as string,
  });

  const after = await forThisTest(serveHere(place));
  for (const route of ['/links', '/export'])
    expect((await table.get(route, table.tokens.gm, after)).text).toBe((await table.get(route)).text);
  expect(await (await table.connect(ana.token, after)).say('Before the move', { id: 'first' })).toBe(said);
  expect(await fetchPicture(table, picture, ana.token, after)).toEqual(png());
});
