import type { Store, StoreLog } from './store.ts';

export interface StoreOptions {
  /** The folder of the SQLite file. Not used with `redis`. */
  data: string;
  /** A `redis://` or `rediss://` URL: of one server, or of any node of a cluster. */
  redis?: string | undefined;
  allowLossyRedis?: boolean | undefined;
  /** False for the host's commands, which work beside a running server. */
  serving: boolean;
  /** Makes and changes nothing, so it refuses a place that holds no store, and accepts one that is not durable. */
  readOnly?: boolean | undefined;
  log?: StoreLog | undefined;
}

/** Rejects with an error whose message is one line for the host, and never holds a password. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const {
    data,
    redis,
    allowLossyRedis = false,
    serving,
    readOnly = false,
    log = { warn: () => undefined },
  } = options;
  // Each store is loaded on demand: the Redis client alone would double the time to start.
  if (redis) {
    const { openRedisStore } = await import('./redis/store.ts');
    return openRedisStore(redis, { allowLossy: allowLossyRedis, readOnly }, log);
  }
  const { SqliteStore } = await import('./sqlite/store.ts');
  return new SqliteStore(data, { serving, readOnly }, log);
}
