import { subjectsOf } from '../../engine/mentions.ts';
import { damageOf } from '../core/numbers.ts';
import type { Part } from '../core/roll.ts';
import type { Deciders } from '../core/topic.ts';
import { takeAction } from '../mechanics/actions.ts';
import { attackRoll, landBlow, rollToHit, takeBlow, toughnessRoll, type Blow } from '../mechanics/harm.ts';
import type { DamageCommand } from './commands.ts';

export const damageDeciders: Deciders<DamageCommand> = {
  Attack(play, { characterId, targetId, lethal, modifiers }) {
    const refusal = takeAction(play, characterId, 'standard', [targetId]);
    if (refusal) return refusal;
    const attacker = play.character(characterId);
    const attack = attackRoll(attacker, play.character(targetId), modifiers?.attack);
    const bonus: Part[] = [
      ['damage', damageOf(attacker.sheet)],
      ['modifier', modifiers?.damage ?? 0],
    ];
    return {
      rolls: [attack],
      resolve() {
        play.emit({ type: 'Attacked', characterId, targetId, lethal });
        const hit = rollToHit(play, attack);
        if (hit) landBlow(play, hit, { lethal, bonus });
      },
    };
  },

  DealDamage(play, command) {
    const { damageBonus, lethal } = command;
    const blow: Blow = { lethal, bonus: [['damage', damageBonus]] };
    const victims = subjectsOf(command).map((id) => play.character(id));
    return {
      rolls: victims.flatMap((victim) => (victim.dead ? [] : toughnessRoll(victim, blow))),
      resolve() {
        for (const { id: characterId } of victims) {
          play.emit({ type: 'DamageDealt', characterId, damageBonus, lethal });
          takeBlow(play, characterId, blow);
        }
      },
    };
  },

  ChooseEdition(play, { fatigue }) {
    play.emit({ type: 'EditionChosen', edition: fatigue });
  },
};
