import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../../server/stores/sqlite/database.ts';
import type { Chance } from '../support/chance.ts';
import type { TestPooler } from '../support/pooler.ts';
import { PostgresPair } from '../support/postgres-pair.ts';
import { TestPostgres } from '../support/postgres.ts';
import type { TestRedis } from '../support/redis.ts';
import { limitFiles } from '../support/server.ts';
import type { Ledger } from './ledger.ts';
import type { NodeProcess } from './node.ts';
import type { RedisPair } from './redis-pair.ts';
import type { Line } from './switchboard.ts';
import { within } from './wait.ts';

/**
 * Faults of one part, by name. Each mends what it broke, and resolves to whether it was seen to take effect.
 * A deck's faults come one at a time, and overlap with those of the other decks.
 */
export type Deck = Record<string, (chance: Chance) => Promise<boolean>>;

/** Whether it answered nothing for all that time. */
async function freeze(
  target: NodeProcess | TestRedis | TestPostgres,
  ms: number,
  ask: () => Promise<unknown>,
) {
  await target.freeze();
  const asked = ask().catch(() => undefined);
  const silent = await Promise.race([asked.then(() => false), sleep(ms, true)]);
  target.thaw();
  await asked;
  return silent;
}

export function nodeFaults(nodes: [NodeProcess, ...NodeProcess[]]): Deck {
  const restart = (signal: 'SIGKILL' | 'SIGTERM') => async (chance: Chance) => {
    const node = chance.pick(nodes);
    await node.stop(signal);
    await node.start();
    return true;
  };
  return {
    'node killed': restart('SIGKILL'),
    'node stopped': restart('SIGTERM'),
    'node frozen': (chance) => {
      const node = chance.pick(nodes);
      // The long one outlasts a client's patience, so it goes elsewhere with a command still unread here.
      const ms = chance.percent(15) ? 9000 : chance.int(100, 1000);
      return freeze(node, ms, () => fetch(`${String(node.server?.url)}/api/server`));
    },
  };
}

/** Whether a command is answered `unavailable` from now on. */
function writeFails(ledger: Ledger): Promise<boolean> {
  const before = ledger.unavailable;
  return within(10, () => ledger.unavailable > before);
}

/** Whether commands fail, and a node says that it is not ready. */
async function showsFull(nodes: NodeProcess[], ledger: Ledger): Promise<boolean> {
  const isUnready = async ({ server }: NodeProcess) =>
    server && (await fetch(`${server.url}/readyz`, { signal: AbortSignal.timeout(500) })).status === 503;
  const anyIsUnready = async () =>
    (await Promise.all(nodes.map((node) => isUnready(node).catch(() => false)))).some(Boolean);
  return (await writeFails(ledger)) && within(10, anyIsUnready);
}

/** No node's news reaches another. */
export const mute = (redis: TestRedis) => redis.command('ACL', 'SETUSER', 'default', '-spublish');

export const redisFaults = (pair: RedisPair, nodes: NodeProcess[], ledger: Ledger): Deck => ({
  'Redis killed': async () => {
    await pair.master.restart();
    await pair.settled();
    return true;
  },
  // The long one outlasts a node's deadline, so appends land after their senders were told `unavailable`.
  'Redis frozen': (chance) =>
    freeze(pair.master, chance.percent(40) ? 2500 : chance.int(100, 800), () => pair.master.command('PING')),
  'Redis full': async () => {
    await pair.master.command('CONFIG', 'SET', 'maxmemory', '1');
    const shown = await showsFull(nodes, ledger);
    await pair.master.command('CONFIG', 'SET', 'maxmemory', '0');
    return shown;
  },
  'planned failover': async () => {
    await pair.failOver();
    return true;
  },
  'failover to a lagging replica': (chance) => pair.loseMaster(chance.int(200, 1000)),
  'scripts flushed': async () => {
    const memory = await pair.master.command<string>('INFO', 'memory');
    await pair.master.command('SCRIPT', 'FLUSH');
    return /number_of_cached_scripts:[1-9]/.test(memory);
  },
  ...lostNews(() => pair.master),
});

const lostNews = (carrier: () => TestRedis): Deck => ({
  'subscriptions cut': async () => (await carrier().command<number>('CLIENT', 'KILL', 'TYPE', 'pubsub')) > 0,
  'news lost': async (chance) => {
    const redis = carrier();
    await redis.command('CONFIG', 'RESETSTAT');
    await mute(redis);
    await sleep(chance.int(100, 600));
    await redis.command('ACL', 'SETUSER', 'default', '+spublish');
    return /spublish:.*rejected_calls=[1-9]/.test(await redis.command<string>('INFO', 'commandstats'));
  },
});

/** Of a Redis that only carries news. */
export const newsFaults = (redis: TestRedis): Deck => ({
  ...lostNews(() => redis),
  'Redis lost': async (chance) => {
    await redis.kill();
    await sleep(chance.int(100, 1500));
    await redis.start();
    return true;
  },
  'Redis frozen': (chance) =>
    freeze(redis, chance.percent(25) ? 2500 : chance.int(100, 800), () => redis.command('PING')),
});

export const postgresFaults = (pair: PostgresPair, nodes: NodeProcess[], ledger: Ledger): Deck => ({
  'PostgreSQL killed': async () => {
    await pair.primary.restart();
    await pair.primary.awaitsStandby();
    return true;
  },
  'PostgreSQL frozen': (chance) =>
    freeze(pair.primary, chance.percent(40) ? 2500 : chance.int(100, 800), () =>
      pair.primary.query('SELECT'),
    ),
  // As a managed host makes a database whose disk is full.
  'PostgreSQL read-only': async () => {
    await pair.primary.set('default_transaction_read_only', 'on');
    const shown = await showsFull(nodes, ledger);
    await pair.primary.set('default_transaction_read_only', 'off');
    return shown;
  },
  'connections cut': async () =>
    (
      await pair.primary.query(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'retcon'",
      )
    ).length > 0,
  'failover to a lagging standby': (chance) => pair.losePrimary(chance.int(200, 1000)),
});

export const poolerFaults = (pooler: TestPooler): Deck => ({
  'pooler killed': async (chance) => {
    await pooler.kill();
    await sleep(chance.int(0, 500));
    await pooler.start();
    return true;
  },
});

export function sqliteFaults(node: NodeProcess, data: string, ledger: Ledger): Deck {
  const deck: Deck = {
    'write locked out': async () => {
      const { db, close } = openDatabase(data, false);
      try {
        db.exec('BEGIN IMMEDIATE');
        return await writeFails(ledger);
      } catch {
        // SQLite has no queue for its lock, and a busy server may never leave a gap.
        return false;
      } finally {
        close();
      }
    },
  };
  const withLimit = async (bytes: number, shows: () => Promise<boolean>) => {
    const { server } = node;
    if (!server) return false;
    await limitFiles(server, bytes);
    return shows().finally(() => limitFiles(server, 'unlimited'));
  };
  // Only Linux can change the limits of a running process.
  if (process.platform === 'linux') {
    // The write-ahead log fills megabytes before it starts over, so it meets this, often in the middle of a page.
    deck['write cut short'] = (chance) => withLimit(chance.int(0, 2 ** 20), () => writeFails(ledger));
    deck['disk full'] = () => withLimit(0, () => showsFull([node], ledger));
  }
  return deck;
}

export function networkFaults(open: Set<Line>): Deck {
  const someLines = (chance: Chance) => [...open].filter(() => chance.percent(25));
  return {
    'sockets dropped': (chance) => {
      const lines = someLines(chance);
      for (const line of lines) line.drop();
      return Promise.resolve(lines.length > 0);
    },
    'acks lost': async (chance) => {
      const lines = [...open];
      const wanted = chance.int(1, 3);
      let lost = 0;
      const spare = () => lines.forEach((line) => line.loseNextAck(undefined));
      for (const line of lines) line.loseNextAck(() => ++lost === wanted && spare());
      await within(2, () => lost >= wanted);
      spare();
      return lost > 0;
    },
    // As on a bad radio link: a first sending arrives after its retry, on a socket that its client gave up.
    'commands overtaken': async (chance) => {
      const lines = someLines(chance);
      for (const line of lines) line.hold();
      await sleep(200);
      for (const line of lines) line.strand();
      await sleep(chance.int(500, 3000));
      for (const line of lines) line.release();
      return lines.some((line) => line.isHolding);
    },
  };
}
