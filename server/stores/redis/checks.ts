import { ErrorReply } from 'redis';
import { tooNew } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';
import { type Address, type Client, nameOf } from './address.ts';
import { Away, SENTINEL } from './explain.ts';
import type { Info } from './info.ts';

/** The layout of keys. When it changes, `checkFormat` is where older data is upgraded. */
export const FORMAT = '1';
export const FORMAT_KEY = 'retcon:format';

const OPT_IN =
  'keep the tables in PostgreSQL with --postgres, where any Redis will do, or accept the risk with --allow-lossy-redis.';

/** Settings under which Redis answers only once a write is on disk, and never drops it (G1). */
const DURABLE = [
  { name: 'appendonly', wanted: 'yes', safe: /^yes$/ },
  { name: 'appendfsync', wanted: 'always', safe: /^always$/ },
  { name: 'no-appendfsync-on-rewrite', wanted: 'no', safe: /^no$/ },
  // The volatile policies take only keys that expire, which a table's do not.
  { name: 'maxmemory-policy', wanted: 'noeviction', safe: /^(noeviction|volatile-.*)$/ },
];

/** A Redis that starts with `appendonly yes` and no append-only file ignores its snapshot. */
const APPEND_ONLY_FIRST =
  ' Wait until INFO persistence shows aof_rewrite_in_progress:0, since a restart with "appendonly yes" before ' +
  'that empties Redis.';

const unusable = (address: Address, why: string) =>
  new StoreUnavailable(`Redis at ${nameOf(address)} ${why}`);

export function checkKind(
  { redis_version: version = '', redis_mode, server_mode }: Info,
  address: Address,
): void {
  if ((redis_mode ?? server_mode) === 'sentinel') throw unusable(address, SENTINEL);
  if (parseInt(version) < 7) throw unusable(address, `is version ${version}, and Retcon needs 7 or later.`);
}

export function checkMaster({ role }: Info, address: Address): void {
  if (role !== 'master')
    throw new Away(`Redis at ${nameOf(address)} has become a replica, so Retcon is looking for its master.`);
}

export async function checkDurable(client: Client, address: Address): Promise<void> {
  const settings = await client
    .sendCommand<Record<string, string>>(['CONFIG', 'GET', ...DURABLE.map(({ name }) => name)])
    .catch((error: unknown) => {
      if (!(error instanceof ErrorReply && /^(NOPERM|ERR)/.test(error.message))) throw error;
      throw unusable(
        address,
        'refuses CONFIG GET, so Retcon cannot check that it keeps acknowledged writes: allow that command, ' +
          `or ${OPT_IN}`,
      );
    });
  const changes = DURABLE.filter(({ name, safe }) => !safe.test(settings[name] ?? ''));
  if (changes.length === 0) return;
  const list = changes.map(({ name, wanted }) => `${name} ${wanted}`).join(' ');
  throw unusable(
    address,
    `can lose acknowledged writes. First run "CONFIG SET ${list}" on the live server.` +
      `${settings.appendonly === 'yes' ? '' : APPEND_ONLY_FIRST} Then put the same in its file. Or ${OPT_IN}`,
  );
}

export function checkFormat(found: string | null, address: Address): void {
  if (found === null)
    throw unusable(
      address,
      "holds no Retcon data in this database. Check the URL's port and database number.",
    );
  if (found !== FORMAT) throw new Error(tooNew(`Redis at ${nameOf(address)}`, found, Number(FORMAT)));
}
