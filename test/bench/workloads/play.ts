import { type Game, SEATS } from '../party.ts';
import { NAMES, RETCONS, SERVERS } from '../contenders.ts';
import { median, percentile } from '../rig/figures.ts';
import { addSpectators, costOfPlay, openTables, playFlatOut, playPaced } from '../rig/load.ts';
import { comparison } from './workload.ts';

const TABLES = 100;
const RATE = 300;
const SPECTATORS = 2000;

const FAIRNESS = 'p99, times the median';

export const cpu = comparison({
  title: 'Lasting powers: 100 tables of 6, one command in flight each',
  contenders: NAMES,
  targets: [
    { name: 'engine-sqlite', atMost: 1, of: 'colyseus' },
    { name: 'retcon-sqlite', atMost: 2.4, of: 'colyseus' },
    { name: 'retcon-sqlite', atMost: 0.33, of: 'rules-on-boardgame.io' },
    { name: 'retcon-postgres', atMost: 2, of: 'retcon-sqlite' },
    ...RETCONS.map((name) => ({ name, column: FAIRNESS, atMost: 3 })),
  ],
  async trial(server, seconds = 4) {
    const tables = await openTables(server, TABLES, 'lasting');
    await playFlatOut(tables, 2 * seconds);
    const { cpu, stores, commands, perSecond, bytes, waits } = await costOfPlay(server, tables, seconds);
    return {
      'CPU a command, µs': cpu / commands,
      "the stores' part": stores / commands || undefined,
      'commands a second': perSecond,
      'bytes an update': bytes / commands / SEATS,
      'median wait, ms': median(waits),
      'p99, ms': percentile(waits, 0.99),
      [FAIRNESS]: percentile(waits, 0.99) / median(waits),
    };
  },
});

export const night = comparison({
  title: 'The simple cast, and then a night of fights on a map: 100 tables of 6',
  contenders: SERVERS,
  targets: [
    { name: 'retcon-sqlite', column: 'times a cast', atMost: 1.6 },
    { name: 'retcon-sqlite', column: FAIRNESS, atMost: 3 },
  ],
  async trial(server, seconds = 4) {
    const play = async (game: Game) => {
      const tables = await openTables(server, TABLES, game);
      // A night runs far more code than a cast does, and takes this long to get it compiled.
      await playFlatOut(tables, seconds * (game === 'night' ? 3 : 1));
      const cost = await costOfPlay(server, tables, seconds);
      for (const table of tables) table.leave();
      return cost;
    };
    const [casts, night] = [await play('casts'), await play('night')];
    return {
      'CPU a cast, µs': casts.cpu / casts.commands,
      'bytes an update': casts.bytes / casts.commands / SEATS,
      'CPU a command of a night, µs': night.cpu / night.commands,
      'times a cast': night.cpu / night.commands / (casts.cpu / casts.commands),
      "bytes a night's update": night.bytes / night.commands / SEATS,
      [FAIRNESS]: percentile(night.waits, 0.99) / median(night.waits),
    };
  },
});

export const latency = comparison({
  title: '100 tables of 6, at 300 commands a second',
  contenders: SERVERS,
  targets: [
    { name: 'retcon-sqlite', atMost: 2, of: 'floor-sqlite' },
    { name: 'retcon-redis', atMost: 2, of: 'floor-redis' },
  ],
  async trial(server, seconds = 4) {
    const tables = await openTables(server, TABLES);
    const paced = async (time: number) =>
      (await Promise.all(playPaced(tables, (TABLES / RATE) * 1000, time))).flat();
    // Flat out to get the code compiled, then at the pace, to let that burst's garbage and writes clear.
    await playFlatOut(tables, seconds / 2);
    await paced(seconds / 8);
    const start = performance.now();
    const latencies = await paced(seconds);
    return {
      'p99 to the last client, ms': percentile(latencies, 0.99),
      'p50, ms': median(latencies),
      'commands a second': (latencies.length * 1000) / (performance.now() - start),
    };
  },
});

export const crowd = comparison({
  title: 'One table, 2,000 spectators',
  contenders: SERVERS.filter((name) => name !== 'floor-redis'),
  targets: [{ name: 'retcon-sqlite', atMost: 1, of: 'colyseus' }],
  async trial(server, seconds = 3) {
    const tables = await openTables(server, 1);
    // Before the crowd comes as well: with it there, too few commands run to get their code compiled.
    await playFlatOut(tables, seconds / 6);
    await addSpectators(tables, SPECTATORS);
    await playFlatOut(tables, seconds / 3);
    const { commands, perSecond, cpu, bytes } = await costOfPlay(server, tables, seconds);
    const deliveries = commands * (SPECTATORS + SEATS);
    return {
      'CPU a delivery, µs': cpu / deliveries,
      'commands a second': perSecond,
      'bytes an update': bytes / deliveries,
    };
  },
});
