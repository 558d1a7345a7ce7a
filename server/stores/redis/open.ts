import type { Role } from '../deadlines.ts';
import { openWithHealth, StoreHealth } from '../health.ts';
import { joinStore } from '../join.ts';
import type { Broadcast, JoinedStore, Warnings } from '../store.ts';
import { parseTarget } from './address.ts';
import { RedisBroadcast } from './broadcast.ts';
import { checkFormat, FORMAT, FORMAT_KEY } from './checks.ts';
import { Connection } from './connection.ts';
import { Away } from './explain.ts';
import { GAME_KEY, keyOf, RedisLog } from './log.ts';

/** Redis as both the log and the broadcast, over one connection. */
export function openRedisStore(
  url: string,
  { allowLossy, readOnly, serving }: Role & { allowLossy: boolean },
  warnings: Warnings,
): Promise<JoinedStore> {
  const target = parseTarget(url);
  // Channels span a server's databases, where a copy of the same table could be heard by mistake.
  const channelOf = (tableId: string) => keyOf(tableId, `news:${target.database}`);
  return openWithHealth(warnings, async (health) => {
    const redis = new Connection(
      target,
      { mustBeDurable: !allowLossy && !readOnly, awaitsReplicas: !readOnly, serving },
      health,
    );
    try {
      await redis.open();
      let format = await redis.sendUnconfirmed<string | null>(FORMAT_KEY, ['GET', FORMAT_KEY]);
      if (format === null && !readOnly) {
        format = FORMAT;
        await redis.sendUnconfirmed(FORMAT_KEY, ['SET', FORMAT_KEY, format, 'NX']);
      }
      checkFormat(format, target);
      const gameName = await redis.sendUnconfirmed<string | null>(GAME_KEY, ['GET', GAME_KEY]);
      return joinStore(
        new RedisLog(redis, health, channelOf, gameName),
        new RedisBroadcast(target, redis, channelOf),
      );
    } catch (error) {
      await redis.close();
      throw error;
    }
  });
}

/** Redis as the broadcast alone, which stores nothing in it. `logId` keeps apart the news of logs that share it. */
export function openRedisBroadcast(url: string, logId: string, warnings: Warnings): Promise<Broadcast> {
  const target = parseTarget(url);
  const channelOf = (tableId: string) => keyOf(tableId, `news:${target.database}:${logId}`);
  const open = async (health: StoreHealth) => {
    // News is small, and not worth a long wait even to the host's commands.
    const redis = new Connection(
      target,
      { mustBeDurable: false, awaitsReplicas: false, serving: true },
      health,
    );
    try {
      await redis.open();
    } catch (error) {
      // Play needs no Redis, so a node starts while it is away. One that refuses us is a mistake in the URL.
      if (!(error instanceof Away)) {
        await redis.close();
        throw error;
      }
    }
    return new RedisBroadcast(target, redis, channelOf, health);
  };
  return openWithHealth(warnings, open, 'Redis');
}
