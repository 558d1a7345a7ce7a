import { nanoid } from 'nanoid';
import { StoreHealth } from '../health.ts';
import type { Broadcast, News } from '../store.ts';
import type { Target } from './address.ts';
import type { Connection } from './connection.ts';
import { encodeNews } from './news.ts';
import { Subscriptions } from './subscriptions.ts';

/** A sharded channel for each table. Closing it closes its connection. */
export class RedisBroadcast implements Broadcast {
  readonly #name = nanoid();
  readonly #subscriptions: Subscriptions;

  /** With a `health` of its own, this Redis holds no log, and so play goes on while it is away. */
  constructor(
    target: Target,
    private readonly redis: Connection,
    private readonly channelOf: (tableId: string) => string,
    private readonly health?: StoreHealth,
  ) {
    this.#subscriptions = new Subscriptions(target, redis, this.#name);
  }

  subscribe(tableId: string, hear: (news: News) => void) {
    return this.#subscriptions.add(this.channelOf(tableId), hear, this.health !== undefined);
  }

  publish(tableId: string, news: News, listeners?: number): void {
    const channel = this.channelOf(tableId);
    // With no other listener there is no need, as a node that subscribes later then reads the log.
    if (listeners === Number(this.#subscriptions.isListening(channel))) return;
    this.redis
      .sendUnconfirmed(channel, ['SPUBLISH', channel, encodeNews(this.#name, news)])
      .catch(() => undefined);
  }

  /** A publish would never notice that its Redis has gone silent, or is a replica now. */
  check(): void {
    void this.health?.passes(async () => {
      if (this.redis.spareKeys.length === 0) await this.redis.findMasters();
      await Promise.all(this.redis.spareKeys.map((key) => this.redis.send(key, ['PING'])));
    });
  }

  close(): Promise<void> {
    this.#subscriptions.close();
    return this.redis.close();
  }
}
