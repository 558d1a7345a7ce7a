import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MS = 5;
let turnEnds = 0;

/** G9: long work awaits this between its steps, and every few milliseconds other tables get a turn. */
export function giveWay(): Promise<void> | undefined {
  if (performance.now() < turnEnds) return undefined;
  return nextTurn().then(() => {
    turnEnds = performance.now() + TURN_MS;
  });
}
