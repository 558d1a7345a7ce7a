import { expect, test } from 'vitest';
import { searchLog } from '../../shared/engine/projections/search.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { viewSessions } from '../../shared/game/reports/session-list.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import { GM, SPECTATOR, type Session } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { playNight } from './night.ts';
import { forTrials } from './trials.ts';

/** All that is read from projections. A blank search finds every entry. */
async function readAll({ history, table }: Session, viewer: Viewer) {
  const sessions = await viewSessions(history, table);
  return {
    found: await searchLog(history, table, viewer, { q: '', limit: LIMITS.entriesPerPage }),
    timeline: await viewTimeline(history, table, table.seq, viewer),
    recaps: await Promise.all(sessions.map((session) => viewRecap(history, table, session, viewer))),
  };
}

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
      const kept = await readAll(session, viewer);
      expect(kept).toEqual(await readAll(await session.under(RULES), viewer));
      const feed = await session.feed(viewer);
      expect(kept.found).toEqual(feed);
      expect(
        await searchLog(session.history, session.table, viewer, { q: 'FAILS', limit: LIMITS.entriesPerPage }),
      ).toEqual(feed.filter(({ text }) => /fails/i.test(text)));
    }
  });
});
