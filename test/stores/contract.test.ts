import { afterAll, beforeAll, describe } from 'vitest';
import { startPooler, type TestPooler } from '../support/pooler.ts';
import { queryAt } from '../support/postgres.ts';
import { startRedis, startRedisCluster } from '../support/redis.ts';
import { startSharedStore } from '../support/shared-stores.ts';
import { sharedContract, storeContract } from './contract.ts';
import { open, scratchFolder } from './fixtures.ts';

describe('SQLite', () => {
  storeContract(() => {
    const data = scratchFolder();
    return () => open({ data });
  });
});

describe.each([
  ['Redis', startRedis],
  ['Redis Cluster', startRedisCluster],
])('%s', (_name, start) => {
  let redis: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    redis = await start({ settings: { requirepass: 'p@ss/word' } });
  });
  afterAll(() => redis.stop());

  const connect = () => open({ redis: redis.url });
  storeContract(() => connect);
  sharedContract(connect);
});

describe('PostgreSQL', () => {
  let store: Awaited<ReturnType<typeof startSharedStore>>;
  let pooler: TestPooler;
  beforeAll(async () => {
    store = await startSharedStore('PostgreSQL');
    pooler = await startPooler(store.log.url);
    await queryAt(store.log.url, 'CREATE DATABASE pooled');
  });
  afterAll(() => Promise.all([pooler.stop(), store.stop()]));

  describe.each([
    ['directly', () => open(store.place)],
    [
      'through PgBouncer in transaction mode',
      () => open({ ...store.place, postgres: pooler.url.replace(/postgres$/, 'pooled') }),
    ],
  ])('%s', (_way, connect) => {
    storeContract(() => connect);
    sharedContract(connect);
  });
});
