import { figure, KB, MB } from '../rig/figures.ts';
import { openTables, playEach } from '../rig/load.ts';
import type { Server } from '../rig/server.ts';
import { retconAlone, type Workload } from './workload.ts';

const TABLES = 100;
const STEP = 50_000;
const ENTRIES = 200_000;

async function measure(server: Server): Promise<string[][]> {
  const tables = await openTables(server, TABLES);
  const rows: string[][] = [];
  for (let entries = 0; entries <= ENTRIES; entries += STEP) {
    if (entries > 0) await playEach(tables, STEP / TABLES);
    const [redis, postgres] = [await server.redisBytes(), await server.postgresBytes()];
    rows.push([figure(entries), figure(redis / KB), figure(postgres / MB)]);
  }
  return rows;
}

export const growth: Workload = {
  ...retconAlone(
    '200,000 entries, at 100 tables',
    ['entries', "Redis's memory, KB", 'the database, MB'],
    measure,
  ),
  contenders: ['retcon-postgres'],
};
