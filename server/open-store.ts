import { joinStore } from './stores/join.ts';
import { keepingRoom } from './stores/room.ts';
import type { Store, Warnings } from './stores/store.ts';

export interface StoreOptions {
  /** The folder of the SQLite file. Not used with `redis` or `postgres`. */
  data: string;
  /** A `redis://` or `rediss://` URL: of one server, or of any node of a cluster. */
  redis?: string | undefined;
  /** A `postgres://` URL. PostgreSQL then holds the log, and any `redis` only carries the news. */
  postgres?: string | undefined;
  allowLossyRedis?: boolean | undefined;
  /** False for the host's commands, which work beside a running server. */
  serving: boolean;
  /** Makes and changes nothing, so it refuses a place that holds no store, and accepts one that is not durable. */
  readOnly?: boolean | undefined;
  /** In bytes. A server takes no new table or picture near it, or near the end of the store's own space. */
  storeSize?: number | undefined;
  log?: Warnings | undefined;
}

/** Rejects with an error whose message is one line for the host, and never holds a password. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const { serving, storeSize = Infinity, log = { warn: () => undefined } } = options;
  const store = await openNamed(options, log);
  return serving ? keepingRoom(store, storeSize, log) : store;
}

async function openNamed(options: StoreOptions, log: Warnings): Promise<Store> {
  const { data, redis, postgres, allowLossyRedis = false, serving, readOnly = false } = options;
  // Each store is loaded on demand: the Redis client alone would double the time to start.
  if (postgres) {
    const { openPostgresLog } = await import('./stores/postgres/log.ts');
    const opened = await openPostgresLog(postgres, { serving, readOnly }, log);
    if (!redis || readOnly) return joinStore(opened);
    try {
      const { openRedisBroadcast } = await import('./stores/redis/open.ts');
      return joinStore(opened, await openRedisBroadcast(redis, opened.id, log));
    } catch (error) {
      await opened.close();
      throw error;
    }
  }
  if (redis) {
    const { openRedisStore } = await import('./stores/redis/open.ts');
    return openRedisStore(redis, { allowLossy: allowLossyRedis, readOnly, serving }, log);
  }
  const { SqliteLog } = await import('./stores/sqlite/log.ts');
  return joinStore(new SqliteLog(data, { serving, readOnly }, log));
}
