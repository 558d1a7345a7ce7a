import { damageOf } from '../characters/numbers.ts';
import type { Deciders } from '../decide.ts';
import { subjectsOf } from '../mentions.ts';
import { takeAction } from '../turns/actions.ts';
import type { DamageCommand } from './commands.ts';
import { strike, takeBlow, type Blow } from './harm.ts';

export const damageDeciders: Deciders<DamageCommand> = {
  Attack(play, { characterId, targetId, lethal, modifiers }) {
    const refusal = takeAction(play, characterId, 'standard', [targetId]);
    if (refusal) return refusal;
    play.emit({ type: 'Attacked', characterId, targetId, lethal });
    const bonus: Blow['bonus'] = [
      ['damage', damageOf(play.character(characterId).sheet)],
      ['modifier', modifiers?.damage ?? 0],
    ];
    strike(play, characterId, targetId, { lethal, bonus }, modifiers?.attack);
  },

  DealDamage(play, command) {
    const { damageBonus, lethal } = command;
    for (const characterId of subjectsOf(command)) {
      play.emit({ type: 'DamageDealt', characterId, damageBonus, lethal });
      takeBlow(play, characterId, { lethal, bonus: [['damage', damageBonus]] });
    }
  },

  ChooseEdition(play, { fatigue }) {
    play.emit({ type: 'EditionChosen', edition: fatigue });
  },
};
