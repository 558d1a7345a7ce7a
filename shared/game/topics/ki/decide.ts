import { isRefusal, rule } from '../../../engine/index.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import { takeAction } from '../../rules/steps/actions.ts';
import type { KiCommand } from './commands.ts';
import type { KiEvent } from './index.ts';
import { planInvention, planStudy } from './invention.ts';
import { useTechnique } from './use-technique.ts';

export const kiDeciders: Deciders<KiCommand, KiEvent> = {
  UseTechnique: useTechnique,

  AttemptKiInvention(play, command) {
    const plan = planInvention(play, command);
    if (isRefusal(plan)) return plan;
    const { characterId } = command;
    const { technique, roll } = plan;
    const improving = command.techniqueId !== undefined;
    return {
      rolls: [roll],
      resolve() {
        play.emit({ type: 'TriesSpent', characterId, tries: 1 });
        play.emit(
          play.roll(roll).success
            ? { type: 'TechniqueLearned', characterId, technique, how: improving ? 'improved' : 'invented' }
            : { type: 'InventionFailed', characterId, techniqueName: technique.name, improving },
        );
      },
    };
  },

  LearnFromTeacher(play, command) {
    const plan = planStudy(play, command, 2);
    if (isRefusal(plan)) return plan;
    const { characterId } = command;
    play.emit({ type: 'TriesSpent', characterId, tries: 2 });
    play.emit({ type: 'TechniqueLearned', characterId, technique: plan.technique, how: 'taught' });
  },

  ChargeKi(play, { characterId }) {
    const character = play.character(characterId);
    const ki = character.sheet.ki?.charge;
    if (!ki)
      return rule`${character} does not have the Charge power. It goes on the sheet, with the Ki pool.`;
    const refusal = takeAction(play, characterId, 'standard', [], 'mental');
    if (refusal) return refusal;
    play.emit({ type: 'KiCharged', characterId, ki });
  },

  GrantKiTries(play, { characterId, tries }) {
    play.emit({ type: 'TriesGranted', characterId, tries });
  },

  CapTechniques(play, { characterId, cap }) {
    play.emit({ type: 'TechniquesCapped', characterId, cap });
  },
};
