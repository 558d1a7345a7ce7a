import { nanoid } from 'nanoid';
import { DRAFT_LIFE_MS, headAfter, inChunks, START } from '../entries.ts';
import { tableExists } from '../errors.ts';
import { StoreHealth } from '../health.ts';
import { Listeners } from '../listeners.ts';
import {
  StoreUnavailable,
  type AppendResult,
  type Head,
  type NewEntry,
  type News,
  type PictureQuota,
  type Store,
  type StoredPicture,
  type StoredSnapshot,
  type StoreLog,
  type TablePart,
  type TableParts,
} from '../store.ts';
import { parseTarget, type Target } from './address.ts';
import { checkFormat, FORMAT, FORMAT_KEY } from './checks.ts';
import { Connection, type ConnectionOptions } from './connection.ts';
import { encodeNews } from './news.ts';
import {
  ADD_PICTURE,
  ADD_TO_DRAFT,
  APPEND,
  BAR_COMMANDS,
  FINISH_DRAFT,
  LIST_PICTURES,
  PROBE,
  REMOVE_PICTURE,
  SAVE_PAGE,
  SAVE_SNAPSHOT,
  type AppendReply,
} from './scripts.ts';
import { Subscriptions } from './subscriptions.ts';

/**
 * A table's keys share the hash tag in braces, and so a slot. `meta` is a hash of its secret, its head and the
 * seq of each command; `log` is a stream whose ids are seqs; `snapshots` is a set sorted by seq. The rest are
 * hashes: `pictures` in Base64 and their `picture-sizes` by id, and the projections' `pages` by key.
 */
const keyOf = (tableId: string, part: string) => `retcon:{table:${tableId}}:${part}`;
const keysOf = (tableId: string, prefix = ''): [string, ...string[]] => [
  keyOf(tableId, `${prefix}meta`),
  ...['log', 'snapshots', 'pictures', 'picture-sizes', 'pages'].map((part) => keyOf(tableId, prefix + part)),
];
const META_KEY = /^retcon:\{table:(.*)\}:meta$/s;
const COMMAND = 'c:';

const withSeq = (seq: number, text: string) => `${seq}:${text}`;
const splitSeq = (value: string) => [parseInt(value), value.slice(value.indexOf(':') + 1)] as const;

/** An entry as the scripts take it. */
const fieldsOf = ({ seq, id, commandKey, json }: NewEntry) => [
  `${seq}`,
  id,
  commandKey === undefined ? '' : COMMAND + commandKey,
  json,
];

const pictureFields = ({ id, bytes }: StoredPicture) => [id, bytes.toString('base64'), `${bytes.length}`];

function draftFields(part: TablePart): string[] {
  if (Array.isArray(part)) return ['entries', ...part.flatMap(fieldsOf)];
  if ('picture' in part) return ['picture', ...pictureFields(part.picture)];
  return ['snapshot', `${part.snapshot.seq}`, withSeq(part.snapshot.seq, part.snapshot.json)];
}

export async function openRedisStore(url: string, options: ConnectionOptions, log: StoreLog): Promise<Store> {
  const target = parseTarget(url);
  // A failure to start is thrown, so it is not logged too.
  let started = false;
  const health = new StoreHealth({ warn: (message) => started && log.warn(message) });
  const redis = new Connection(target, options, health);
  try {
    await redis.open();
    let format = await redis.sendUnconfirmed<string | null>(FORMAT_KEY, ['GET', FORMAT_KEY]);
    if (format === null && !options.readOnly) {
      format = FORMAT;
      await redis.sendUnconfirmed(FORMAT_KEY, ['SET', FORMAT_KEY, format, 'NX']);
    }
    checkFormat(format, target);
    started = true;
    return new RedisStore(target, redis, health);
  } catch (error) {
    await redis.close();
    throw error;
  }
}

class RedisStore implements Store {
  readonly shared = true;
  readonly #name = nanoid();
  readonly #redis: Connection;
  readonly #health: StoreHealth;
  readonly #subscriptions: Subscriptions;
  readonly #listeners = new Listeners();
  /** Channels span a server's databases, where a copy of the same table could be heard by mistake. */
  readonly #news: string;

  constructor(target: Target, redis: Connection, health: StoreHealth) {
    this.#redis = redis;
    this.#health = health;
    this.#subscriptions = new Subscriptions(target, redis, this.#name);
    this.#news = `news:${target.database}`;
  }

  async create(tableId: string, secret: string, parts: TableParts, { replace = false } = {}) {
    // The dash keeps a draft's `meta` from matching a table's.
    const draft = keysOf(tableId, `draft:${nanoid()}-`);
    try {
      let head = START;
      for await (const part of inChunks(parts)) {
        await this.#redis.run(ADD_TO_DRAFT, draft, [`${DRAFT_LIFE_MS}`, ...draftFields(part)]);
        if (Array.isArray(part)) head = headAfter(head, part);
      }
      const outcome = await this.#redis.run<'created' | 'replaced' | 'exists' | 'expired'>(
        FINISH_DRAFT,
        [...keysOf(tableId), ...draft],
        [`${head.seq}`, withSeq(head.seq, head.id), secret, replace ? 'replace' : ''],
      );
      if (outcome === 'exists') throw tableExists(tableId);
      if (outcome === 'expired') throw new StoreUnavailable('Redis dropped part of the new table.');
      if (outcome === 'replaced') this.#publish(tableId, { type: 'resumed' });
    } catch (error) {
      // If Redis is what failed, this fails too, and the draft expires.
      await this.#redis.send(draft[0], ['UNLINK', ...draft]).catch(() => undefined);
      throw error;
    }
  }

  async delete(tableId: string) {
    await this.#redis.send(keyOf(tableId, 'meta'), ['UNLINK', ...keysOf(tableId)]);
    this.#publish(tableId, { type: 'deleted' });
  }

  async tableIds() {
    const ids = new Set<string>();
    await this.#redis.findMasters();
    for (const onMaster of this.#redis.spareKeys) {
      let cursor = '0';
      do {
        const scan = ['SCAN', cursor, 'MATCH', keyOf('*', 'meta'), 'COUNT', '1000'];
        const [next, keys] = await this.#redis.send<[string, string[]]>(onMaster, scan);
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
    const [head, secret] = await this.#send<[string, string] | [null, null]>(
      'HMGET',
      keyOf(tableId, 'meta'),
      ['head', 'secret'],
    );
    if (head === null) return null;
    this.#listeners.checkSecret(tableId, secret);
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
    for (const entry of entries) args.push(...fieldsOf(entry));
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

  page(tableId: string, key: string) {
    return this.#send<string | null>('HGET', keyOf(tableId, 'pages'), [key]);
  }

  async savePage(tableId: string, key: string, json: string, { seq, id }: Head) {
    await this.#redis.run(
      SAVE_PAGE,
      [keyOf(tableId, 'log'), keyOf(tableId, 'pages')],
      [`${seq}`, id, key, json],
    );
  }

  async pictures(tableId: string) {
    const sizes = await this.#redis.run<string[]>(LIST_PICTURES, [keyOf(tableId, 'picture-sizes')], []);
    return sizes.flatMap((id, index) => (index % 2 === 0 ? { id, bytes: Number(sizes[index + 1]) } : []));
  }

  async picture(tableId: string, id: string) {
    const data = await this.#send<string | null>('HGET', keyOf(tableId, 'pictures'), [id]);
    return data === null ? null : Buffer.from(data, 'base64');
  }

  addPicture(tableId: string, picture: StoredPicture, { prefix, bytes, count }: PictureQuota) {
    return this.#redis.run<'added' | 'full' | 'no-table'>(
      ADD_PICTURE,
      [keyOf(tableId, 'meta'), keyOf(tableId, 'pictures'), keyOf(tableId, 'picture-sizes')],
      [...pictureFields(picture), prefix, `${bytes}`, `${count}`],
    );
  }

  async removePicture(tableId: string, id: string) {
    await this.#redis.run(
      REMOVE_PICTURE,
      [keyOf(tableId, 'pictures'), keyOf(tableId, 'picture-sizes')],
      [id],
    );
  }

  async subscribe(tableId: string, secret: string, hear: (news: News) => void) {
    const unsubscribe = await this.#subscriptions.add(keyOf(tableId, this.#news), hear);
    const remove = this.#listeners.add(tableId, { secret, hear });
    return () => {
      remove();
      unsubscribe();
    };
  }

  announce(tableId: string, json: string) {
    this.#publish(tableId, { type: 'note', json });
  }

  ready() {
    const probe = async (key: string) => {
      await this.#redis.recheck(key);
      await this.#redis.run(PROBE, [key], [keyOf('any', 'log'), keyOf('any', this.#news)]);
    };
    return this.#health.passes(() => Promise.all(this.#redis.spareKeys.map(probe)));
  }

  close() {
    this.#subscriptions.close();
    return this.#redis.close();
  }

  #send<Reply>(command: string, key: string, args: string[]) {
    return this.#redis.send<Reply>(key, [command, key, ...args]);
  }

  /** News may be lost (G4), so nothing waits for this. */
  #publish(tableId: string, news: News) {
    const channel = keyOf(tableId, this.#news);
    this.#redis
      .sendUnconfirmed(channel, ['SPUBLISH', channel, encodeNews(this.#name, news)])
      .catch(() => undefined);
  }
}
