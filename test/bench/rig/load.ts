import { setTimeout as sleep } from 'node:timers/promises';
import { type Game, SEATS } from '../party.ts';
import type { Server } from './server.ts';
import { Table } from './table.ts';

/** A few at a time, so as not to overflow a server's listen queue. */
async function times(count: number, work: (i: number) => Promise<unknown>): Promise<void> {
  let next = 0;
  const lane = async () => {
    while (next < count) await work(next++);
  };
  await Promise.all(Array.from({ length: 16 }, lane));
}

export async function openTables(
  { contender, url }: Server,
  count: number,
  game: Game = 'casts',
): Promise<Table[]> {
  const tables: Table[] = [];
  await times(count, async () => {
    const table = new Table(await contender.open(url, game), game);
    for (let seat = 0; seat < SEATS; seat++) await table.join(seat);
    tables.push(table);
  });
  return tables;
}

export async function addSpectators(tables: Table[], each: number): Promise<void> {
  for (const table of tables) await times(each, () => table.join());
}

/** Every table sends its next command as soon as the last has reached everyone. Resolves with each wait. */
export async function playFlatOut(tables: Table[], seconds: number): Promise<number[]> {
  const end = performance.now() + seconds * 1000;
  const waits: number[] = [];
  await Promise.all(
    tables.map(async (table) => {
      while (performance.now() < end) waits.push(await table.play());
    }),
  );
  return waits;
}

export async function playEach(tables: Table[], commands: number): Promise<void> {
  await Promise.all(
    tables.map(async (table) => {
      for (let i = 0; i < commands; i++) await table.play();
    }),
  );
}

/** Each table plays once a period, evenly staggered. Gives a promise of each table's latencies. */
export function playPaced(tables: Table[], periodMs: number, seconds: number): Promise<number[]>[] {
  const start = performance.now();
  return tables.map(async (table, i) => {
    const latencies: number[] = [];
    for (let due = (periodMs * i) / tables.length; due < seconds * 1000; due += periodMs) {
      await sleep(Math.max(0, start + due - performance.now()));
      latencies.push(await table.play());
    }
    return latencies;
  });
}

/** Plays flat out, and gives the CPU that it cost in microseconds, with nothing in flight at either end. */
export async function costOfPlay(server: Server, tables: Table[], seconds: number) {
  const bytesSoFar = () => tables.reduce((sum, { bytes }) => sum + bytes, 0);
  const [before, bytesBefore, start] = [await server.cpu(), bytesSoFar(), performance.now()];
  const waits = await playFlatOut(tables, seconds);
  const commands = waits.length;
  const perSecond = (commands * 1000) / (performance.now() - start);
  const after = await server.cpu();
  const stores = after.stores - before.stores;
  const cpu = after.server - before.server + stores;
  return { commands, waits, perSecond, cpu, stores, bytes: bytesSoFar() - bytesBefore };
}
