import { expect, onTestFinished, test, vi } from 'vitest';
import { withoutBursts } from '../../client/browser/bursts.ts';

test('a burst is drawn a few times, ends with its last change, and leaves the next press as quick as ever', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const drawn: number[] = [];
  let latest = 0;
  const changed = withoutBursts(() => drawn.push(latest));
  function arrive(count: number) {
    for (let n = 0; n < count; n++) {
      latest++;
      changed();
    }
  }

  arrive(100);
  expect(drawn).toEqual([1, 2, 3, 4]);
  vi.advanceTimersToNextTimer();
  arrive(100);
  vi.runAllTimers();
  arrive(1);
  expect(drawn).toEqual([1, 2, 3, 4, 100, 200, 201]);
});
