import { openWithHealth, StoreHealth } from '../health.ts';
import { joinStore } from '../join.ts';
import type { Broadcast, Store, Warnings } from '../store.ts';
import { parseTarget } from './address.ts';
import { RedisBroadcast } from './broadcast.ts';
import { checkFormat, FORMAT, FORMAT_KEY } from './checks.ts';
import { Connection } from './connection.ts';
import { keyOf, RedisLog } from './log.ts';

async function connected<Opened>(redis: Connection, finish: () => Promise<Opened> | Opened): Promise<Opened> {
  try {
    await redis.open();
    return await finish();
  } catch (error) {
    await redis.close();
    throw error;
  }
}

/** Redis as both the log and the broadcast, over one connection. */
export function openRedisStore(
  url: string,
  { allowLossy, readOnly }: { allowLossy: boolean; readOnly: boolean },
  warnings: Warnings,
): Promise<Store> {
  const target = parseTarget(url);
  // Channels span a server's databases, where a copy of the same table could be heard by mistake.
  const channelOf = (tableId: string) => keyOf(tableId, `news:${target.database}`);
  return openWithHealth(warnings, (health) => {
    const redis = new Connection(
      target,
      { mustBeDurable: !allowLossy && !readOnly, awaitsReplicas: !readOnly },
      health,
    );
    return connected(redis, async () => {
      let format = await redis.sendUnconfirmed<string | null>(FORMAT_KEY, ['GET', FORMAT_KEY]);
      if (format === null && !readOnly) {
        format = FORMAT;
        await redis.sendUnconfirmed(FORMAT_KEY, ['SET', FORMAT_KEY, format, 'NX']);
      }
      checkFormat(format, target);
      return joinStore(new RedisLog(redis, health, channelOf), new RedisBroadcast(target, redis, channelOf));
    });
  });
}

/** Redis as the broadcast alone, which stores nothing in it. `logId` keeps apart the news of logs that share it. */
export function openRedisBroadcast(url: string, logId: string, warnings: Warnings): Promise<Broadcast> {
  const target = parseTarget(url);
  const channelOf = (tableId: string) => keyOf(tableId, `news:${target.database}:${logId}`);
  const open = (health: StoreHealth) => {
    const redis = new Connection(target, { mustBeDurable: false, awaitsReplicas: false }, health);
    return connected(redis, () => new RedisBroadcast(target, redis, channelOf, health));
  };
  return openWithHealth(warnings, open, 'Redis');
}
