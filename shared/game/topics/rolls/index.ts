import { own } from '../../../own.ts';
import { rollEvents, type RollEvent } from '../../model/events/roll-events.ts';
import { characterOf } from '../../model/game.ts';
import { OWNER, type Topic } from '../../rules/play/topic.ts';
import { rollCommands, type RollCommand } from './commands.ts';
import { rollDeciders } from './decide.ts';
import { rollStory } from './story.ts';

export const rollTopic: Topic<RollCommand, RollEvent> = {
  title: 'Rolls',
  commands: rollCommands,
  senders: {
    RollCheck: { ...OWNER, controlled: ['check', 'against', 'targetId'] },
    AnswerCheck: OWNER,
    DismissCheck: OWNER,
  },
  deciders: rollDeciders,
  events: rollEvents,
  reducers: {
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
  },
  story: rollStory,
};
