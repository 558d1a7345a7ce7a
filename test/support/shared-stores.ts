import { startPostgres } from './postgres.ts';
import { startRedis } from './redis.ts';

export const SHARED_STORES = ['Redis', 'PostgreSQL'] as const;
export type SharedStore = (typeof SHARED_STORES)[number];

/** What a Redis that only carries news is set to. A log would refuse it. */
export const FORGETFUL = { settings: { appendonly: 'no', 'maxmemory-policy': 'allkeys-lru' } };

/** The servers of a store that nodes share. `log` is the one that keeps the tables, and `redis` carries the news. */
export async function startSharedStore(kind: SharedStore) {
  const [redis, postgres] = await Promise.all([
    startRedis(kind === 'Redis' ? {} : FORGETFUL),
    kind === 'Redis' ? undefined : startPostgres(),
  ]);
  return {
    redis,
    log: postgres ?? redis,
    place: { redis: redis.url, postgres: postgres?.url },
    async stop() {
      await Promise.all([redis.stop(), postgres?.stop()]);
    },
  };
}
