import { request } from '../drivers/driver.ts';
import { hello, sendAll } from '../drivers/retcon-gm.ts';
import { setTable } from '../drivers/retcon.ts';
import { figure, median, RATIO_HEADINGS, ratioCells } from '../rig/figures.ts';
import type { Server } from '../rig/server.ts';
import { retconAlone, type Run } from './workload.ts';

const AT_MOST = 1.5;
const UNDO_DEPTH = 100;
/** For each round. */
const REPEATS = { opens: 5, seeks: 50, undos: 11 };
const BATCH = 32;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A table with a long log, and what was measured on it. */
async function longTable(server: Server, entries: number) {
  const { tableId, tokens, restThenCasts, seq } = await setTable(server.url);
  const open = () => hello(server.url, tableId, tokens.gm);
  const { socket } = await open();
  const rests = new Set<number>();
  for (let head = seq; head < entries; head += BATCH) {
    await sendAll(socket, restThenCasts(Math.min(BATCH, entries - head)));
    rests.add(head + 1);
  }
  socket.close();

  let head = entries;
  const samples = {
    opens: [] as number[],
    welcomes: [] as number[],
    seeks: [] as number[],
    undos: [] as number[],
  };
  return {
    samples,
    async open() {
      const start = performance.now();
      const { welcome } = await open();
      samples.opens.push(performance.now() - start);
      samples.welcomes.push(welcome.length);
    },
    /** All over the log, and never the same place twice. */
    async seek() {
      const at = Math.ceil((((samples.seeks.length + 1) * GOLDEN_RATIO) % 1) * entries);
      const url = `${server.url}/api/tables/${tableId}/state?at=${at}`;
      samples.seeks.push(await timed(() => request(url, { token: tokens.gm })));
    },
    /** Of a cast. The untimed redo keeps the log as it was played. */
    async undo() {
      const { socket } = await open();
      const seq = head - UNDO_DEPTH - Number(rests.has(head - UNDO_DEPTH));
      samples.undos.push(await timed(() => sendAll(socket, [{ type: 'Undo', seq }])));
      await sendAll(socket, [{ type: 'Redo', seq }]);
      head += 2;
      socket.close();
    },
  };
}

async function measure(server: Server, { rounds }: Run): Promise<string[][]> {
  const [primer, short] = [await longTable(server, 500), await longTable(server, 5000)];
  const redisBefore = await server.redisBytes();
  const long = await longTable(server, 50_000);
  const redisAnEntry = ((await server.redisBytes()) - redisBefore) / 50_000;

  // The primer goes first, or a new process's slow first request would hide the difference. The others take turns.
  const turns = (i: number) => (i % 2 === 0 ? [primer, short, long] : [primer, long, short]);
  for (let i = 0; i < rounds * REPEATS.opens; i++) {
    await server.restart();
    for (const table of turns(i)) await table.open();
  }
  for (let i = 0; i < rounds * REPEATS.seeks; i++) for (const table of turns(i)) await table.seek();
  for (let i = 0; i < rounds * REPEATS.undos; i++) for (const table of turns(i)) await table.undo();

  const row = (label: string, what: keyof typeof short.samples) => {
    const [small, large] = [median(short.samples[what]), median(long.samples[what])];
    return [label, figure(small), figure(large), ...ratioCells(large / small, AT_MOST)];
  };
  return [
    row('cold open, ms', 'opens'),
    row('undo 100 back, ms', 'undos'),
    row('replay seek, ms', 'seeks'),
    row('welcome, bytes', 'welcomes'),
    ...(redisAnEntry ? [['Redis an entry, with snapshots, bytes', '', figure(redisAnEntry)]] : []),
  ];
}

export const history = retconAlone(
  '5,000 entries, then 50,000',
  ['', '5,000', '50,000', ...RATIO_HEADINGS],
  measure,
);
