import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { slotOf } from '../../server/stores/redis/slots.ts';
import { StoreUnavailable } from '../../server/stores/store.ts';
import { LIMITS } from '../../shared/limits.ts';
import { hurryingClock } from '../support/clock.ts';
import { startRedis, startRedisCluster, type TestCluster, type TestRedis } from '../support/redis.ts';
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
  ownRedis,
} from './fixtures.ts';
import { insist, news, resumed, twoNodes } from './two-nodes.ts';

async function startSingle() {
  const redis = await startRedis();
  return { url: redis.url, masters: [redis], stop: () => redis.stop() };
}

describe.each([
  ['Redis', startSingle],
  ['Redis Cluster', startRedisCluster],
])('%s', (_name, start) => {
  let redis: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    redis = await start();
  });
  afterAll(() => redis.stop());
  const onEach = (act: (master: TestRedis) => Promise<unknown>) => Promise.all(redis.masters.map(act));

  test('flushed scripts are sent again, unnoticed', async () => {
    const { writer, id } = await twoNodes(redis.url);
    await writer.append(id, at(1), [entry(2)]);
    await onEach((master) => master.command('SCRIPT', 'FLUSH'));
    expect(await writer.append(id, at(2), [entry(3)])).toEqual({ type: 'appended' });
  });

  test('G4: every cut subscription comes back, and says so', async () => {
    const { writer, reader } = await twoNodes(redis.url);
    const ids = await Promise.all(Array.from({ length: 8 }, () => newTable(writer)));
    const listeners = await Promise.all(ids.map((id) => listen(reader, id)));
    const heard = () => listeners.map((listener) => listener.heard);
    await onEach((master) => master.cutSubscriptions());
    await eventually(heard).toEqual(ids.map(() => [resumed]));
    for (const id of ids) await writer.append(id, at(1), [entry(2)]);
    await eventually(heard).toEqual(ids.map(() => [resumed, news(2)]));
  });

  test('G2 G9: while frozen, calls fail in time; a write that landed late is not repeated', async () => {
    const hurry = hurryingClock();
    const { writer, reader, id } = await twoNodes(redis.url);
    const thaw = () => redis.masters.forEach((master) => master.thaw());
    onTestFinished(thaw);
    for (const master of redis.masters) await master.freeze();
    const calls = [writer.append(id, at(1), [command(2, 'k2')]), reader.head(id), listen(writer, id)];
    const failing = Promise.all([
      ...calls.map((call) => expect(call).rejects.toThrow(StoreUnavailable)),
      expect(writer.ready()).resolves.toBe(false),
    ]);
    await hurry(LIMITS.storeSeconds, failing);
    thaw();
    await insist(writer, id, 2);
    await insist(writer, id, 3);
    expect(await reader.read(id, 0, 9)).toEqual(entries(1, 3));
  });

  test('G1 G2 G4: after kill -9 and a restart, entries and command keys are there, and news resumes', async () => {
    const { writer, id, heard, warnings } = await twoNodes(redis.url);
    await insist(writer, id, 2);
    await onEach((master) => master.kill());
    await expect(writer.head(id)).rejects.toThrow(StoreUnavailable);
    expect(await writer.ready()).toBe(false);
    await eventually(() => warnings.map((line) => line.split(': ')[0]).sort()).toEqual(
      redis.masters.map(({ port }) => `Cannot reach Redis at 127.0.0.1:${port}`).sort(),
    );

    await onEach((master) => master.start());
    await eventually(() => heard).toContainEqual(resumed);
    await eventually(() => writer.findCommands(id, ['k2'])).toEqual(new Map([['k2', 2]]));
    await insist(writer, id, 3);
    await eventually(() => heard).toContainEqual(news(3));
  });
});

test('a full Redis writes no part of an append, says so once, is not ready, and still deletes', async () => {
  const redis = await ownRedis();
  const { writer, id, warnings } = await twoNodes(redis.url);
  const other = await newTable(writer);
  const append = () => writer.append(id, at(1), [command(2, 'a'), command(3, 'b')]);
  await redis.command('CONFIG', 'SET', 'maxmemory', '1');
  for (let n = 0; n < 3; n++) {
    expect(await writer.ready()).toBe(false);
    await expect(append()).rejects.toThrow(StoreUnavailable);
  }
  await (await open({ redis: redis.url })).delete(other);
  expect(await writer.tableIds()).toEqual([id]);

  await redis.command('CONFIG', 'SET', 'maxmemory', '0');
  expect(await append()).toEqual({ type: 'appended' });
  expect(await writer.ready()).toBe(true);
  expect(warnings).toEqual([expect.stringContaining('raise its maxmemory'), 'The store works again.']);
});

test.each([
  ['ACL SETUSER default resetchannels', 'ACL SETUSER default &retcon:*', 'add "&retcon:*"'],
  ['ACL SETUSER default -xadd', 'ACL SETUSER default +xadd', 'XADD'],
  ['CONFIG SET min-replicas-to-write 1', 'CONFIG SET min-replicas-to-write 0', 'NOREPLICAS'],
  ['CONFIG SET appendfsync no', 'CONFIG SET appendfsync always', 'can lose acknowledged writes'],
])('after %s, the store is not ready, and says why once', async (harm, cure, words) => {
  const redis = await ownRedis();
  const { store, warnings } = await openLogged({ redis: redis.url });
  await redis.command(...harm.split(' '));
  expect([await store.ready(), await store.ready()]).toEqual([false, false]);
  expect(warnings).toEqual([expect.stringContaining(words)]);
  await redis.command(...cure.split(' '));
  expect(await store.ready()).toBe(true);
});

test('G9: a socket that goes silent for good is replaced', async () => {
  const hurry = hurryingClock();
  const redis = await ownRedis();
  const sockets: Socket[] = [];
  const relay = createServer((near) => {
    const far = connect(redis.port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    relay.close();
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const store = await open({ redis: `redis://127.0.0.1:${(relay.address() as AddressInfo).port}` });
  const id = await newTable(store);

  for (const socket of sockets) socket.unpipe();
  await expect(hurry(LIMITS.storeSeconds, store.head(id))).rejects.toThrow(StoreUnavailable);
  await eventually(() => store.head(id)).toEqual(at(1));
});

test('a deleted table leaves no key, and a node alone at a table publishes no entries', async () => {
  const redis = await ownRedis();
  const { reader, id } = await twoNodes(redis.url);
  await reader.append(id, at(1), [command(2, 'a')]);
  await reader.saveSnapshot(id, { seq: 2, json: '{}' });
  expect(await redis.command('INFO', 'commandstats')).not.toContain('spublish');
  await reader.delete(id);
  expect(new Set(await redis.command<string[]>('KEYS', '*'))).toEqual(
    new Set(['retcon:format', 'retcon:game']),
  );
});

describe('Redis Cluster', () => {
  let cluster: TestCluster;
  beforeAll(async () => {
    cluster = await startRedisCluster();
  });
  afterAll(() => cluster.stop());

  test('tables spread over every master, and all are listed', async () => {
    const store = await open({ redis: cluster.url });
    const ids = Array.from({ length: 20 }, (_, i) => `table${i}`);
    for (const id of ids) await store.create(id, 's', [[entry(1)]]);
    expect(await store.tableIds()).toEqual(expect.arrayContaining(ids));
    for (const master of cluster.masters) expect(await master.command('DBSIZE')).toBeGreaterThan(1);
  });

  test.each(['plain', 'a{tag}b', 'a{}b{c}', '{加奈}', 'a}{b{c}}'])(
    'the key %s has the slot that Redis gives it',
    async (key) => {
      expect(slotOf(key)).toBe(await cluster.masters[0].command('CLUSTER', 'KEYSLOT', key));
    },
  );

  test('G3 G4: play goes on while its slot moves, and news follows it', async () => {
    const { writer, reader, id, heard } = await twoNodes(cluster.url);
    let seq = 1;
    let playing = Promise.resolve();
    // Not awaited: an append waits while the table's keys are on two masters.
    await cluster.moveTable(id, async () => {
      playing = playing.then(() => insist(writer, id, ++seq));
      expect(await reader.secret(id)).toBe('secret');
    });
    await playing;
    await eventually(() => heard).toContainEqual(resumed);
    await insist(writer, id, ++seq);
    await eventually(() => heard).toContainEqual(news(seq));
    expect(await reader.read(id, 0, 99)).toEqual(entries(1, 5));
  });

  test('G1: one lossy master is enough to be refused, by its address', async () => {
    const lossy = cluster.masters[2];
    await lossy.command('CONFIG', 'SET', 'appendfsync', 'no');
    onTestFinished(async () => {
      await lossy.command('CONFIG', 'SET', 'appendfsync', 'always');
    });
    await expect(open({ redis: cluster.url })).rejects.toThrow(`:${lossy.port} can lose acknowledged`);
  });
});
