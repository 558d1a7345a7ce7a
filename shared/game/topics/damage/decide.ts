import { subjectsOf } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import type { Character } from '../../model/character.ts';
import { parts } from '../../model/roll.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { checkOf } from '../../rules/steps/checks.ts';
import { afterDodging, takeBlow, toughnessRoll, type Blow } from '../../rules/steps/harm.ts';
import type { DamageCommand } from './commands.ts';
import { planFirstAid } from './first-aid.ts';

type DealDamage = OfType<DamageCommand, 'DealDamage'>;

const dodgingRoll = (victim: Character, { damageBonus, switches }: DealDamage) =>
  checkOf(victim, { check: 'reflex', switches }, { against: parts(['base', 10], ['damage', damageBonus]) });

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
