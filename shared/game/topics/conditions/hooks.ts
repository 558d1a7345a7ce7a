import { own } from '../../../own.ts';
import type { OfType } from '../../../unions.ts';
import { conditionRules } from '../../content/find-condition.ts';
import { isConscious } from '../../model/character.ts';
import { findEffect } from '../../model/game.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import { flat, sum } from '../../model/roll.ts';
import type { Hooks } from '../../rules/play/hooks.ts';
import type { Play } from '../../rules/play/play.ts';
import { freeFrom } from '../../rules/steps/ending.ts';
import { takeFatigue } from '../../rules/steps/fatigue.ts';
import { removeCharacter } from '../../rules/steps/roster.ts';
import { givesControl } from '../../rules/totals/controller.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';

function afterConditions(play: Play, event: OfType<SharedEvent, 'ConditionsEnded'>): void {
  if (event.cause === 'replaced') return;
  const [bearer, ended] = [play.character(event.characterId), event.conditions];
  for (const { id, key } of ended) {
    const { tires } = conditionRules(key);
    if (tires === undefined || !isConscious(play.character(bearer.id))) continue;
    const save = rollOf(play.character(bearer.id), {
      kind: 'fortitude',
      purpose: 'bear-the-strain',
      against: flat(tires),
    });
    play.onTheClock(`end-of-${id}`, () => {
      if (!play.roll(save).success) takeFatigue(play, bearer.id);
    });
  }
  const isHeld = bearer.conditions.some(
    ({ key }) => conditionRules(key).outlasts === 'removal' && givesControl(key),
  );
  if (ended.some(({ key }) => conditionRules(key).isAllThatHolds) && !isHeld)
    removeCharacter(play, bearer.id);
}

function afterRoll(
  play: Play,
  { characterId, targetId, kind, name, die, bonus, purpose }: OfType<SharedEvent, 'DieRolled'>,
): void {
  play.endConditions(
    characterId,
    ({ key }) => {
      const { escape } = conditionRules(key);
      return escape?.checks.includes(kind) && die + sum(bonus) >= escape.difficulty;
    },
    'ended',
  );
  const target =
    name === 'attack' && purpose !== 'aid' ? own(play.game.characters, targetId ?? '') : undefined;
  // A clouded mind clears when the one whom it overlooks attacks it.
  for (const { sourceId, traits, effectId = '' } of target?.conditions ?? []) {
    const effect = findEffect(play.game, effectId);
    if (effect && sourceId === characterId && traits?.includes('overlooks'))
      freeFrom(play, effect, [{ characterId: targetId }], 'broken');
  }
}

export const conditionHooks: Hooks = { after: { ConditionsEnded: afterConditions, DieRolled: afterRoll } };
