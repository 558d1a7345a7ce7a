import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { StoreOptions, StoreUse } from '../../server/open-store.ts';
import { LIMITS } from '../../shared/limits.ts';
import { hurryingClock } from '../support/clock.ts';
import { freePort } from '../support/redis.ts';
import { at, eventually, listen, newTable, open, ownRedis, scratchFolder, startChild } from './fixtures.ts';

const PASSWORD = 'hunter2';

/** Why opening is refused, which must be one line with no password in it. */
async function refusal(options: Partial<StoreOptions & StoreUse>): Promise<string> {
  const message = await open(options).then(
    () => 'opened',
    (error: unknown) => (error as Error).message,
  );
  expect(message).not.toMatch(new RegExp(`\n|${PASSWORD}`));
  return message;
}

test.each([
  ['appendonly', 'no', 'yes'],
  ['appendfsync', 'everysec', 'always'],
  ['no-appendfsync-on-rewrite', 'yes', 'no'],
  ['maxmemory-policy', 'allkeys-lru', 'noeviction'],
])('G1: a Redis with %s %s is refused, unless the host opts in', async (name, value, wanted) => {
  const { url } = await ownRedis({ settings: { [name]: value, requirepass: PASSWORD } });
  expect(await refusal({ redis: url })).toMatch(
    new RegExp(`"CONFIG SET ${name} ${wanted}" on the live server.*--allow-lossy-redis`),
  );
  expect(await refusal({ redis: url, allowLossyRedis: true })).toBe('opened');
});

test("G1: the refusal's steps make a Redis durable without emptying it", async () => {
  const file = join(scratchFolder(), 'redis.conf');
  writeFileSync(file, 'appendonly no\n');
  const redis = await ownRedis({ file });
  await redis.command('SET', 'kept', 'by another program');
  await redis.command('SAVE');
  const [, first = '', awaited = ''] =
    /run "(.*?)".* shows (\S+),/.exec(await refusal({ redis: redis.url })) ?? [];
  await redis.command(...first.split(' '));
  await redis.shows(new RegExp(awaited));
  writeFileSync(file, 'appendonly yes\nappendfsync always\n');
  await redis.restart();
  expect(await redis.command('GET', 'kept')).toBe('by another program');
  expect(await refusal({ redis: redis.url })).toBe('opened');
});

test('a store that is only read may be lossy, but must be there', async () => {
  const redis = await ownRedis({ settings: { appendonly: 'no' } });
  expect(await refusal({ redis: redis.url, readOnly: true })).toContain('holds no Retcon data');
  expect(await redis.command('DBSIZE')).toBe(0);
  const id = await newTable(await open({ redis: redis.url, allowLossyRedis: true }));
  expect(await (await open({ redis: redis.url, readOnly: true })).tableIds()).toEqual([id]);
});

test('G1: a Redis that evicts only expiring keys is accepted, as a table has none', async () => {
  const redis = await ownRedis({ settings: { 'maxmemory-policy': 'volatile-lru' } });
  await newTable(await open({ redis: redis.url }));
  expect(await redis.command('INFO', 'keyspace')).toContain('keys=4,expires=0');
});

test('G1: a Redis whose settings cannot be read needs the opt-in', async () => {
  const { url } = await ownRedis({ settings: { 'rename-command': ['CONFIG', 'HIDDEN'] } });
  expect(await refusal({ redis: url })).toMatch(/refuses CONFIG GET.*--allow-lossy-redis/);
  expect(await refusal({ redis: url, allowLossyRedis: true })).toBe('opened');
});

test('a missing or wrong password is named as such', async () => {
  const { port } = await ownRedis({ settings: { requirepass: 'another' } });
  expect(await refusal({ redis: `redis://127.0.0.1:${port}` })).toContain('needs a password');
  expect(await refusal({ redis: `redis://:${PASSWORD}@127.0.0.1:${port}` })).toContain(
    'refused the user name or password',
  );
});

test('G9: a Redis that is absent or frozen is reported, not waited for', async () => {
  const hurry = hurryingClock();
  const port = await freePort();
  expect(await refusal({ redis: `redis://:${PASSWORD}@127.0.0.1:${port}` })).toContain(
    `Cannot reach Redis at 127.0.0.1:${port}: connect ECONNREFUSED`,
  );
  const redis = await ownRedis();
  await redis.freeze();
  expect(await hurry(LIMITS.storeSeconds, refusal({ redis: redis.url }))).toMatch(/^Cannot reach.*no answer/);
});

test.each([
  '127.0.0.1',
  `http://:${PASSWORD}@127.0.0.1`,
  `redis://:${PASSWORD}/@127.0.0.1`,
  `redis://:${PASSWORD}%@127.0.0.1`,
])('the URL %s is refused with the form to use', async (redis) => {
  expect(await refusal({ redis })).toContain('must look like redis://');
});

test('options in the URL are refused, not ignored', async () => {
  for (const query of ['?db=2', `/1?password=${PASSWORD}`])
    expect(await refusal({ redis: `redis://127.0.0.1:${await freePort()}${query}` })).toContain(
      'redis://host:6379/2',
    );
});

test('a replica whose master is away is named as such', async () => {
  const port = await freePort();
  const { url } = await ownRedis({ settings: { replicaof: ['127.0.0.1', `${port}`] } });
  expect(await refusal({ redis: url })).toContain(`is a replica. Cannot reach Redis at 127.0.0.1:${port}`);
});

test('a Sentinel is named as such', async () => {
  const file = join(scratchFolder(), 'sentinel.conf');
  writeFileSync(file, '');
  const { url } = await ownRedis({ file, settings: { sentinel: [] } });
  for (const redis of [url, `${url}/2`]) expect(await refusal({ redis })).toContain('is a Sentinel');
});

test('a user who may not run INFO is told that, and not that Redis is away', async () => {
  const redis = await ownRedis();
  await redis.command('ACL', 'SETUSER', 'default', '-info');
  expect(await refusal({ redis: redis.url })).toMatch(/^Redis at \S+ denies this user.*'info'/);
});

test('data from a newer version is refused untouched', async () => {
  const redis = await ownRedis();
  await redis.command('SET', 'retcon:format', '2');
  expect(await refusal({ redis: redis.url })).toContain('newer Retcon (format 2;');
  expect([await redis.command('DBSIZE'), await redis.command('GET', 'retcon:format')]).toEqual([1, '2']);
});

test('the same table id in two databases of one Redis is two tables, with separate news', async () => {
  const { url } = await ownRedis();
  const [a, b, copy] = [
    await open({ redis: url }),
    await open({ redis: url }),
    await open({ redis: `${url}/1` }),
  ];
  const id = await newTable(a);
  const { heard } = await listen(b, id);
  expect(await copy.head(id)).toBeNull();
  await copy.delete(id);
  await copy.close();
  a.announce(id, 'last');
  await eventually(() => heard).toEqual([{ type: 'note', json: 'last' }]);
  expect(await a.head(id)).toEqual(at(1));
});

test('rediss:// works with a trusted certificate only; a node killed in mid-import leaves a draft that expires', async () => {
  const folder = scratchFolder();
  const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync(process.env.OPENSSL ?? 'openssl', [...request.split(' '), '-out', cert, '-keyout', key], {
    stdio: 'pipe',
  });
  const port = await freePort();
  const tls = { 'tls-port': `${port}`, 'tls-cert-file': cert, 'tls-key-file': key, 'tls-auth-clients': 'no' };
  const redis = await ownRedis({ settings: { ...tls, requirepass: PASSWORD } });
  const url = `rediss://:${PASSWORD}@127.0.0.1:${port}`;

  expect(await refusal({ redis: url })).toMatch(/self.signed certificate/);
  const seq = await (await startChild({ redis: url }, { NODE_EXTRA_CA_CERTS: cert })).kill();
  const store = await open({ redis: redis.url });
  expect((await store.head('played'))?.seq).toBeGreaterThanOrEqual(seq);
  expect(await store.tableIds()).toEqual(['played']);
  const [draft = ''] = await redis.command<string[]>('KEYS', '*unfinished*');
  expect(await redis.command('TTL', draft)).toBeGreaterThan(0);
});
