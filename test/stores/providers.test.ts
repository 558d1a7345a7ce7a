import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { UPGRADES } from '../../server/stores/postgres/schema.ts';
import { LIMITS } from '../../shared/limits.ts';
import { backUpFrom, restoreTo } from '../backup/fixtures.ts';
import { forThisTest, times } from '../server/fixtures.ts';
import { http, TestTable } from '../support/client.ts';
import { addPicture, fetchPicture, png } from '../support/pictures.ts';
import { queryAt, startPostgres, TestPostgres } from '../support/postgres.ts';
import { freePort } from '../support/redis.ts';
import { retcon, serveHere, type Place } from '../support/server.ts';
import { startSlowLine } from '../support/slow-line.ts';
import {
  at,
  entries,
  entry,
  eventually,
  newTable,
  open,
  openLogged,
  ownRedis,
  scratchFolder,
} from './fixtures.ts';

let server: TestPostgres;
beforeAll(async () => {
  server = await startPostgres();
});
afterAll(() => server.stop());

describe('with a certificate from a private authority', () => {
  let certificate: string;
  let url: string;
  beforeAll(async () => {
    certificate = join(server.dir, 'server.crt');
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
    const pem = execFileSync(process.env.OPENSSL ?? 'openssl', [...request.split(' '), '-keyout', '-'], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    server.give('server.key', pem);
    server.give('server.crt', pem.slice(pem.indexOf('-----BEGIN CERTIFICATE')));
    url = (await server.database('secure')).replace('127.0.0.1', 'localhost');
    const rules = readFileSync(join(server.dir, 'pg_hba.conf'), 'utf8');
    server.give('pg_hba.conf', `hostnossl secure all all reject\n${rules}`);
    await server.set('ssl', 'on');
    await server.restart();
  });

  test.each([
    'sslmode=require&channel_binding=require',
    'channel_binding=require',
    'sslmode=verify-full&sslrootcert=system',
    'sslrootcert=system',
    'sslmode=require&pgbouncer=true&supa=base-pooler.x&connect_timeout=15',
  ])('?%s checks it, and says how to trust it', async (options) => {
    await expect(open({ postgres: `${url}?${options}` })).rejects.toThrow(
      /self.signed certificate.*sslrootcert=FILE.*no-verify/,
    );
  });

  test('each remedy works', async () => {
    const byAddress = url.replace('localhost', '127.0.0.1');
    const trusting = `sslrootcert=${certificate}`;
    await expect(open({ postgres: url })).rejects.toThrow(/add sslmode=verify-full/);
    await expect(open({ postgres: `${byAddress}?${trusting}` })).rejects.toThrow(/sslmode=verify-ca/);
    for (const postgres of [
      `${url}?sslmode=require&channel_binding=require&pgbouncer=true&connect_timeout=15&${trusting}`,
      `${byAddress}?sslmode=verify-ca&${trusting}`,
      `${url}?sslmode=no-verify`,
    ])
      await newTable(await open({ postgres }));
  });

  test('sslrootcert=system trusts what Node does, and nothing is printed', async () => {
    await open({ postgres: `${url}?sslmode=no-verify` });
    const run = retcon(['tables', '--postgres', `${url}?sslmode=require&sslrootcert=system`], {
      env: { NODE_EXTRA_CA_CERTS: certificate },
    });
    expect(await run.ended).toMatchObject({ code: 0, stderr: '' });
  });
});

test('a command whose URL is refused, or whose server never answers, ends with a failure', async () => {
  const frozen = await ownRedis();
  await frozen.freeze();
  const runs = [
    `${server.url}?ssl_mode=require`,
    `${server.url}?connect_timeout=soon`,
    `postgres://retcon@127.0.0.1:${frozen.port}/x?connect_timeout=1`,
  ].map((url) => retcon(['backup', scratchFolder(), '--postgres', url]).ended);
  expect(await Promise.all(runs)).toMatchObject(
    [/option that is empty or unknown/, /whole number of seconds/, /Cannot reach.*timeout/].map((cause) => ({
      code: 1,
      stderr: expect.stringMatching(cause) as string,
    })),
  );
});

test('a database of the first format is read as it is, and upgraded whole, even with every table published', async () => {
  const postgres = await server.database('released');
  const { id, json } = entry(1);
  await queryAt(
    postgres,
    `CREATE SCHEMA retcon; ${UPGRADES[0] ?? ''}; UPDATE retcon.format SET version = 1;
     INSERT INTO retcon.tables (id, secret) VALUES ('old', 'secret');
     INSERT INTO retcon.entries VALUES (1, 1, '${id}', NULL, '${json}');
     CREATE PUBLICATION everything FOR ALL TABLES`,
  );
  const reader = await open({ postgres, serving: false, readOnly: true });
  expect(await reader.read('old', 0, 9)).toEqual(entries(1, 1));
  expect(await queryAt(postgres, 'SELECT version FROM retcon.format')).toEqual([{ version: 1 }]);

  const store = await open({ postgres });
  await store.append('old', at(1), [entry(2)]);
  await store.delete(await newTable(store));
  expect([await store.ready(), await store.read('old', 0, 9)]).toEqual([true, entries(1, 2)]);
  const keyless = `SELECT tablename FROM pg_tables WHERE schemaname = 'retcon' AND NOT EXISTS
    (SELECT FROM pg_index WHERE indisprimary AND indrelid = ('retcon.' || tablename)::regclass)`;
  expect(await queryAt(postgres, keyless)).toEqual([]);
});

test('a role with three connections plays through a crowd of reads, shares them, and is not ready with none', async () => {
  await server.query("CREATE ROLE few LOGIN PASSWORD 'few' CONNECTION LIMIT 3");
  const postgres = (await server.database('few', 'OWNER few')).replace(/retcon:.*@/, 'few:few@');
  const { store, warnings } = await openLogged({ postgres });
  const id = await newTable(store, 200);
  const crowd = () => Promise.all(times(60, () => store.read(id, 0, 200)));
  await crowd();
  for (let seq = 201; seq < 205; seq++) {
    const [, result] = await Promise.all([crowd(), store.append(id, at(seq - 1), [entry(seq)])]);
    expect(result).toEqual({ type: 'appended' });
  }
  expect([await store.ready(), warnings]).toEqual([true, []]);

  const backup = await open({ postgres, serving: false, readOnly: true });
  expect(await backup.tableIds()).toEqual([id]);

  await server.query('ALTER ROLE few CONNECTION LIMIT 0');
  await server.query("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = 'few'");
  await eventually(async () => [await store.ready(), warnings.join()]).toEqual([
    false,
    expect.stringContaining('Allow it more connections'),
  ]);
});

// Neon's storage is a synchronous standby named walproposer. A real standby of that name stands in for it.
test('a server whose commits are kept as Neon keeps them may have fsync off, and is left to sleep', async () => {
  const neon = await forThisTest(startPostgres({ fsync: 'off', cluster_name: 'walproposer' }));
  await expect(open({ postgres: neon.url })).rejects.toThrow('Set fsync = on');
  const storage = await forThisTest(Promise.resolve(new TestPostgres(await freePort())));
  await storage.follow(neon);
  await neon.set('synchronous_standby_names', 'walproposer');
  await eventually(() => open({ postgres: neon.url, serving: false })).toBeDefined();

  const node = await forThisTest(serveHere({ postgres: neon.url }));
  const readiness = async () => (await http(node, 'GET', '/readyz')).status;
  const table = await TestTable.create(node);
  const connections = () => neon.query("SELECT FROM pg_stat_activity WHERE application_name = 'retcon'");
  await eventually(async () => [await readiness(), await connections()]).toEqual([200, []]);

  await (await table.gm()).say('Awake again');
  await neon.kill();
  await eventually(readiness).toBe(503);
});

test.for(['postgres', 'redis'] as const)(
  'backup and restore take a large picture over a line that is too slow for play: %s',
  async (kind) => {
    const direct = kind === 'redis' ? (await ownRedis()).url : await server.database('far');
    // Even unencoded, the picture takes longer than play's deadline.
    const line = await forThisTest(
      startSlowLine(direct, (0.9 * 8 * LIMITS.pictureBytes) / LIMITS.storeSeconds),
    );
    const place: Place = { [kind]: line.url };
    const node = await forThisTest(serveHere({ [kind]: direct }));
    const [table, bytes] = [await TestTable.create(node), png('x'.repeat(LIMITS.pictureBytes - 200))];
    const picture = await addPicture(table, bytes);

    const folder = scratchFolder();
    expect(await backUpFrom(place, folder)).toMatchObject({ damage: [], tables: [{ id: table.id }] });
    await node.store.removePicture(table.id, picture);
    await restoreTo(place, folder, { overwrite: true });
    expect(bytes.equals((await fetchPicture(table, picture)) as Buffer)).toBe(true);
  },
);

test('a node starts and plays while its Redis is a replica of a dead master, and passes news once it is promoted', async () => {
  const redis = await ownRedis({ settings: { replicaof: ['127.0.0.1', `${await freePort()}`] } });
  const node = await forThisTest(serveHere({ postgres: await server.database('news'), redis: redis.url }));
  await (await (await TestTable.create(node)).gm()).say('Without news');
  await eventually(() => node.logs.join()).toContain('is a replica. Cannot reach Redis');
  await redis.command('REPLICAOF', 'NO', 'ONE');
  await eventually(() => redis.command<string[]>('PUBSUB', 'SHARDCHANNELS')).toHaveLength(1);
});
