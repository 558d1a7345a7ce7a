import type { Evolvers } from '../evolve.ts';
import { characterOf } from '../game.ts';
import type { ConvictionEvent } from './events.ts';

export const convictionEvolvers: Evolvers<ConvictionEvent> = {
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
