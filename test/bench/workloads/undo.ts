import { hello, sendAll } from '../drivers/retcon-gm.ts';
import { setTable } from '../drivers/retcon.ts';
import { figure, median, RATIO_HEADINGS, ratioCells } from '../rig/figures.ts';
import type { Server } from '../rig/server.ts';
import { retconAlone, type Run } from './workload.ts';

const DEPTH = 1900;
const BATCH = 25;

/** The play is as cheap as play can be: one socket, and commands that share their commits. */
async function trial(server: Server) {
  const { tableId, tokens, commandFor, restThenCasts } = await setTable(server.url);
  const { socket } = await hello(server.url, tableId, tokens.gm);
  const [seq = 0] = await sendAll(socket, [commandFor({ type: 'cast', character: 0 })]);
  const batch = restThenCasts(BATCH);
  const play = await server.cpuOf(async () => {
    for (let played = 0; played < DEPTH; played += BATCH) await sendAll(socket, batch);
  });
  const undo = await server.cpuOf(() => sendAll(socket, [{ type: 'Undo', seq }]));
  socket.close();
  return { play, undo };
}

async function measure(server: Server, { rounds }: Run): Promise<string[][]> {
  const trials = [];
  for (let i = 0; i <= rounds; i++) trials.push(await trial(server));
  // The first only gets the code compiled.
  const play = median(trials.slice(1).map((each) => each.play));
  const undo = median(trials.slice(1).map((each) => each.undo));
  return [[figure(play), figure(undo), ...ratioCells(undo / play, 1)]];
}

export const undo = retconAlone(
  'An undo 1,900 entries back',
  ['playing them, ms of CPU', 'the undo', ...RATIO_HEADINGS],
  measure,
);
