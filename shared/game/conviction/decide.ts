import { subjectsOf } from '../../engine/mentions.ts';
import { whyNoConviction } from '../core/conviction.ts';
import type { Deciders } from '../core/topic.ts';
import { stabilise } from '../mechanics/harm.ts';
import type { ConvictionCommand } from './commands.ts';

export const convictionDeciders: Deciders<ConvictionCommand> = {
  SpendConviction(play, { characterId, note }) {
    const character = play.character(characterId);
    const refusal = whyNoConviction(play.game, character);
    if (refusal) return refusal;
    play.emit({ type: 'ConvictionSpent', characterId, on: character.damage.dying ? 'life' : 'story', note });
    if (character.damage.dying) stabilise(play, characterId);
  },

  AwardConviction(play, command) {
    const { points, note } = command;
    for (const characterId of subjectsOf(command))
      play.emit({ type: 'ConvictionGained', characterId, points, note });
  },
};
