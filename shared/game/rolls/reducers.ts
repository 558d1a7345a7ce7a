import { characterOf } from '../core/game.ts';
import type { Reducers } from '../core/topic.ts';
import type { RollEvent } from './events.ts';

export const rollReducers: Reducers<RollEvent> = {
  DieRolled: null,
  PointsRolled: null,

  ConditionBegan(game, { type, characterId, conditionId, ...modifier }) {
    characterOf(game, characterId).conditions.push({ id: conditionId, ...modifier });
  },

  ConditionEnded(game, { characterId, conditionId }) {
    const character = characterOf(game, characterId);
    character.conditions = character.conditions.filter(({ id }) => id !== conditionId);
  },
};
