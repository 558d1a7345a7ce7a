import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { StoreOptions } from '../../server/stores/open.ts';
import { freePort } from '../support/redis.ts';
import { at, eventually, listen, newTable, open, ownRedis, scratchFolder, startChild } from './fixtures.ts';

const PASSWORD = 'hunter2';

/** Why opening is refused, which must be one line with no password in it. */
async function refusal(options: Partial<StoreOptions>): Promise<string> {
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
  expect(await refusal({ redis: url })).toContain(
    `set "${name} ${wanted}", or accept the risk with --allow-lossy-redis`,
  );
  expect(await refusal({ redis: url, allowLossyRedis: true })).toBe('opened');
});

test('G1: a Redis that evicts only expiring keys is accepted, as a table has none', async () => {
  const redis = await ownRedis({ settings: { 'maxmemory-policy': 'volatile-lru' } });
  await newTable(await open({ redis: redis.url }));
  expect(await redis.command('INFO', 'keyspace')).toContain('keys=3,expires=0');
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
  const port = await freePort();
  expect(await refusal({ redis: `redis://:${PASSWORD}@127.0.0.1:${port}` })).toContain(
    `Cannot reach Redis at 127.0.0.1:${port}: connect ECONNREFUSED`,
  );
  const redis = await ownRedis();
  redis.freeze();
  expect(await refusal({ redis: redis.url })).toMatch(/^Cannot reach.*no answer/);
});

test.each([
  '127.0.0.1',
  `http://:${PASSWORD}@127.0.0.1`,
  `redis://:${PASSWORD}/@127.0.0.1`,
  `redis://:${PASSWORD}%@127.0.0.1`,
])('the URL %s is refused with the form to use', async (redis) => {
  expect(await refusal({ redis })).toContain('must look like redis://');
});

test('a replica is refused', async () => {
  const master = await ownRedis();
  const { url } = await ownRedis({ settings: { replicaof: ['127.0.0.1', `${master.port}`] } });
  expect(await refusal({ redis: url })).toContain('is a replica');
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
