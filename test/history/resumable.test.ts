import { expect, test, vi } from 'vitest';
import { propose } from '../../shared/engine/log/propose.ts';
import { resumable } from '../../shared/engine/log/resumable.ts';
import type { RuleSet } from '../../shared/engine/model/rule-set.ts';
import { decide } from '../../shared/game/decide.ts';
import { RULES } from '../../shared/game/index.ts';
import { GM, Session } from './session.ts';

test('G9: a long decision pauses, and comes out as it would have in one go', async () => {
  const session = new Session();
  const sheet = { name: 'Ape', levels: { creature: 1 } };
  for (let batch = 0; batch < 10; batch++) await session.do({ type: 'CreateCharacter', sheet, count: 20 });
  await session.do({ type: 'StartCombat' });
  const { game } = session.table;
  const blow = {
    type: 'DealDamage',
    characterIds: Object.keys(game.characters),
    damageBonus: 5,
    lethal: true,
  } as const;
  const context = { seq: 13, seed: 'blow' };

  const work = resumable(RULES, (fold) => (RULES as RuleSet).decide(game, blow, { ...context, fold }));
  let [step, pauses] = [work.next(), 0];
  for (; !step.done; pauses++) step = work.next();
  expect(pauses).toBeGreaterThan(2);
  expect(step.value).toEqual(decide(game, blow, context));

  const pauseIfDue = vi.spyOn(session, 'pauseIfDue');
  const proposal = { sender: GM, command: blow, stamp: { id: 'blow', at: 0, seed: 'blow' } };
  expect(
    await session.history.propose(session.table, { ...proposal, command: { type: 'Say', text: 'Duck!' } }),
  ).toHaveProperty('entry');
  expect(pauseIfDue).not.toHaveBeenCalled();
  expect(await session.history.propose(session.table, proposal)).toEqual(
    propose(RULES, session.table, proposal),
  );
  expect(pauseIfDue.mock.calls.length).toBeGreaterThan(2);
});
