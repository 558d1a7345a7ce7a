import { createHash } from 'node:crypto';
import { BARRED } from '../store.ts';

export interface Script {
  lua: string;
  sha: string;
}

const script = (lua: string): Script => ({ lua, sha: createHash('sha1').update(lua).digest('hex') });

// Lua does not roll back, so every script checks first and writes last. Entries pass through as strings.

/**
 * KEYS: meta, log. ARGV: channel, the head expected, the new head, the secret (or ''), then seq, id, command field
 * (or '') and JSON for each entry. Having appended, it returns how many nodes are listening, or -1 if it may not ask.
 */
export const APPEND = script(`
local head, secret = unpack(redis.call('HMGET', KEYS[1], 'head', 'secret'))
if not head then return 'no-table' end
local repeated = {}
for i = 5, #ARGV, 4 do
  local seq = ARGV[i + 2] ~= '' and redis.call('HGET', KEYS[1], ARGV[i + 2])
  if seq then repeated[#repeated + 1] = { ARGV[i + 2], seq } end
end
if #repeated > 0 then return repeated end
if head ~= ARGV[2] or (ARGV[4] ~= '' and secret ~= ARGV[4]) then return 'behind' end

for i = 5, #ARGV, 4 do
  redis.call('XADD', KEYS[2], ARGV[i], 'id', ARGV[i + 1], 'json', ARGV[i + 3])
  if ARGV[i + 2] ~= '' then redis.call('HSET', KEYS[1], ARGV[i + 2], ARGV[i]) end
end
redis.call('HSET', KEYS[1], 'head', ARGV[3])
return redis.pcall('PUBSUB', 'SHARDNUMSUB', ARGV[1])[2] or -1
`);

export type AppendReply = number | 'no-table' | 'behind' | [field: string, seq: string][];

/** KEYS: meta. ARGV: command fields. */
export const BAR_COMMANDS = script(`
if redis.call('EXISTS', KEYS[1]) == 0 then return end
for _, field in ipairs(ARGV) do redis.call('HSETNX', KEYS[1], field, ${BARRED}) end
`);

/** KEYS: a draft's, as for a table. ARGV: their life in ms, the kind of part, then its fields. Entries are as for `APPEND`. */
export const ADD_TO_DRAFT = script(`
if ARGV[2] == 'snapshot' then
  redis.call('ZADD', KEYS[3], ARGV[3], ARGV[4])
elseif ARGV[2] == 'picture' then
  redis.call('HSET', KEYS[4], ARGV[3], ARGV[4])
  redis.call('HSET', KEYS[5], ARGV[3], ARGV[5])
else
  for i = 3, #ARGV, 4 do
    redis.call('XADD', KEYS[2], ARGV[i], 'id', ARGV[i + 1], 'json', ARGV[i + 3])
    if ARGV[i + 2] ~= '' then redis.call('HSET', KEYS[1], ARGV[i + 2], ARGV[i]) end
  end
end
for _, key in ipairs(KEYS) do redis.call('PEXPIRE', key, ARGV[1]) end
`);

/** KEYS: a table's, then the draft's in the same order. ARGV: its length, its head, its secret, 'replace' or ''. */
export const FINISH_DRAFT = script(`
local parts = #KEYS / 2
local exists = redis.call('EXISTS', KEYS[1]) == 1
if exists and ARGV[4] == '' then return 'exists' end
if redis.call('XLEN', KEYS[parts + 2]) ~= tonumber(ARGV[1]) then return 'expired' end

redis.call('HSET', KEYS[parts + 1], 'head', ARGV[2], 'secret', ARGV[3])
for i = 1, parts do
  redis.call('UNLINK', KEYS[i])
  if redis.call('EXISTS', KEYS[parts + i]) == 1 then
    redis.call('RENAME', KEYS[parts + i], KEYS[i])
    redis.call('PERSIST', KEYS[i])
  end
end
return exists and 'replaced' or 'created'
`);

/** KEYS: log, pages. ARGV: the seq and id that the log must hold, the page's key, the page. */
export const SAVE_PAGE = script(`
local found = redis.call('XRANGE', KEYS[1], ARGV[1], ARGV[1])[1]
if found and found[2][2] == ARGV[2] then redis.call('HSET', KEYS[2], ARGV[3], ARGV[4]) end
`);

/** KEYS: meta, pictures, their sizes. ARGV: the id, the picture, its size, and the quota's prefix, bytes and count. */
export const ADD_PICTURE = script(`
if redis.call('EXISTS', KEYS[1]) == 0 then return 'no-table' end
local sizes = redis.call('HGETALL', KEYS[3])
local bytes, count = tonumber(ARGV[3]), 1
for i = 1, #sizes, 2 do
  if sizes[i] == ARGV[1] then return 'added' end
  if string.sub(sizes[i], 1, #ARGV[4]) == ARGV[4] then bytes, count = bytes + sizes[i + 1], count + 1 end
end
if bytes > tonumber(ARGV[5]) or count > tonumber(ARGV[6]) then return 'full' end

redis.call('HSET', KEYS[2], ARGV[1], ARGV[2])
redis.call('HSET', KEYS[3], ARGV[1], ARGV[3])
return 'added'
`);

/** KEYS: the pictures' sizes. A script gives a flat list under either version of Redis's protocol. */
export const LIST_PICTURES = script(`return redis.call('HGETALL', KEYS[1])`);

/** KEYS: pictures, their sizes. ARGV: the id. It works in a Redis that is full. */
export const REMOVE_PICTURE = script(`#!lua flags=allow-oom
for _, key in ipairs(KEYS) do redis.call('HDEL', key, ARGV[1]) end
`);

/** KEYS: meta, snapshots. ARGV: seq, the snapshot. */
export const SAVE_SNAPSHOT = script(`
if redis.call('EXISTS', KEYS[1]) == 0 then return end
redis.call('ZREMRANGEBYSCORE', KEYS[2], ARGV[1], ARGV[1])
redis.call('ZADD', KEYS[2], ARGV[1], ARGV[2])
`);

/** KEYS: a spare one. It changes nothing, but is sent to the replicas as a write, even by a Redis that is full. */
export const WRITE_NOTHING = script(`#!lua flags=allow-oom
redis.call('SET', KEYS[1], '')
redis.call('DEL', KEYS[1])
`);

/**
 * KEYS: a spare one. ARGV: a table's key and its channel. It writes nothing, but its first line has Redis refuse
 * it whenever it would refuse a write. Then it asks whether this user may do what a command needs.
 */
export const PROBE = script(`#!lua
local key, channel = ARGV[1], ARGV[2]
if not redis.acl_check_cmd('SSUBSCRIBE', channel) then return redis.error_reply('NOPERM for the channel') end
for _, command in ipairs({
  { 'HGET', key, 'a' }, { 'HMGET', key, 'a' }, { 'HSET', key, 'a', 'b' },
  { 'XRANGE', key, '-', '+' }, { 'XADD', key, '*', 'a', 'b' }, { 'ZRANGE', key, '0', '0' },
}) do
  if not redis.acl_check_cmd(unpack(command)) then
    return redis.error_reply('NOPERM to run ' .. command[1] .. ' on the keys of a table')
  end
end
`);
