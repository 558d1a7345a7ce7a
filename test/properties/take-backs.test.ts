import { expect, test } from 'vitest';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { GM, Session } from '../history/session.ts';
import { Chance } from '../support/chance.ts';
import { expectSame } from '../support/expect-same.ts';
import { pointNear, SMALL_MAP } from '../support/random-map.ts';
import { randomCorrection } from '../support/random-play.ts';
import { randomSheet } from '../support/random-sheets.ts';
import { viewOf } from '../support/viewers.ts';
import { anyMove, stampOf } from './night.ts';
import { expectSound } from './sound.ts';
import { forTrials } from './trials.ts';

test("B7: a player's take-back comes to what the GM's Undo would, which would change no entry that they have seen", async () => {
  const met = new Set<string>();
  await forTrials(
    3,
    250,
    async ({ seed, moves }) => {
      const session = new Session(seed);
      const sender = await session.seat('Ana');
      const heroes: string[] = [];
      for (const name of ['Kana', 'Goran'])
        heroes.push(await session.create(randomSheet(new Chance(`${seed} ${name}`), name, 'hero'), sender));
      await session.do(SMALL_MAP);
      const moved: number[] = [];

      for (const number of moves) {
        const [chance, stamp, view] = [
          new Chance(`${seed} ${number}`),
          stampOf(seed, number),
          viewOf(session),
        ];
        if (chance.percent(45)) {
          const { command, ...extras } = chance.percent(10)
            ? randomCorrection(chance, view, await session.feed(GM, 20))
            : anyMove(chance, view);
          await session.attempt(command, { ...extras, stamp });
        } else if (chance.percent(60)) {
          const characterId = chance.pick(heroes) ?? '';
          const to = pointNear(chance, view, characterId, 30);
          const step = await session.attempt({ type: 'Move', characterId, to }, { sender, stamp });
          if (!isRefusal(step)) moved.push(step.entry.seq);
        } else {
          const command = { type: 'Undo', seq: chance.pick(moved.slice(-3)) ?? 1 } as const;
          const [before, seen] = [session.table, await session.feed(sender, 50)];
          const step = await session.attempt(command, { sender, stamp });
          if (isRefusal(step)) continue;
          expectSound(session.table, step.entry);
          expectSame(await session.history.tableAt(step.entry.seq), session.table);
          const byGm = await session.history.propose(before, { sender: GM, command, stamp });
          const others = isRefusal(byGm) ? [] : byGm.changes.slice(1).map(({ after }) => after.entry.seq);
          expect(seen.filter(({ seq }) => others.includes(seq))).toEqual([]);
          // A secret entry stands as it was played, where the GM's Undo would work it out again.
          if (others.length === 0) expectSame(isRefusal(byGm) ? byGm : byGm.table.game, step.table.game);
          met.add(view.combat ? 'in a fight' : 'at ease');
          if (command.seq < before.seq) met.add('behind others');
        }
      }
    },
    () => expect(met).toEqual(new Set(['in a fight', 'at ease', 'behind others'])),
  );
});
