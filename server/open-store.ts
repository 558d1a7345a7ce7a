import { FIRST_GAME, type RuleSet } from '../shared/engine/model/rule-set.ts';
import { joinStore } from './stores/join.ts';
import { forOneGame } from './stores/one-game.ts';
import { withPicturePieces } from './stores/picture-pieces.ts';
import { keepingRoom } from './stores/room.ts';
import type { JoinedStore, Store, Warnings } from './stores/store.ts';
import { codeVersionOf } from './package/code-version.ts';

export interface GameOptions {
  game: RuleSet;
  /** The folder of the game's code. With it, snapshots outlast the process for as long as that code is unchanged. */
  gameFolder?: string | undefined;
}

export interface StoreOptions extends GameOptions {
  /** The folder of the SQLite file, by default `./data`. Not used with `redis` or `postgres`. */
  data?: string | undefined;
  /** A `redis://` or `rediss://` URL: of one server, or of any node of a cluster. */
  redis?: string | undefined;
  /** A `postgres://` URL. PostgreSQL then holds the log, and any `redis` only carries the news. */
  postgres?: string | undefined;
  allowLossyRedis?: boolean | undefined;
  /** In bytes. A server takes no new table or picture near it, or near the end of the store's own space. */
  storeSize?: number | undefined;
}

export interface StoreUse {
  /** False for the host's commands, which work beside a running server. */
  serving: boolean;
  /** Makes and changes nothing, so it refuses a place that holds no store, and accepts one that is not durable. */
  readOnly?: boolean | undefined;
  log?: Warnings | undefined;
}

/** Rejects with an error whose message is one line for the host, and never holds a password. */
export async function openStore(options: StoreOptions & StoreUse): Promise<Store> {
  const { game, gameFolder, serving, storeSize = Infinity, log = { warn: () => undefined } } = options;
  const codeVersion = codeVersionOf(gameFolder);
  if (game.name !== FIRST_GAME && !options.readOnly) {
    // Opening upgrades a store, after which the older Retcon that it may belong to could not.
    const found = await openNamed({ ...options, serving: false, readOnly: true }, log).catch(() => undefined);
    if (found) await forOneGame(found, game, codeVersion).finally(() => found.close());
  }
  const joined = await openNamed(options, log);
  try {
    const store = await forOneGame(withPicturePieces(joined), game, codeVersion);
    return serving ? keepingRoom(store, storeSize, log) : store;
  } catch (error) {
    await joined.close();
    throw error;
  }
}

async function openNamed(options: StoreOptions & StoreUse, log: Warnings): Promise<JoinedStore> {
  const { data = './data', redis, postgres, allowLossyRedis = false, serving, readOnly = false } = options;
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
