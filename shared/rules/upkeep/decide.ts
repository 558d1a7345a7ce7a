import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import { whyDead } from '../characters/character.ts';
import { saveRoll } from '../characters/checks.ts';
import type { Deciders } from '../decide.ts';
import { parts, type Roll } from '../dice/roll.ts';
import { characterOf, effectOf, present, type Game } from '../game.ts';
import { subjectsOf } from '../mentions.ts';
import type { Play } from '../play.ts';
import { notFound, rule } from '../refusal.ts';
import { claimTurn, spendAction } from '../turns/actions.ts';
import { isFighting } from '../turns/combat.ts';
import type { UpkeepCommand } from './commands.ts';
import { distract } from './distraction.ts';
import { sharingUpkeep, upkeepRoll } from './due.ts';
import { bearersOf, includesTarget, type Effect } from './effect.ts';
import { endEffect, freeFrom } from './ending.ts';

const NOT_UP = notFound`That power is not up, or has ended already.`;

function ownEffect(game: Game, casterId: string, effectId: string): Effect | undefined {
  const effect = own(game.effects, effectId);
  return effect?.casterId === casterId ? effect : undefined;
}

export function payFor(play: Play, { id, casterId, powerName }: Effect): void {
  play.emit({ type: 'UpkeepPaid', effectId: id, characterId: casterId, powerName });
}

/** N4 */
export function freshSave(game: Game, command: OfType<UpkeepCommand, 'ResistPower'>): Roll {
  const { save, powerName, casterId } = effectOf(game, command.effectId);
  const { kind, difficulty } = present(save, 'save against it');
  const roll = saveRoll(characterOf(game, command.characterId), kind, [['base', difficulty]]);
  const bonus = parts(...roll.bonus, ['modifier', command.modifier ?? 0]);
  return { ...roll, bonus, label: `${roll.label} against ${powerName}`, sourceId: casterId };
}

export const upkeepDeciders: Deciders<UpkeepCommand> = {
  MaintainPower(play, { characterId, effectId, action }) {
    if (!ownEffect(play.game, characterId, effectId)) return NOT_UP;
    if (!isFighting(play.game, characterId)) return rule`Outside a fight, powers stay up without upkeep.`;
    const outOfTurn = claimTurn(play, characterId);
    if (outOfTurn) return outOfTurn;

    // Claiming the turn can bring a round in which the power has run out.
    const effect = ownEffect(play.game, characterId, effectId);
    if (!effect) return NOT_UP;
    if (effect.upkeep !== 'concentration')
      return rule`${effect.powerName} stays up by itself, with no action.`;
    if (effect.paid && !play.forced) return rule`${effect.powerName} is already kept up for this turn.`;
    const noAction = spendAction(play, characterId, action);
    if (noAction) return noAction;

    const shared = sharingUpkeep(play.game, effect);
    const holds = action === 'standard' || play.roll(upkeepRoll(play.game, effect)).success;
    for (const each of shared) {
      if (holds) payFor(play, each);
      else endEffect(play, each, 'lapsed');
    }
  },

  DropPower(play, { characterId, effectId }) {
    const effect = ownEffect(play.game, characterId, effectId);
    if (!effect) return NOT_UP;
    endEffect(play, effect, 'dropped');
  },

  ResistPower(play, command) {
    const { characterId, effectId } = command;
    const effect = own(play.game.effects, effectId);
    if (!effect || !bearersOf(effect).includes(characterId)) return NOT_UP;
    if (!effect.save || effect.targets.length === 0)
      return rule`There is no save against ${effect.powerName}.`;
    const dead = whyDead(play.character(characterId));
    if (dead) return dead;
    if (play.roll(freshSave(play.game, command)).success)
      freeFrom(play, effect, [{ characterId }], 'resisted');
  },

  EndEffect(play, { effectId, targetId }) {
    const effect = own(play.game.effects, effectId);
    if (!effect) return NOT_UP;
    const target = { characterId: targetId };
    if (targetId === undefined) endEffect(play, effect, 'dismissed');
    else if (includesTarget(effect.targets, target)) freeFrom(play, effect, [target], 'dismissed');
    else return rule`${{ id: targetId }} is not a target of ${effect.powerName}.`;
  },

  Distract(play, command) {
    const { cause, damageBonus } = command;
    for (const characterId of subjectsOf(command)) {
      play.emit({ type: 'Distracted', characterId, cause, damageBonus });
      distract(play, characterId, command);
    }
  },
};
