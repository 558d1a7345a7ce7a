import { rule, type Refusal } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { splitCheck } from '../../model/checks.ts';
import type { Plan, Play } from '../../rules/play/play.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import { checkOf, throwCheck, whyNoCheck } from '../../rules/steps/checks.ts';
import { giveCondition, throughNextTurnOf } from '../../rules/steps/give-condition.ts';
import { whyBeyondBand } from '../../rules/steps/reach.ts';
import { rollOf } from '../../rules/totals/make-roll.ts';
import type { AttackCommand } from './commands.ts';
import type { AttackEvent } from './index.ts';

/** Beating the target by this much costs them their next turn too. */
const BEWILDERING = 10;

/** A4: a skill against the target's combat bonus. */
export function planFeint(
  play: Play<AttackEvent>,
  { characterId, targetId, skill, modifier, switches }: OfType<AttackCommand, 'Feint'>,
): Refusal | Plan {
  const terms = { check: skill, modifier, switches };
  if (targetId === characterId) return rule`A feint is made against someone else.`;
  const refusal =
    whyNoCheck(play, play.character(characterId), terms) ??
    takeAction(play, characterId, 'standard', [targetId]) ??
    whyBeyondBand(play, characterId, [targetId], 'long');
  if (refusal) return refusal;
  const opponent = rollOf(play.character(targetId), { kind: 'combat', against: null });
  const roll = checkOf(play.character(characterId), terms, {
    tags: ['feint', `feint:${splitCheck(skill).kind}`],
    against: null,
    opponent,
    sourceId: targetId,
  });
  return {
    rolls: [roll, opponent],
    resolve() {
      play.emit({ type: 'Feinted', characterId, targetId });
      const { success, shortfall } = throwCheck(play, roll, terms);
      if (!success) return;
      giveCondition(play, targetId, {
        key: 'feinted',
        sourceId: characterId,
        usedBy: ['attacked'],
        ...throughNextTurnOf(play, characterId),
      });
      if (shortfall <= -BEWILDERING)
        giveCondition(play, targetId, {
          key: 'dazed',
          sourceId: characterId,
          ...throughNextTurnOf(play, targetId),
        });
    },
  };
}
