import { nanoid } from 'nanoid';
import { DRAFT_LIFE_MS, headAfter, inChunks, START } from '../entries.ts';
import { tableExists } from '../errors.ts';
import { StoreHealth } from '../health.ts';
import {
  StoreUnavailable,
  type AppendResult,
  type Head,
  type Log,
  type NewEntry,
  type PictureQuota,
  type StoredPicture,
  type StoredSnapshot,
  type TablePart,
  type TableParts,
} from '../store.ts';
import { Connection } from './connection.ts';
import { parseInfo } from './info.ts';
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

/**
 * A table's keys share the hash tag in braces, and so a slot. `meta` is a hash of its secret, its head and the
 * seq of each command; `log` is a stream whose ids are seqs; `snapshots` is a set sorted by seq. The rest are
 * hashes: `pictures` in Base64 and their `picture-sizes` by id, and the projections' `pages` by key.
 */
export const keyOf = (tableId: string, part: string) => `retcon:{table:${tableId}}:${part}`;
const keysOf = (tableId: string, prefix = ''): [string, ...string[]] => [
  keyOf(tableId, `${prefix}meta`),
  ...['log', 'snapshots', 'pictures', 'picture-sizes', 'pages'].map((part) => keyOf(tableId, prefix + part)),
];
export const GAME_KEY = 'retcon:game';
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

export class RedisLog implements Log {
  readonly shared = true;
  readonly #redis: Connection;
  readonly #health: StoreHealth;
  readonly #channelOf: (tableId: string) => string;

  /** `channelOf` names a table's channel, so that an append can count who is listening as it goes. */
  constructor(
    redis: Connection,
    health: StoreHealth,
    channelOf: (tableId: string) => string,
    readonly gameName: string | null,
  ) {
    this.#redis = redis;
    this.#health = health;
    this.#channelOf = channelOf;
  }

  async claim(gameName: string) {
    return (await this.#send<string | null>('SET', GAME_KEY, [gameName, 'NX', 'GET'])) ?? gameName;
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
    } catch (error) {
      // If Redis is what failed, this fails too, and the draft expires.
      await this.#redis.send(draft[0], ['UNLINK', ...draft]).catch(() => undefined);
      throw error;
    }
  }

  async delete(tableId: string) {
    await this.#redis.send(keyOf(tableId, 'meta'), ['UNLINK', ...keysOf(tableId)]);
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

    const [seq, id] = splitSeq(head);
    return { seq, id, secret };
  }

  async read(tableId: string, after: number, upTo: number) {
    type Row = [seq: string, fields: ['id', string, 'json', string]];
    const range = [`${after + 1}`, `${Math.min(Math.max(upTo, 0), Number.MAX_SAFE_INTEGER)}`];
    const rows = await this.#send<Row[]>('XRANGE', keyOf(tableId, 'log'), range);
    return rows.map(([seq, [, id, , json]]) => ({ seq: parseInt(seq), id, json }));
  }

  async append(tableId: string, after: Head, entries: NewEntry[], secret = ''): Promise<AppendResult> {
    const head = headAfter(after, entries);
    const channel = this.#channelOf(tableId);
    const args = [channel, withSeq(after.seq, after.id), withSeq(head.seq, head.id), secret];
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
    return { type: 'appended', listeners: reply };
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

  async space(tableId: string) {
    const info = parseInfo(
      await this.#redis.sendUnconfirmed<string>(keyOf(tableId, 'meta'), ['INFO', 'memory']),
    );
    const used = Number(info.used_memory);
    // Providers hide either of these, and 0 is no limit.
    return { used, free: (Number(info.maxmemory) || Number(info.total_system_memory) || Infinity) - used };
  }

  ready() {
    const probe = async (key: string) => {
      await this.#redis.recheck(key);
      await this.#redis.run(PROBE, [key], [keyOf('any', 'log'), this.#channelOf('any')]);
    };
    return this.#health.passes(() => Promise.all(this.#redis.spareKeys.map(probe)));
  }

  close() {
    return this.#redis.finish();
  }

  #send<Reply>(command: string, key: string, args: string[]) {
    return this.#redis.send<Reply>(key, [command, key, ...args]);
  }
}
