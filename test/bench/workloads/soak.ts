import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../../shared/limits.ts';
import { figure, MB, percentile, verdict } from '../rig/figures.ts';
import { openTables, playPaced } from '../rig/load.ts';
import type { Server } from '../rig/server.ts';
import { retconAlone, type Run } from './workload.ts';

const TABLES = 1000;
const PERIOD_MS = 5000;
const SAMPLES = 10;
/** Flat means that the last third's peak RSS is within this of the middle third's. */
const FLAT = 1.1;
const RELEASE_PATIENCE_MS = 3 * LIMITS.idleTableSeconds * 1000;
const LIVE_TABLES = 'retcon_tables';

async function liveTables({ metricsUrl }: Server): Promise<number> {
  const text = await (await fetch(metricsUrl)).text();
  const count = new RegExp(`^${LIVE_TABLES} (\\d+)`, 'm').exec(text)?.[1];
  if (!count) throw new Error(`The metrics have no ${LIVE_TABLES}.`);
  return Number(count);
}

/** With no forced collection, which would flatter it. */
async function watchRss(server: Server, seconds: number): Promise<number[]> {
  const rss: number[] = [];
  while (rss.length < SAMPLES) {
    await sleep((seconds * 1000) / SAMPLES);
    rss.push((await server.memory()).rss / MB);
    console.error(`  ${server.contender.name}, ${rss.length} of ${SAMPLES}: ${figure(rss.at(-1))} MB`);
  }
  return rss;
}

async function measure(server: Server, { seconds = 300 }: Run): Promise<string[][]> {
  const empty = await server.settledMemory();
  const tables = await openTables(server, TABLES);
  const [outcomes, rss] = await Promise.all([
    Promise.allSettled(playPaced(tables, PERIOD_MS, seconds)),
    watchRss(server, seconds),
  ]);
  const latencies = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
  const errors = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? String(outcome.reason) : []));
  for (const error of new Set(errors)) console.error(error);
  if (errors.length > 0) process.exitCode = 1;

  const [playing, held] = [await server.settledMemory(), await liveTables(server)];
  for (const table of tables) table.leave();
  const leftAt = performance.now();
  while ((await liveTables(server)) > 0 && performance.now() - leftAt < RELEASE_PATIENCE_MS)
    await sleep(1000);
  const waited = Math.round((performance.now() - leftAt) / 1000);
  const [released, left] = [await server.settledMemory(), await liveTables(server)];

  const growth = Math.max(...rss.slice(-3)) / Math.max(...rss.slice(-6, -3));
  const heaps = [empty, playing, released].map(({ heap }) => figure(heap / MB));
  return [
    ['commands', `${latencies.length} in ${seconds} s, p99 ${figure(percentile(latencies, 0.99))} ms`],
    ['tables with an error', `${errors.length}`, '0', verdict(errors.length === 0)],
    [`RSS every ${seconds / SAMPLES} s, MB`, rss.map(figure).join(', ')],
    ['peak RSS, last third to middle third', `${growth.toFixed(2)}x`, `${FLAT}x`, verdict(growth <= FLAT)],
    ['tables in memory', `${held}, then ${left} after ${waited} s idle`, '0', verdict(left === 0)],
    ['heap when empty, playing, and left, MB', heaps.join(', ')],
  ];
}

export const soak = retconAlone(
  '1,000 tables of 6, each playing every 5 s',
  ['', 'figure', 'target', 'result'],
  measure,
);
