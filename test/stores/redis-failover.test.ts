import { expect, test } from 'vitest';
import { StoreUnavailable } from '../../server/stores/store.ts';
import { LIMITS } from '../../shared/limits.ts';
import { forThisTest } from '../server/fixtures.ts';
import { skippingClock } from '../support/clock.ts';
import { type RedisOptions, startRedisCluster, startReplica } from '../support/redis.ts';
import {
  at,
  command,
  entries,
  entry,
  eventually,
  listen,
  open,
  ownRedis,
  redisUserRules,
} from './fixtures.ts';
import { insist, news, resumed, twoNodes } from './two-nodes.ts';

/** The replica is attached while the nodes run, so they cannot have counted it at their start. */
async function replicated(options?: RedisOptions) {
  const master = await ownRedis();
  const nodes = await twoNodes(master.url);
  const replica = await forThisTest(startReplica(master, options));
  await insist(nodes.writer, nodes.id, 2);
  return { master, replica, ...nodes };
}

test('G1: no one hears of an entry that the replica lacks, by an answer, a retry, a read or the news', async () => {
  const { master, replica, writer, reader, id, heard, warnings } = await replicated();
  await replica.freeze();
  const append = () => writer.append(id, at(2), [command(3, 'k3')]);
  await expect(append()).rejects.toThrow(StoreUnavailable);
  const asks = [append(), reader.head(id), reader.read(id, 0, 9), reader.findCommands(id, ['k3'])];
  await Promise.all([
    ...asks.map((ask) => expect(ask).rejects.toThrow(StoreUnavailable)),
    expect(writer.ready()).resolves.toBe(false),
  ]);
  expect(heard).not.toContainEqual(news(3));
  expect(warnings.filter((line) => line.includes('is not confirming writes'))).toHaveLength(1);
  // A node still starts, and a backup still reads.
  await open({ redis: master.url });
  expect(await (await open({ redis: master.url, readOnly: true })).head(id)).toEqual(at(3));

  replica.thaw();
  await eventually(append).toEqual({ type: 'repeated', seqs: new Map([['k3', 3]]) });
  await master.kill();
  await replica.command('REPLICAOF', 'NO', 'ONE');
  expect(await (await open({ redis: replica.url })).read(id, 0, 9)).toEqual(entries(1, 3));
});

test('G1: a replica that is cut off is waited for a while, and then the host is told that it is not', async () => {
  const skip = skippingClock();
  const { replica, writer, id, warnings } = await replicated();
  await replica.kill();
  await expect(writer.append(id, at(2), [command(3, 'k3')])).rejects.toThrow(StoreUnavailable);
  skip(LIMITS.replicaSeconds);
  await insist(writer, id, 3);
  expect(warnings).toContainEqual(expect.stringContaining('has lost a replica'));
});

test('G4: after FAILOVER, nodes move to the new master with their news, and new ones find it', async () => {
  const { master, replica, writer, reader, id, heard } = await replicated();
  await listen(writer, id);
  await master.command('FAILOVER');
  await master.replicates(replica);
  await insist(writer, id, 3);
  await eventually(() => reader.head(id)).toEqual(at(3));
  await eventually(() => heard).toContainEqual(resumed);
  await insist(writer, id, 4);
  await eventually(() => heard).toContainEqual(news(4));
  expect(await (await open({ redis: master.url })).append(id, at(4), [entry(5)])).toEqual({
    type: 'appended',
  });

  await master.kill();
  await replica.restart();
  await eventually(() => writer.head(id)).toEqual(at(5));
});

test('G1: a promoted replica that keeps nothing on disk gets no write until it does', async () => {
  const { master, replica, writer, id, warnings } = await replicated({ settings: { appendonly: 'no' } });
  await master.command('FAILOVER');
  await master.replicates(replica);
  for (let n = 0; n < 3; n++)
    await expect(writer.append(id, at(2), [entry(3)])).rejects.toThrow(StoreUnavailable);
  expect(await writer.ready()).toBe(false);
  expect(await replica.command('XLEN', `retcon:{table:${id}}:log`)).toBe(2);
  expect(warnings.filter((line) => line.includes(`:${replica.port} can lose`))).toHaveLength(1);
  await replica.command('CONFIG', 'SET', 'appendonly', 'yes');
  await insist(writer, id, 3);
});

test("G1: in a cluster a lagging replica holds up only its master's tables, and the URL's node can be lost", async () => {
  const cluster = await forThisTest(startRedisCluster());
  const [first] = cluster.masters;
  const replica = await cluster.addReplica();
  const store = await open({ redis: cluster.url });
  const ids = Array.from({ length: 9 }, (_, n) => `table${n}`);
  for (const id of ids)
    await eventually(() => store.create(id, 's', [[entry(1)]], { replace: true })).toBeUndefined();
  const onFirst = await first.command<string[]>('KEYS', '*:meta');

  await replica.freeze();
  const appends = await Promise.allSettled(ids.map((id) => store.append(id, at(1), [command(2, 'k2')])));
  const heldUp = ids.filter((_, n) => appends[n]?.status === 'rejected');
  expect(heldUp.map((id) => `retcon:{table:${id}}:meta`).sort()).toEqual(onFirst.sort());
  expect(heldUp).not.toEqual([]);
  replica.thaw();
  for (const id of ids) await insist(store, id, 2);

  await first.freeze();
  await replica.command('CLUSTER', 'FAILOVER', 'TAKEOVER');
  for (const id of ids) await insist(store, id, 3);
  await eventually(() => store.ready()).toBe(true);
  expect((await store.tableIds()).sort()).toEqual(ids);
});

test("the manual's rules for a Redis user are enough, with a replica too", async () => {
  const { master } = await replicated();
  const rules = redisUserRules('Redis alone');
  await master.command('ACL', 'SETUSER', 'table', 'on', '>key', ...rules);
  const { writer, id, heard, warnings } = await twoNodes(`redis://table:key@127.0.0.1:${master.port}`);
  await insist(writer, id, 2);
  await eventually(() => heard).toContainEqual(news(2));
  await eventually(() => writer.ready()).toBe(true);
  await eventually(() => writer.tableIds()).toContain(id);
  expect(warnings.filter((line) => line.includes('NOPERM'))).toEqual([]);
});
