import { characterOf } from '../core/game.ts';
import type { Reducers } from '../core/topic.ts';
import type { ConvictionEvent } from './events.ts';

export const convictionReducers: Reducers<ConvictionEvent> = {
  ConvictionSpent(game, { characterId }) {
    const character = characterOf(game, characterId);
    character.conviction--;
    character.spentConvictionThisScene = true;
    game.combat?.spentConviction.push(characterId);
  },

  ConvictionGained(game, { characterId, points }) {
    characterOf(game, characterId).conviction += points;
  },
};
