import { convictionEvents, type ConvictionEvent } from '../../model/events/conviction-events.ts';
import { characterOf } from '../../model/game.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { convictionCommands, convictionSenders, type ConvictionCommand } from './commands.ts';
import { convictionDeciders } from './decide.ts';
import { convictionStory } from './story.ts';

export const convictionTopic: Topic<ConvictionCommand, ConvictionEvent> = {
  title: 'Conviction',
  commands: convictionCommands,
  senders: convictionSenders,
  deciders: convictionDeciders,
  events: convictionEvents,
  reducers: {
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
  },
  story: convictionStory,
};
