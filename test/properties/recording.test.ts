import { expect, test } from 'vitest';
import { momentsOf } from '../../client/app/saved/unpack.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { viewRecording } from '../../shared/game/reports/recording.ts';
import { asStored, SPECTATOR } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { replayAt } from '../support/viewers.ts';
import { playNight } from './night.ts';
import { forTrials } from './trials.ts';

test("G7: at any entry, a saved session shows just what a spectator's replay does", async () => {
  await forTrials(1, 120, async (trial) => {
    const session = await playNight({ ...trial, corrections: 20, depth: 30 });
    const { history, table } = session;
    const chance = new Chance(trial.seed);
    const from = chance.int(1, Math.ceil(table.seq / 4));
    const recording = await viewRecording(history, table, { number: 1, from: 1, upTo: table.seq }, from);
    const momentAt = momentsOf(asStored(recording));
    for (const at of [from, table.seq, ...[1, 2, 3, 4].map(() => chance.int(from, table.seq))]) {
      const entries = await viewPage(history, table, SPECTATOR, { after: from - 1, at, limit: 500 });
      expect(momentAt(at)).toEqual(
        asStored({ seq: at, state: await replayAt(session, SPECTATOR, at), entries }),
      );
    }
  });
});
