import { setImmediate as nextPass } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { nextTurn } from '../../server/tables/time-slicer.ts';

/** For each of some paused jobs, which take this long once woken: the pass of the event loop that woke it. */
async function passesOf(jobs: number, ms: number): Promise<number[]> {
  let [now, pass] = [performance.now(), 0];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const passes: number[] = [];
  for (let job = 0; job < jobs; job++)
    void nextTurn().then(() => {
      now += ms;
      passes.push(pass);
    });
  for (; passes.length < jobs; pass++) await nextPass();
  return passes;
}

test('G9: jobs that have little left to do are all woken in one pass', async () => {
  expect(new Set(await passesOf(30, 0.1)).size).toBe(1);
});

test('G9: sockets are served between any two jobs that take a whole turn', async () => {
  expect(new Set(await passesOf(30, 4)).size).toBe(30);
});
