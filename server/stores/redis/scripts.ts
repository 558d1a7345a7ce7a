import { createHash } from 'node:crypto';
import { BARRED } from '../store.ts';

export interface Script {
  lua: string;
  sha: string;
}

const script = (lua: string): Script => ({ lua, sha: createHash('sha1').update(lua).digest('hex') });

// Lua does not roll back, so every script checks first and writes last. Entries pass through as strings.

/**
 * KEYS: meta, log. ARGV: channel, the head expected, the new head, then seq, id, command field (or '') and
 * JSON for each entry. Having appended, it returns how many nodes are listening, or -1 if it may not ask.
 */
export const APPEND = script(`
local head = redis.call('HGET', KEYS[1], 'head')
if not head then return 'no-table' end
local repeated = {}
for i = 4, #ARGV, 4 do
  local seq = ARGV[i + 2] ~= '' and redis.call('HGET', KEYS[1], ARGV[i + 2])
  if seq then repeated[#repeated + 1] = { ARGV[i + 2], seq } end
end
if #repeated > 0 then return repeated end
if head ~= ARGV[2] then return 'behind' end

for i = 4, #ARGV, 4 do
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

/** KEYS: draft. ARGV: its life in ms, then seq, id and JSON for each entry. */
export const ADD_TO_DRAFT = script(`
for i = 2, #ARGV, 3 do redis.call('XADD', KEYS[1], ARGV[i], 'id', ARGV[i + 1], 'json', ARGV[i + 2]) end
redis.call('PEXPIRE', KEYS[1], ARGV[1])
`);

/** KEYS: meta, log, draft. ARGV: the number of entries, the head, the secret. */
export const FINISH_DRAFT = script(`
if redis.call('EXISTS', KEYS[1]) == 1 then return 'exists' end
if redis.call('XLEN', KEYS[3]) ~= tonumber(ARGV[1]) then return 'expired' end
redis.call('HSET', KEYS[1], 'head', ARGV[2], 'secret', ARGV[3])
if ARGV[1] ~= '0' then
  redis.call('RENAME', KEYS[3], KEYS[2])
  redis.call('PERSIST', KEYS[2])
end
return 'created'
`);

/** KEYS: meta, snapshots. ARGV: seq, the snapshot. */
export const SAVE_SNAPSHOT = script(`
if redis.call('EXISTS', KEYS[1]) == 0 then return end
redis.call('ZREMRANGEBYSCORE', KEYS[2], ARGV[1], ARGV[1])
redis.call('ZADD', KEYS[2], ARGV[1], ARGV[2])
`);
