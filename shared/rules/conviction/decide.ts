import type { Deciders } from '../decide.ts';
import { subjectsOf } from '../mentions.ts';
import type { ConvictionCommand } from './commands.ts';
import { whyNoConviction } from './pool.ts';

export const convictionDeciders: Deciders<ConvictionCommand> = {
  SpendConviction(play, { characterId, note }) {
    const character = play.character(characterId);
    const refusal = whyNoConviction(play.game, character);
    if (refusal) return refusal;
    play.emit({ type: 'ConvictionSpent', characterId, on: character.damage.dying ? 'life' : 'story', note });
    if (character.damage.dying) play.emit({ type: 'Stabilised', characterId });
  },

  AwardConviction(play, command) {
    const { points, note } = command;
    for (const characterId of subjectsOf(command))
      play.emit({ type: 'ConvictionGained', characterId, points, note });
  },
};
