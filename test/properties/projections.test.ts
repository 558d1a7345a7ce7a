import { test } from 'vitest';
import { searchLog } from '../../shared/engine/projections/search.ts';
import { RULES } from '../../shared/game/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import { GM, SPECTATOR } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { expectSame } from '../support/expect-same.ts';
import { readAll } from '../support/viewers.ts';
import { playNight } from './night.ts';
import { forTrials } from './trials.ts';

test('G5: projections that were brought up to date bit by bit are those made afresh, and say what the log does', async () => {
  await forTrials(1, 330, async (trial) => {
    const chance = new Chance(trial.seed);
    const session = await playNight({
      ...trial,
      corrections: 10,
      depth: 150,
      async afterEach(_step, _before, { history, table }) {
        if (!chance.percent(15)) return;
        await searchLog(history, table, GM, { q: 'nowhere' });
        await viewTimeline(history, table, table.seq, GM);
        await viewRecap(history, table, { number: 1, from: 1, upTo: table.seq }, GM);
      },
    });

    for (const viewer of [GM, SPECTATOR]) {
      const asked = { words: ['e'] };
      expectSame(
        await readAll(session, viewer, asked),
        await readAll(await session.under(RULES), viewer, asked),
      );
      const feed = (await session.feed(viewer)).filter(({ bookkeeping }) => !bookkeeping);
      const search = (q: string) =>
        searchLog(session.history, session.table, viewer, { q, limit: LIMITS.entriesPerPage }).then(
          ({ entries }) => entries,
        );
      // A blank search finds every entry but the bookkeeping.
      expectSame(await search(''), feed);
      expectSame(
        await search('FAILS'),
        feed.filter(({ text }) => /fails/i.test(text)),
      );
    }
  });
});
