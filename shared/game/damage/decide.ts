import { subjectsOf } from '../../engine/mentions.ts';
import type { OfType } from '../../unions.ts';
import type { Character } from '../core/character.ts';
import { isHelpless } from '../core/guard.ts';
import { hasTrait } from '../core/modifiers.ts';
import { parts, sum } from '../core/roll.ts';
import type { Deciders } from '../core/topic.ts';
import { checkOf } from '../mechanics/checks.ts';
import { takeBlow, toughnessRoll, type Blow } from '../mechanics/harm.ts';
import type { DamageCommand } from './commands.ts';
import { planFirstAid } from './first-aid.ts';

type DealDamage = OfType<DamageCommand, 'DealDamage'>;

const dodgingRoll = (victim: Character, { damageBonus, switches }: DealDamage) =>
  checkOf(victim, { check: 'reflex', switches }, { against: parts(['base', 10], ['damage', damageBonus]) });

/** A4: what is left of an area attack after the Reflex save. Nothing, for someone who evades it. */
function afterDodging(victim: Character, blow: Blow, isSaved: boolean): Blow | undefined {
  const isFree = !isHelpless(victim);
  if (isSaved && isFree && hasTrait(victim, 'evades')) return undefined;
  const isHalved = isSaved || (isFree && hasTrait(victim, 'evades-half'));
  return isHalved ? { ...blow, bonus: [['half-the-damage', Math.floor(sum(blow.bonus) / 2)]] } : blow;
}

export const damageDeciders: Deciders<DamageCommand> = {
  DealDamage(play, command) {
    const { damageBonus, lethal, area } = command;
    const blow: Blow = { lethal, bonus: [['damage', damageBonus]], isEnemys: true };
    const victims = subjectsOf(command).map((id) => play.character(id));
    const firstRoll = (victim: Character) =>
      area ? dodgingRoll(victim, command) : toughnessRoll(play.game, victim, blow);
    return {
      rolls: victims.flatMap((victim) => (victim.dead ? [] : firstRoll(victim))),
      resolve() {
        for (const victim of victims) {
          const { id: characterId, dead } = victim;
          play.emit({ type: 'DamageDealt', characterId, damageBonus, lethal });
          const left =
            area && !dead ? afterDodging(victim, blow, play.roll(firstRoll(victim)).success) : blow;
          if (left) takeBlow(play, characterId, left);
        }
      },
    };
  },

  FirstAid: planFirstAid,

  ChooseEdition(play, { fatigue }) {
    play.emit({ type: 'EditionChosen', edition: fatigue });
  },
};
