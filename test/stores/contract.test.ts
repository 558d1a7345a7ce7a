import { afterAll, beforeAll, describe } from 'vitest';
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
  beforeAll(async () => {
    store = await startSharedStore('PostgreSQL');
  });
  afterAll(() => store.stop());

  const connect = () => open(store.place);
  storeContract(() => connect);
  sharedContract(connect);
});
