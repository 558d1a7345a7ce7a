// An ordinary night meets ships only now and then. These are spent at sea.
import { expect, test } from 'vitest';
import { isWhole } from '../../shared/game/view/types.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import { Session } from '../history/session.ts';
import type { Chance } from '../support/chance.ts';
import { expectSame } from '../support/expect-same.ts';
import { randomMove, type Move } from '../support/random-play.ts';
import { shipOptions } from '../support/random-ships.ts';
import { playNight } from './night.ts';
import { expectSound } from './sound.ts';
import { forTrials } from './trials.ts';

function seaMove(chance: Chance, view: TableView): Move {
  const able = Object.values(view.characters)
    .filter(isWhole)
    .filter(({ ship, conscious }) => conscious && !ship);
  const actor = able.find(({ id }) => view.turn?.acting.includes(id)) ?? chance.pick(able);
  if (!actor || able.length < 3 || view.scene < 2 || chance.percent(20)) return randomMove(chance, view);
  return { command: chance.weighted(shipOptions(chance, view, actor, true))() };
}

test('Y1 to Y6: a night at sea stays sound, and is the same when it is all decided again', async () => {
  const met = new Set<string>();
  await forTrials(
    2,
    150,
    async (trial) => {
      const session = new Session(trial.seed);
      await session.do({ type: 'EndScene' });
      const seq = await session.do({ type: 'SetScene', name: 'The strait' });
      await playNight({
        ...trial,
        session,
        choose: seaMove,
        corrections: 0,
        afterEach({ table, entry }) {
          met.add(entry.command.type);
          expectSound(table, entry);
        },
      });
      const { characters, topics, combat } = session.table.game;
      await session.do({ type: 'Amend', seq, command: { type: 'SetScene', name: 'The sound' } });
      expect(session.log.at(-1)?.revisions).toHaveLength(1);
      expectSame({ ...session.table.game, characters, topics, combat }, session.table.game);
    },
    () =>
      expect([...met]).toEqual(
        expect.arrayContaining(['FireGuns', 'Sail', 'Tack', 'Ram', 'Board', 'Outwit']),
      ),
  );
});
