import { LIMITS } from '../../../shared/limits.ts';
import { SEATS } from '../party.ts';
import { figure, MB, median } from '../rig/figures.ts';
import { addSpectators, openTables } from '../rig/load.ts';
import type { Server } from '../rig/server.ts';
import type { Table } from '../rig/table.ts';
import { retconAlone } from './workload.ts';

const COMMANDS = 20;
/** For the store, the listeners and the requests that set a table. */
const SPARE_FILES = 500;

/** The server inherits this process's limit, and each holds one end of every socket. */
function socketsAllowed(): number {
  const report = process.report.getReport() as { userLimits: { open_files: { soft: number } } };
  return Math.min(LIMITS.socketsPerNode, report.userLimits.open_files.soft - SPARE_FILES);
}

async function row(server: Server, tables: Table[], label: string): Promise<string[]> {
  const latencies: number[] = [];
  for (let i = 0; i < COMMANDS; i++)
    latencies.push(...(await Promise.all(tables.map((table) => table.play()))));
  return [label, figure(median(latencies)), figure((await server.memory()).rss / MB)];
}

async function measure(server: Server): Promise<string[][]> {
  const tables = await openTables(server, 1);
  await addSpectators(tables, LIMITS.spectatorsPerTable);
  const isRefused = await addSpectators(tables, 1).then(
    () => false,
    () => true,
  );
  if (!isRefused) throw new Error('A table took more spectators than its limit.');
  const rows = [await row(server, tables, `one table, ${figure(LIMITS.spectatorsPerTable)} spectators`)];

  let sockets = LIMITS.spectatorsPerTable + SEATS;
  for (const most = socketsAllowed(); most - sockets > SEATS;) {
    const spectators = Math.min(LIMITS.spectatorsPerTable, most - sockets - SEATS);
    const more = await openTables(server, 1);
    await addSpectators(more, spectators);
    tables.push(...more);
    sockets += spectators + SEATS;
  }
  rows.push(await row(server, tables, `${tables.length} tables at once, ${figure(sockets)} sockets`));
  for (const table of tables) table.leave();
  return rows;
}

export const caps = retconAlone('The most sockets', ['', 'p50 to the last client, ms', 'RSS, MB'], measure);
