// Another table, which plays on a thread of its own, so that the load generator's pauses are not counted as its waits.
import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import type { NewTable } from '../../../shared/engine/protocol/http.ts';
import { request } from '../drivers/driver.ts';
import { hello, sendAll } from '../drivers/retcon-gm.ts';

const PAUSE_MS = 2;

const url = workerData as string;
const { tableId, tokens } = await request<NewTable>(`${url}/api/tables`, { body: { name: 'Next door' } });
const { socket } = await hello(url, tableId, tokens.gm);
let longest = 0;
let isAsked = false;
parentPort?.on('message', () => (isAsked = true));

for (;;) {
  const start = performance.now();
  await sendAll(socket, [{ type: 'RollDice', notation: 'd20' }]);
  longest = Math.max(longest, performance.now() - start);
  // Only between commands, so that a wait which is still going on is counted whole.
  if (isAsked as boolean) {
    parentPort?.postMessage(longest);
    [longest, isAsked] = [0, false];
  }
  await sleep(PAUSE_MS);
}
