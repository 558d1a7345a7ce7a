import { isRefusal, subjectsOf } from '../../../engine/index.ts';
import { convictionSpent, whyNoConviction } from '../../rules/play/conviction.ts';
import type { Deciders } from '../../rules/play/topic.ts';
import type { ConvictionCommand } from './commands.ts';
import { PURCHASES } from './purchases.ts';

export const convictionDeciders: Deciders<ConvictionCommand> = {
  SpendConviction(play, command) {
    const { characterId, note } = command;
    const use = command.use ?? (play.character(characterId).damage.dying ? 'stabilise' : 'other');
    const purchase =
      whyNoConviction(play.game, play.character(characterId)) ??
      PURCHASES[use](play, play.character(characterId), command);
    if (isRefusal(purchase)) return purchase;
    return {
      rolls: purchase.rolls ?? [],
      resolve() {
        const on = use === 'stabilise' ? 'life' : use === 'other' ? 'story' : use;
        play.emit(convictionSpent(play.character(characterId), on, note));
        purchase.gives?.();
      },
    };
  },

  AwardConviction(play, command) {
    const { points, note } = command;
    for (const characterId of subjectsOf(command))
      play.emit({ type: 'ConvictionGained', characterId, points, note });
  },
};
