import { expect, test } from 'vitest';
import { firstPlayed } from '../../shared/engine/corrections/baseline.ts';
import { isActiveGameEntry } from '../../shared/engine/corrections/claims.ts';
import { fold } from '../../shared/engine/log/fold.ts';
import type { Clock } from '../../shared/engine/model/rule-set.ts';
import { newTable, type Table } from '../../shared/engine/model/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { Session } from '../history/session.ts';
import { gameOf } from '../support/game-table.ts';
import { playNight } from './night.ts';
import { forTrials } from './trials.ts';

/** The fight and the round after each game entry that stands and is no secret, as the log now reads. */
async function clocksOf({ history, table: { seq } }: Session) {
  const clocks = new Map<number, Clock | undefined>();
  let table: Table = newTable(RULES);
  for await (const current of history.forwards(0, seq)) {
    table = fold(RULES, table, current);
    if (isActiveGameEntry(RULES, current) && !firstPlayed(RULES, current.entry).isSecret)
      clocks.set(table.seq, RULES.clockOf(gameOf(table)));
  }
  return clocks;
}

test('after any correction, an entry that stands in its own fight ends in the round in which it first ended', async () => {
  let compared = 0;
  await forTrials(
    3,
    200,
    async (trial) => {
      const first = new Map<number, Clock | undefined>();
      await playNight({
        ...trial,
        corrections: 8,
        async afterEach({ entry, table }, _before, session) {
          if (!entry.revisions) return void first.set(entry.seq, RULES.clockOf(table.game));
          // One played while a round's start was undone follows that start once it is redone.
          const reached = new Map<number, number>();
          for (const [seq, now] of await clocksOf(session)) {
            const then = first.get(seq);
            if (!now || now.period !== then?.period) continue;
            reached.set(now.period, Math.max(then.tick, reached.get(now.period) ?? 0));
            expect(now.tick, `#${seq}`).toBe(reached.get(now.period));
            if (now.tick > 1) compared++;
          }
        },
      });
    },
    () => expect(compared).toBeGreaterThan(500),
  );
});
