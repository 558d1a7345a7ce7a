import { SEATS } from '../party.ts';
import { NAMES } from '../contenders.ts';
import { median, percentile } from '../rig/figures.ts';
import { addSpectators, costOfPlay, openTables, playFlatOut, playPaced } from '../rig/load.ts';
import { comparison } from './workload.ts';

const TABLES = 100;
const RATE = 300;
const SPECTATORS = 2000;

export const cpu = comparison({
  title: '100 tables of 6, one command in flight each',
  contenders: NAMES,
  targets: { 'retcon-sqlite': [1, 'colyseus'], 'retcon-redis': [1.8, 'floor-redis'] },
  async trial(server, seconds = 4) {
    const tables = await openTables(server, TABLES);
    await playFlatOut(tables, seconds * 0.75);
    const { commands, perSecond, cpu, redis, bytes } = await costOfPlay(server, tables, seconds);
    return {
      'CPU a command, µs': cpu / commands,
      "Redis's part": redis / commands || undefined,
      'commands a second': perSecond,
      'bytes an update': bytes / commands / SEATS,
    };
  },
});

export const latency = comparison({
  title: '100 tables of 6, at 300 commands a second',
  contenders: NAMES,
  targets: { 'retcon-sqlite': [2, 'floor-sqlite'], 'retcon-redis': [2, 'floor-sqlite'] },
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
  contenders: NAMES.filter((name) => name !== 'floor-redis'),
  targets: { 'retcon-sqlite': [0.8, 'colyseus'], 'retcon-redis': [0.8, 'colyseus'] },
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
