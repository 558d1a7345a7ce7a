import { own } from '../../../own.ts';
import { characterOf } from '../../model/game.ts';
import type { Reducers } from '../../rules/play/topic.ts';
import type { RollEvent } from '../../model/events/roll-events.ts';

export const rollReducers: Reducers<RollEvent> = {
  DieRolled: null,
  PointsRolled: null,

  CouldNotTry: null,

  StuntMade(game, { characterId, skill }) {
    const { stunts } = characterOf(game, characterId);
    stunts[skill] = (own(stunts, skill) ?? 0) + 1;
    game.combat?.used.push({ characterId, what: 'stunt' });
  },

  CheckAsked(game, { type, characterId, askId, ...terms }) {
    characterOf(game, characterId).asked.push({ id: askId, ...terms });
  },

  AskClosed(game, { characterId, askId }) {
    const character = characterOf(game, characterId);
    character.asked = character.asked.filter(({ id }) => id !== askId);
  },
};
