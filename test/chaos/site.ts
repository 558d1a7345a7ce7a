import { openStore } from '../../server/open-store.ts';
import { RETCON } from '../../server/retcon/index.ts';
import { StoredLog } from '../../server/tables/stored-log.ts';
import type { Entry } from '../../shared/engine/model/entry.ts';
import type { Chance } from '../support/chance.ts';
import { startPooler } from '../support/pooler.ts';
import { PostgresPair } from '../support/postgres-pair.ts';
import { startRedis } from '../support/redis.ts';
import { removeFolder, tempFolder } from '../support/server.ts';
import { FORGETFUL } from '../support/shared-stores.ts';
import {
  networkFaults,
  newsFaults,
  nodeFaults,
  poolerFaults,
  postgresFaults,
  redisFaults,
  sqliteFaults,
} from './faults.ts';
import type { Ledger } from './ledger.ts';
import { NodeProcess } from './node.ts';
import { RedisPair } from './redis-pair.ts';
import { startSwitchboard } from './switchboard.ts';

export const STORES = ['redis', 'postgres', 'sqlite'] as const;
export type StoreName = (typeof STORES)[number];

/** Three nodes on a shared store or one on SQLite, not yet started, with the ways in and what can go wrong. */
export async function buildSite(store: StoreName, routes: Chance, ledger: Ledger, project?: string) {
  const data = tempFolder();
  const redis = store === 'redis' ? await RedisPair.start() : undefined;
  const [postgres, newsOnly] =
    store === 'postgres' ? await Promise.all([PostgresPair.start(), startRedis(FORGETFUL)]) : [];
  const place = { data, redis: (redis ?? newsOnly)?.url, postgres: postgres?.url };
  const pooler = postgres && (await startPooler(postgres.url));
  const node = (way = postgres?.url) => new NodeProcess({ ...place, postgres: way }, project);
  // Two of PostgreSQL's nodes share a pooler, and the third goes straight to it.
  const nodes: [NodeProcess, ...NodeProcess[]] =
    store === 'sqlite' ? [node()] : [node(pooler?.url), node(pooler?.url), node()];

  const front = await startSwitchboard(() => routes.pick(nodes.flatMap(({ server }) => server?.port ?? [])));
  const sides = await Promise.all(nodes.map((each) => startSwitchboard(() => each.server?.port)));
  const serverDecks = redis
    ? [nodeFaults(nodes), redisFaults(redis, nodes, ledger)]
    : postgres && pooler && newsOnly
      ? [
          nodeFaults(nodes),
          postgresFaults(postgres, nodes, ledger),
          { ...newsFaults(newsOnly), ...poolerFaults(pooler) },
        ]
      : [{ ...nodeFaults(nodes), ...sqliteFaults(nodes[0], data, ledger) }];

  return {
    /** The Redis that carries the news just now. */
    newsCarrier: () => redis?.master ?? newsOnly,
    nodes,
    /** Leads to any node that is up. */
    frontDoor: front.url,
    /** Each leads to one node only. */
    sideDoors: sides.map(({ url }) => url),
    decks: [...serverDecks, networkFaults(front.lines)],

    /** From the store itself, since asking a node would make it catch up. */
    async readLog(tableId: string): Promise<Entry[]> {
      const opened = await openStore({ ...RETCON, ...place, serving: false });
      try {
        const log: Entry[] = [];
        const head = (await opened.head(tableId))?.seq ?? 0;
        const archive = new StoredLog(opened, tableId);
        while (log.length < head)
          log.push(...(await archive.read(log.length, Math.min(head, log.length + 200))));
        return log;
      } finally {
        await opened.close();
      }
    },

    async stop() {
      for (const board of [front, ...sides]) board.stop();
      await Promise.all([
        ...nodes.map((each) => each.stop()),
        redis?.stop(),
        pooler?.stop(),
        postgres?.stop(),
        newsOnly?.stop(),
      ]);
      removeFolder(data);
    },
  };
}

export type Site = Awaited<ReturnType<typeof buildSite>>;
