import { before } from '../../model/before-event.ts';
import { earlierTries, tryKey } from '../../model/casting.ts';
import { powerEvents, type PowerEvent } from '../../model/events/power-events.ts';
import { characterOf, clock } from '../../model/game.ts';
import type { Topic } from '../../rules/play/topic.ts';
import { powerCommands, powerSenders, type PowerCommand } from './commands.ts';
import { powerDeciders } from './decide.ts';
import { withFreeId } from './homemade.ts';
import { powerStory } from './story.ts';

export const powerTopic: Topic<PowerCommand, PowerEvent> = {
  title: 'Powers',
  commands: powerCommands,
  senders: powerSenders,
  deciders: powerDeciders,
  events: powerEvents,
  reducers: {
    RanksSpentOnResilience(game, { characterId, ranks }) {
      characterOf(game, characterId).ranksOnResilience = ranks;
    },

    CastBegun(game, { characterId, casting }) {
      const caster = characterOf(game, characterId);
      caster.casting = { ...casting, readyAt: clock(game) + Math.max(0, casting.timing.rounds - 1) };
      caster.restrike = null;
    },

    CastLost(game, { characterId }) {
      characterOf(game, characterId).casting = null;
    },

    PowerCast(game, { characterId, power, targets, isTry }) {
      const { casting, restrike } = characterOf(before(game), characterId);
      if (casting ?? restrike)
        Object.assign(characterOf(game, characterId), { casting: null, restrike: null });
      if (!isTry) return;
      for (const target of targets) {
        game.tries[tryKey(characterId, power, target)] = earlierTries(game, characterId, power, target) + 1;
      }
    },

    PowerDefined(game, { power }) {
      game.homemade = [...game.homemade.filter(({ id }) => id !== power.id), power];
    },

    PowerRenamed(game, { power, to }) {
      for (const effect of game.effects) if (effect.power === power) effect.powerName = to;
    },

    PowerRemoved(game, { power }) {
      game.homemade = game.homemade.filter(({ id }) => id !== power);
    },

    PowersOffered(game, { characterId, offers }) {
      characterOf(game, characterId).offers = offers;
    },

    OffersAnswered(game, { characterId }) {
      characterOf(game, characterId).offers = [];
    },
  },
  story: powerStory,
  prepare: withFreeId,
};
