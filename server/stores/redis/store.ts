import { nanoid } from 'nanoid';
import { DRAFT_LIFE_MS, headAfter, inChunks, START } from '../entries.ts';
import { tableExists } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';
import type {
  AppendResult,
  Head,
  NewEntry,
  News,
  Store,
  StoredEntry,
  StoredSnapshot,
  StoreLog,
} from '../store.ts';
import { parseTarget, type Target } from './address.ts';
import { checkDurable, checkFormat, checkServer, explain } from './checks.ts';
import { Connection } from './connection.ts';
import { encodeNews, type SentNews } from './news.ts';
import {
  ADD_TO_DRAFT,
  APPEND,
  type AppendReply,
  BAR_COMMANDS,
  FINISH_DRAFT,
  SAVE_SNAPSHOT,
} from './scripts.ts';
import { Subscriptions } from './subscriptions.ts';

/**
 * A table's keys share the hash tag in braces, and so a slot. `meta` is a hash of its secret, its head and the
 * seq of each command; `log` is a stream whose ids are seqs; `snapshots` is a set sorted by seq.
 */
const keyOf = (tableId: string, part: string) => `retcon:{table:${tableId}}:${part}`;
const META_KEY = /^retcon:\{table:(.*)\}:meta$/s;
const COMMAND = 'c:';

const withSeq = (seq: number, text: string) => `${seq}:${text}`;
const splitSeq = (value: string) => [parseInt(value), value.slice(value.indexOf(':') + 1)] as const;

export async function openRedisStore(url: string, allowLossy: boolean, log: StoreLog): Promise<Store> {
  const target = parseTarget(url);
  const redis = new Connection(target, log);
  try {
    await redis.open();
    for (const master of redis.masters()) {
      await checkServer(master);
      if (!allowLossy) await checkDurable(master);
    }
    await checkFormat(redis, target);
    return new RedisStore(target, redis);
  } catch (error) {
    await redis.close();
    throw explain(error, target);
  }
}

class RedisStore implements Store {
  readonly shared = true;
  readonly #name = nanoid();
  readonly #redis: Connection;
  readonly #subscriptions: Subscriptions;
  /** Channels span a server's databases, where a copy of the same table could be heard by mistake. */
  readonly #news: string;

  constructor(target: Target, redis: Connection) {
    this.#redis = redis;
    this.#subscriptions = new Subscriptions(target, redis, this.#name);
    this.#news = `news:${target.database}`;
  }

  async create(tableId: string, secret: string, batches: AsyncIterable<StoredEntry[]> | StoredEntry[][]) {
    const draft = keyOf(tableId, `draft:${nanoid()}`);
    try {
      let head = START;
      for await (const chunk of inChunks(batches)) {
        const fields = chunk.flatMap(({ seq, id, json }) => [`${seq}`, id, json]);
        await this.#redis.run(ADD_TO_DRAFT, [draft], [`${DRAFT_LIFE_MS}`, ...fields]);
        head = headAfter(head, chunk);
      }
      const outcome = await this.#redis.run<'created' | 'exists' | 'expired'>(
        FINISH_DRAFT,
        [keyOf(tableId, 'meta'), keyOf(tableId, 'log'), draft],
        [`${head.seq}`, withSeq(head.seq, head.id), secret],
      );
      if (outcome === 'exists') throw tableExists(tableId);
      if (outcome === 'expired') throw new StoreUnavailable('Redis dropped part of the new table.');
    } catch (error) {
      // If Redis is what failed, this fails too, and the draft expires.
      await this.#redis.send(draft, ['UNLINK', draft]).catch(() => undefined);
      throw error;
    }
  }

  async delete(tableId: string) {
    const keys = ['meta', 'log', 'snapshots'].map((part) => keyOf(tableId, part));
    await this.#redis.send(keyOf(tableId, 'meta'), ['UNLINK', ...keys]);
    this.#publish(tableId, { type: 'deleted' });
  }

  async tableIds() {
    const ids = new Set<string>();
    for (const master of this.#redis.masters()) {
      let cursor = '0';
      do {
        const scan = ['SCAN', cursor, 'MATCH', keyOf('*', 'meta'), 'COUNT', '1000'];
        const [next, keys] = await master.send<[string, string[]]>(scan);
        for (const key of keys) ids.add(key.replace(META_KEY, '$1'));
        cursor = next;
      } while (cursor !== '0');
    }
    return [...ids];
  }

  secret(tableId: string) {
    return this.#send<string | null>('HGET', keyOf(tableId, 'meta'), ['secret']);
  }

  async head(tableId: string) {
    const head = await this.#send<string | null>('HGET', keyOf(tableId, 'meta'), ['head']);
    if (head === null) return null;
    const [seq, id] = splitSeq(head);
    return { seq, id };
  }

  async read(tableId: string, after: number, upTo: number) {
    type Row = [seq: string, fields: ['id', string, 'json', string]];
    const range = [`${after + 1}`, `${Math.min(Math.max(upTo, 0), Number.MAX_SAFE_INTEGER)}`];
    const rows = await this.#send<Row[]>('XRANGE', keyOf(tableId, 'log'), range);
    return rows.map(([seq, [, id, , json]]) => ({ seq: parseInt(seq), id, json }));
  }

  async append(tableId: string, after: Head, entries: NewEntry[]): Promise<AppendResult> {
    const head = headAfter(after, entries);
    const channel = keyOf(tableId, this.#news);
    const args = [channel, withSeq(after.seq, after.id), withSeq(head.seq, head.id)];
    for (const { seq, id, commandKey, json } of entries) {
      args.push(`${seq}`, id, commandKey === undefined ? '' : COMMAND + commandKey, json);
    }
    const reply = await this.#redis.run<AppendReply>(
      APPEND,
      [keyOf(tableId, 'meta'), keyOf(tableId, 'log')],
      args,
    );
    if (typeof reply === 'string') return { type: reply };
    if (typeof reply !== 'number') {
      const seqs = new Map(reply.map(([field, seq]) => [field.slice(COMMAND.length), Number(seq)]));
      return { type: 'repeated', seqs };
    }
    // Only now: a publish from inside the script could reach a subscriber before the entry is on disk (G1).
    // With no other listener there is no need, as a node that subscribes later then reads the log.
    const alone = reply === (this.#subscriptions.isListening(channel) ? 1 : 0);
    if (!alone) this.#publish(tableId, { type: 'entries', after, entries });
    return { type: 'appended' };
  }

  async findCommands(tableId: string, commandKeys: string[]) {
    if (commandKeys.length === 0) return new Map<string, number>();
    const fields = commandKeys.map((key) => COMMAND + key);
    const seqs = await this.#send<(string | null)[]>('HMGET', keyOf(tableId, 'meta'), fields);
    return new Map(commandKeys.flatMap((key, i) => (seqs[i] ? [[key, Number(seqs[i])] as const] : [])));
  }

  async barCommands(tableId: string, commandKeys: string[]) {
    const fields = commandKeys.map((key) => COMMAND + key);
    await this.#redis.run(BAR_COMMANDS, [keyOf(tableId, 'meta')], fields);
  }

  async snapshot(tableId: string, upTo: number) {
    const newest = [`${upTo}`, '0', 'BYSCORE', 'REV', 'LIMIT', '0', '1'];
    const [found] = await this.#send<string[]>('ZRANGE', keyOf(tableId, 'snapshots'), newest);
    if (found === undefined) return null;
    const [seq, json] = splitSeq(found);
    return { seq, json };
  }

  async saveSnapshot(tableId: string, { seq, json }: StoredSnapshot) {
    const args = [`${seq}`, withSeq(seq, json)];
    await this.#redis.run(SAVE_SNAPSHOT, [keyOf(tableId, 'meta'), keyOf(tableId, 'snapshots')], args);
  }

  subscribe(tableId: string, listener: (news: News) => void) {
    return this.#subscriptions.add(keyOf(tableId, this.#news), listener);
  }

  announce(tableId: string, json: string) {
    this.#publish(tableId, { type: 'note', json });
  }

  async ready() {
    try {
      await Promise.all(this.#redis.masters().map((master) => master.send(['PING'])));
      return true;
    } catch {
      return false;
    }
  }

  close() {
    this.#subscriptions.close();
    return this.#redis.close();
  }

  #send<Reply>(command: string, key: string, args: string[]) {
    return this.#redis.send<Reply>(key, [command, key, ...args]);
  }

  /** News may be lost (G4), so nothing waits for this. */
  #publish(tableId: string, news: SentNews) {
    this.#send('SPUBLISH', keyOf(tableId, this.#news), [encodeNews(this.#name, news)]).catch(() => undefined);
  }
}
