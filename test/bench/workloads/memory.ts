import { RETCONS, SERVERS } from '../contenders.ts';
import { KB } from '../rig/figures.ts';
import { addSpectators, openTables, playEach } from '../rig/load.ts';
import { comparison } from './workload.ts';

const IDLE = { tables: 100, each: 30 };
const LIVE = { tables: 200, commands: 60 };

/** The tables are open before the first reading, so this is the cost of the sockets alone. */
export const idle = comparison({
  title: '3,000 idle sockets',
  contenders: SERVERS.filter((name) => name !== 'floor-redis'),
  targets: [{ name: 'retcon-sqlite', atMost: 0.9, of: 'colyseus' }],
  async trial(server) {
    const tables = await openTables(server, IDLE.tables);
    const before = await server.settledMemory();
    await addSpectators(tables, IDLE.each);
    const after = await server.settledMemory();
    await playEach(tables, 1); // Fails unless every socket was still at its table.
    const sockets = IDLE.tables * IDLE.each;
    return {
      'RSS a socket, KB': (after.rss - before.rss) / sockets / KB,
      'heap a socket, KB': (after.heap - before.heap) / sockets / KB,
    };
  },
});

/** What capacity is worked out from. A first, smaller set of tables takes the costs that are paid only once. */
export const footprint = comparison({
  title: 'A live table: 8 characters, 6 sockets and 60 commands played',
  contenders: [...RETCONS, 'colyseus'],
  targets: [],
  async trial(server) {
    await playEach(await openTables(server, LIVE.tables / 4), LIVE.commands);
    const [before, redisBefore] = [await server.settledMemory(), await server.redisBytes()];
    const tables = await openTables(server, LIVE.tables);
    const redisOpen = await server.redisBytes();
    await playEach(tables, LIVE.commands);
    const [after, redisAfter] = [await server.settledMemory(), await server.redisBytes()];
    return {
      'RSS a table, KB': (after.rss - before.rss) / LIVE.tables / KB,
      'heap a table, KB': (after.heap - before.heap) / LIVE.tables / KB,
      'Redis a table before play, KB': (redisOpen - redisBefore) / LIVE.tables / KB || undefined,
      'Redis an entry, bytes': (redisAfter - redisOpen) / LIVE.tables / LIVE.commands || undefined,
    };
  },
});
