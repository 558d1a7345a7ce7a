import { characterOf } from '../../model/game.ts';
import type { Reducers } from '../../rules/play/topic.ts';
import type { ConvictionEvent } from '../../model/events/conviction-events.ts';

export const convictionReducers: Reducers<ConvictionEvent> = {
  ConvictionSpent(game, { characterId, on, isClimactic }) {
    const character = characterOf(game, characterId);
    character.conviction--;
    character.spentConvictionThisScene = true;
    if (isClimactic) game.isClimactic = true;
    game.combat?.spentConviction.push(characterId);
    if (on === 'surge') game.combat?.used.push({ characterId, what: on });
  },

  ConvictionGained(game, { characterId, points }) {
    characterOf(game, characterId).conviction += points;
  },
};
