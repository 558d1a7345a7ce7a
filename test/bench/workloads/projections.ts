import type { WebSocket } from 'ws';
import type { NewTable } from '../../../shared/engine/protocol/http.ts';
import { get, quietCampaign } from '../drivers/campaign.ts';
import { request } from '../drivers/driver.ts';
import { hello, sendAll, type Command } from '../drivers/retcon-gm.ts';
import { figure, median } from '../rig/figures.ts';
import type { Server } from '../rig/server.ts';
import { retconAlone, type Run } from './workload.ts';

const READS_A_ROUND = 30;

/** The reads that are measured, each just after a new entry. A search that finds 30 stops there, as the story's does. */
const READS = {
  'a page of the log': '/log',
  'a timeline': '/timeline',
  "a session's recap": '/recap?session=5',
  'a search that fills its page': '/log?q=innkeeper&limit=30',
  'a search that finds nothing': '/log?q=zzyzx',
};

/** Milliseconds to the welcome, for each table, in a server that has not opened it. Each copy is new every time. */
async function opens(server: Server, primer: NewTable, original: NewTable, entries: number, times: number) {
  const file = await get(server, original, '/export', original.tokens.gm);
  const samples: number[][] = [[], [], []];
  for (let i = 0; i < times; i++) {
    const fork = await request<NewTable>(`${server.url}/api/tables/${original.tableId}/forks`, {
      token: original.tokens.gm,
      body: { at: entries },
    });
    const upload = await fetch(`${server.url}/api/tables/import`, {
      method: 'POST',
      headers: { 'content-type': 'application/x-ndjson' },
      body: file,
    });
    const tables = [original, fork, (await upload.json()) as NewTable];
    await server.restart();
    // A new process is slow at first, and that would fall on whichever came first.
    await hello(server.url, primer.tableId, primer.tokens.gm);
    for (const index of [0, 1, 2].map((each) => (each + i) % 3)) {
      const { tableId, tokens } = tables[index] as NewTable;
      const start = performance.now();
      await hello(server.url, tableId, tokens.gm);
      samples[index]?.push(performance.now() - start);
    }
    for (const { tableId, tokens } of tables.slice(1))
      await fetch(`${server.url}/api/tables/${tableId}`, {
        method: 'DELETE',
        headers: { authorization: `Bearer ${tokens.gm}` },
      });
  }
  return samples.map(median);
}

async function measure(server: Server, { rounds }: Run): Promise<string[][]> {
  const tables = [await quietCampaign(server.url, 5000), await quietCampaign(server.url, 50_000)] as const;
  const [original = NaN, ...copies] = await opens(server, tables[0], tables[1], 50_000, rounds);
  const sockets = await Promise.all(
    tables.map(async ({ tableId, tokens }) => (await hello(server.url, tableId, tokens.gm)).socket),
  );

  const rows: string[][] = [];
  const row = (label: string, [short = NaN, long = NaN]: number[]) =>
    rows.push([label, figure(short), figure(long), `${(long / short).toFixed(2)}x`]);
  for (const [label, route] of Object.entries(READS)) {
    const firsts: number[] = [];
    for (const table of tables) firsts.push(await server.cpuOf(() => get(server, table, route)));

    const samples: number[][] = [[], []];
    for (let i = 0; i < rounds * READS_A_ROUND; i++) {
      for (const [index, table] of tables.entries()) {
        const commands: Command[] = [{ type: 'Rest' }, { type: 'Say', text: 'Again.' }];
        await sendAll(sockets[index] as WebSocket, commands.slice(i % 2, (i % 2) + 1));
        samples[index]?.push(await server.cpuOf(() => get(server, table, route)));
      }
    }
    row(`${label}, ms of CPU`, samples.map(median));
    if (route !== '/log') row('… the first time ever', firsts);
  }
  for (const socket of sockets) socket.close();

  rows.push(['cold open, ms', '', figure(original)]);
  for (const [index, name] of ['its fork', 'its import'].entries())
    rows.push([`… of ${name}`, '', figure(copies[index])]);
  return rows;
}

export const projections = retconAlone('Reading a campaign', ['', '5,000', '50,000', 'ratio'], measure);
