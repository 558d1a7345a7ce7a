import type { News } from '../store.ts';
import { type Address, type Client, nameOf, newClient, redirectIn, type Target } from './address.ts';
import type { Connection } from './connection.ts';
import { decodeNews } from './news.ts';

const RETRY_MS = 200;

/** A socket to one master. It is never reconnected: at any trouble it is dropped, and its channels join anew. */
interface SubscriberSocket {
  name: string;
  client: Client;
  connected: Promise<unknown>;
}

interface Channel {
  name: string;
  listeners: Set<(news: News) => void>;
  hear: (message: string) => void;
  /** Set while Redis is known to have the subscription. */
  socket?: SubscriberSocket | undefined;
  joining?: Promise<void> | undefined;
}

/**
 * Sharded channels. The Redis client could resubscribe by itself, but in a cluster it does not say when it has,
 * and listeners must hear `resumed` to look for what they missed (G4).
 */
export class Subscriptions {
  readonly #channels = new Map<string, Channel>();
  readonly #sockets = new Map<string, SubscriberSocket>();
  readonly #target: Target;
  readonly #redis: Connection;
  readonly #self: string;

  constructor(target: Target, redis: Connection, self: string) {
    this.#target = target;
    this.#redis = redis;
    this.#self = self;
    // A master that was demoted keeps its subscribers, whom the new one would not count as listening.
    redis.onLost = (address) => {
      const socket = this.#sockets.get(nameOf(address));
      if (socket) this.#drop(socket);
    };
  }

  isListening(name: string): boolean {
    return this.#channels.get(name)?.socket !== undefined;
  }

  /** If Redis is away it rejects, or with `keepsTrying` resolves, and the listener hears `resumed` once Redis is back. */
  async add(name: string, listener: (news: News) => void, keepsTrying: boolean): Promise<() => void> {
    const channel = this.#channels.get(name) ?? this.#newChannel(name);
    const own = (news: News) => listener(news); // The same function may be added twice.
    const stop = () => {
      if (!channel.listeners.delete(own) || channel.listeners.size > 0) return;
      this.#channels.delete(name);
      if (channel.socket) this.#leave(channel, channel.socket);
    };
    channel.listeners.add(own);
    try {
      if (!channel.socket) await this.#join(channel);
      return stop;
    } catch (error) {
      if (keepsTrying) {
        this.#resume(channel);
        return stop;
      }
      stop();
      throw error;
    }
  }

  close(): void {
    this.#channels.clear();
    for (const socket of this.#sockets.values()) this.#drop(socket);
  }

  #newChannel(name: string): Channel {
    const hear = (message: string) => {
      if (!message.startsWith(this.#self)) notify(channel, decodeNews(message));
    };
    const channel: Channel = { name, listeners: new Set(), hear };
    this.#channels.set(name, channel);
    return channel;
  }

  #wanted(channel: Channel): boolean {
    return this.#channels.get(channel.name) === channel;
  }

  #join(channel: Channel): Promise<void> {
    return (channel.joining ??= this.#redis
      .watch(channel.name, this.#subscribe(channel))
      .finally(() => (channel.joining = undefined)));
  }

  async #subscribe(channel: Channel, movedTo?: Address): Promise<void> {
    const address = movedTo ?? (await this.#redis.reach(channel.name));
    if (!this.#wanted(channel)) return;
    const socket = this.#socketTo(address);
    try {
      await socket.connected;
      await socket.client.sSubscribe(channel.name, channel.hear);
    } catch (error) {
      const redirect = redirectIn(error, address);
      if (!redirect || movedTo) throw error;
      return this.#subscribe(channel, redirect.to);
    }
    if (this.#sockets.get(socket.name) !== socket) throw new Error('the subscription was cut');
    if (this.#wanted(channel)) channel.socket = socket;
    else this.#leave(channel, socket);
  }

  #leave(channel: Channel, socket: SubscriberSocket): void {
    socket.client.sUnsubscribe(channel.name, channel.hear).catch(() => this.#drop(socket));
  }

  #socketTo(address: Address): SubscriberSocket {
    const name = nameOf(address);
    const known = this.#sockets.get(name);
    if (known) return known;
    const client = newClient(this.#target, address, { pinging: true });
    const socket = { name, client, connected: client.connect() };
    const drop = () => this.#drop(socket);
    socket.connected.catch(drop);
    // Later, since the client emits these from the middle of reading a reply.
    for (const event of ['error', 'sharded-channel-moved']) client.on(event, () => queueMicrotask(drop));
    this.#sockets.set(name, socket);
    return socket;
  }

  #drop(socket: SubscriberSocket): void {
    if (this.#sockets.get(socket.name) !== socket) return;
    this.#sockets.delete(socket.name);
    if (socket.client.isOpen) socket.client.destroy();
    for (const channel of this.#channels.values()) {
      if (channel.socket !== socket) continue;
      channel.socket = undefined;
      this.#resume(channel);
    }
  }

  #resume(channel: Channel): void {
    if (!this.#wanted(channel)) return;
    this.#join(channel).then(
      () => notify(channel, { type: 'resumed' }),
      () => setTimeout(() => this.#resume(channel), RETRY_MS).unref(),
    );
  }
}

function notify(channel: Channel, news: News): void {
  for (const listener of channel.listeners) listener(news);
}
