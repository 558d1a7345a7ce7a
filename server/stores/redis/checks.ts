import { ErrorReply } from 'redis';
import { reason, tooNew } from '../errors.ts';
import { StoreUnavailable } from '../store.ts';
import { type Address, nameOf } from './address.ts';
import type { Connection } from './connection.ts';
import type { Master } from './link.ts';

/** The layout of keys. When it changes, `checkFormat` is where older data is upgraded. */
const FORMAT = 1;
const FORMAT_KEY = 'retcon:format';

const OPT_IN = 'or accept the risk with --allow-lossy-redis.';

/** Settings under which Redis answers only once a write is on disk, and never drops it (G1). */
const DURABLE = [
  { name: 'appendonly', wanted: 'yes', safe: /^yes$/ },
  { name: 'appendfsync', wanted: 'always', safe: /^always$/ },
  { name: 'no-appendfsync-on-rewrite', wanted: 'no', safe: /^no$/ },
  // The volatile policies take only keys that expire, which a table's do not.
  { name: 'maxmemory-policy', wanted: 'noeviction', safe: /^(noeviction|volatile-.*)$/ },
];

export async function checkServer(master: Master): Promise<void> {
  const info = await master.send<string>(['INFO']);
  const version = /redis_version:(\S+)/.exec(info)?.[1] ?? '';
  if (parseInt(version) < 7) {
    throw new Error(`Redis at ${nameOf(master)} is version ${version}, and Retcon needs 7 or later.`);
  }
  if (info.includes('role:slave')) {
    throw new Error(`Redis at ${nameOf(master)} is a replica: give --redis the address of its master.`);
  }
}

export async function checkDurable(master: Master): Promise<void> {
  const settings = await master
    .send<Record<string, string>>(['CONFIG', 'GET', ...DURABLE.map(({ name }) => name)])
    .catch((error: unknown) => {
      if (!(error instanceof Error && error.cause instanceof ErrorReply)) throw error;
      throw new Error(
        `Redis at ${nameOf(master)} refuses CONFIG GET, so Retcon cannot check that it keeps acknowledged ` +
          `writes (appendonly yes, appendfsync always, no eviction): allow that command, ${OPT_IN}`,
      );
    });
  const changes = DURABLE.filter(({ name, safe }) => !safe.test(settings[name] ?? ''));
  if (changes.length === 0) return;
  const list = changes.map(({ name, wanted }) => `"${name} ${wanted}"`).join(', ');
  throw new Error(`Redis at ${nameOf(master)} can lose acknowledged writes: set ${list}, ${OPT_IN}`);
}

export async function checkFormat(redis: Connection, address: Address): Promise<void> {
  const found = await redis.send<string | null>(FORMAT_KEY, ['GET', FORMAT_KEY]);
  if (found === null) await redis.send(FORMAT_KEY, ['SET', FORMAT_KEY, `${FORMAT}`, 'NX']);
  else if (found !== `${FORMAT}`) throw tooNew(`Redis at ${nameOf(address)}`, found, FORMAT);
}

/** Words a failure to start for the host. */
export function explain(error: unknown, address: Address): unknown {
  if (!(error instanceof StoreUnavailable)) return error;
  const problem = reason(error.cause ?? error);
  const redis = `Redis at ${nameOf(address)}`;
  if (problem.startsWith('WRONGPASS')) return new Error(`${redis} refused the user name or password.`);
  if (problem.startsWith('NOAUTH')) {
    return new Error(`${redis} needs a password: give it as redis://:PASSWORD@${nameOf(address)}.`);
  }
  // Redis echoes an unknown command's arguments, and those of HELLO hold the password.
  return new Error(`Cannot reach ${redis}: ${problem.replace(/,? with args beginning with.*/, '')}`);
}
