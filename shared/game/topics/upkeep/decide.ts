import { idsOf } from '../../model/targets.ts';
import { notFound, rule, subjectsOf } from '../../../engine/index.ts';
import { listedPower, powerAs, whyNoSuchUse } from '../../content/powers/find-power.ts';
import { whyDead } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import { bearersOf, includesTarget, type Effect } from '../../model/effect.ts';
import { findEffect, type Game } from '../../model/game.ts';
import { unpreviewed, type Play } from '../../rules/play/play.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { claimOwnTurn, claimTurn, isCounted, spendAction } from '../../rules/steps/actions.ts';
import { give } from '../../rules/steps/deal-outcome.ts';
import { distract } from '../../rules/steps/distraction.ts';
import { endEffect, freeFrom } from '../../rules/steps/ending.ts';
import { payFor, planResisting, sharingUpkeep, upkeepRoll } from '../../rules/steps/upkeep.ts';
import type { UpkeepCommand } from './commands.ts';

const NOT_UP = notFound`That power is not up, or has ended already.`;

function ownEffect(game: Game, casterId: string, effectId: string): Effect | undefined {
  const effect = findEffect(game, effectId);
  return effect?.casterId === casterId ? effect : undefined;
}

/**
 * M6: one payment covers a power and its link. If a correction has taken the power away,
 * the payment is for whatever else it first covered.
 */
function effectToPay(play: Play, casterId: string, effectId: string): Effect | undefined {
  const covered = (play.context.again?.events ?? []).flatMap((event) =>
    event.type === 'UpkeepPaid' || (event.type === 'EffectEnded' && event.cause === 'lapsed')
      ? event.effectId
      : [],
  );
  const candidates = covered.includes(effectId) ? [effectId, ...covered] : [effectId];
  return candidates.map((id) => ownEffect(play.game, casterId, id)).find(Boolean);
}

export const upkeepDeciders: Deciders<UpkeepCommand> = {
  MaintainPower(play, { characterId, effectId, action }) {
    if (!effectToPay(play, characterId, effectId)) return NOT_UP;
    if (!isFighting(play.game, characterId)) return rule`Outside a fight, powers stay up without upkeep.`;
    const outOfTurn = claimTurn(play, characterId);
    if (outOfTurn) return outOfTurn;

    // Claiming the turn can pass the point at which the power runs out.
    const effect = effectToPay(play, characterId, effectId);
    if (!effect) return NOT_UP;
    if (effect.upkeep !== 'concentration')
      return rule`${effect.powerName} stays up by itself, with no action.`;
    if (effect.paid && !play.forced) return rule`${effect.powerName} is already kept up for this turn.`;
    const noAction = spendAction(play, characterId, action, 'mental');
    if (noAction) return noAction;

    const shared = sharingUpkeep(play.game, effect);
    const rolls = action === 'move' ? [upkeepRoll(play.game, effect)] : [];
    return {
      rolls,
      keepsUp: shared,
      resolve() {
        const holds = rolls.every((roll) => play.roll(roll).success);
        for (const each of shared) {
          if (holds) payFor(play, each);
          else endEffect(play, each, 'lapsed');
        }
      },
    };
  },

  DropPower(play, { characterId, effectId }) {
    const effect = ownEffect(play.game, characterId, effectId);
    if (!effect) return NOT_UP;
    endEffect(play, effect, 'dropped');
  },

  ResistPower(play, { characterId, effectId, modifier = 0 }) {
    const effect = findEffect(play.game, effectId);
    if (!effect || !bearersOf(effect).includes(characterId)) return NOT_UP;
    if (!effect.save || effect.targets.length === 0)
      return rule`There is no save against ${effect.powerName}.`;
    return whyDead(play.character(characterId)) ?? planResisting(play, characterId, effect, modifier);
  },

  ShiftBonus(play, { characterId, effectId, choice }) {
    if (!ownEffect(play.game, characterId, effectId)) return NOT_UP;
    const outOfTurn = claimOwnTurn(play, characterId);
    if (outOfTurn) return outOfTurn;
    const effect = ownEffect(play.game, characterId, effectId);
    const caster = play.character(characterId);
    const [bonus] = caster.conditions.find((each) => each.effectId === effectId)?.modifiers ?? [];
    if (!effect) return NOT_UP;
    const { powerName, ranks } = effect;
    const power = listedPower(effect.power);
    if (!power?.shifts || !bonus) return rule`${powerName} has no bonus to move.`;
    const unknown = whyNoSuchUse(power, choice);
    if (unknown) return unknown;
    if (
      isCounted(play, characterId) &&
      play.game.combat?.taken.some((each) => each.characterId === characterId && each.action !== 'move')
    )
      return rule`${caster} has acted with the bonus where it is. Move it as the next turn starts.`;
    const { gives } =
      powerAs(power, choice).does?.({ caster, ranks, check: 0, amount: bonus.amount, has: () => false }) ??
      {};
    play.emit({ type: 'BonusShifted', effectId, characterId, powerName, choice });
    if (gives) give(play, characterId, gives, { sourceId: characterId, effectId, name: powerName });
  },

  MarkUnderWard(play, { effectId, targets }) {
    const effect = findEffect(play.game, effectId);
    if (!effect) return NOT_UP;
    const { casterId: characterId, powerName, ward } = effect;
    if (ward === undefined) return rule`${powerName} is not a ward against powers.`;
    if (idsOf(targets).includes(characterId)) return rule`No one is under their own ward.`;
    play.emit({ type: 'WardMarked', effectId, characterId, powerName, targets });
  },

  EndEffect(play, { effectId, targetId }) {
    const effect = findEffect(play.game, effectId);
    if (!effect) return NOT_UP;
    const target = { characterId: targetId };
    if (targetId === undefined) endEffect(play, effect, 'dismissed');
    else if (includesTarget(effect.targets, target)) freeFrom(play, effect, [target], 'dismissed');
    else return rule`${{ id: targetId }} is not a target of ${effect.powerName}.`;
  },

  Distract(play, command) {
    const { cause, damageBonus } = command;
    return unpreviewed(() => {
      for (const characterId of subjectsOf(command)) {
        play.emit({ type: 'Distracted', characterId, cause, damageBonus });
        distract(play, characterId, command);
      }
    });
  },
};
