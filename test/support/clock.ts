// Clocks for tests of what takes seconds. Each holds for every server and store in this process, until the test ends.
import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';

/** Gives back a way to skip some seconds of `performance.now`. Skip only while no command is under way. */
export function skippingClock(): (seconds: number) => void {
  const real = performance.now.bind(performance);
  let skipped = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => real() + skipped);
  onTestFinished(() => clock.mockRestore());
  return (seconds) => void (skipped += seconds * 1000);
}

const STEP_MS = 100;

/**
 * For what counts the ticks of an interval, as a store's deadline does. Call it before the interval is set. It gives
 * back a way to wait for something while the next `seconds` pass ten times as fast.
 */
export function hurryingClock() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return async <Result>(seconds: number, waiting: Promise<Result>): Promise<Result> => {
    const settled = waiting.then(
      () => true,
      () => true,
    );
    // In steps, so that sockets are heard in between.
    for (
      let ms = 0;
      ms < seconds * 1000 && !(await Promise.race([settled, sleep(STEP_MS / 10)]));
      ms += STEP_MS
    )
      vi.advanceTimersByTime(STEP_MS);
    return waiting;
  };
}
