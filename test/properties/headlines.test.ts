import { expect, test } from 'vitest';
import { GM, SPECTATOR } from '../history/session.ts';
import { playNight } from './night.ts';
import { forTrials } from './trials.ts';

test('over a night, 95 in 100 headlines fit in 90 characters, and each is a finished line', () =>
  forTrials(1, 250, async (trial) => {
    const session = await playNight({ ...trial, corrections: 3 });
    for (const viewer of [GM, SPECTATOR]) {
      const headlines = (await session.feed(viewer)).map(({ headline }) => headline);
      const long = headlines.filter(({ length }) => length > 90);
      expect(long.length, long.join('\n')).toBeLessThanOrEqual(Math.ceil(0.05 * headlines.length));
      expect(headlines.filter((each) => /^$|undefined|%| [,.]|\s\s|[^.!?…”)]$/.test(each))).toEqual([]);
    }
  }));
