import { characterOf, clock } from '../../model/game.ts';
import { earlierTries, tryKey } from '../../model/retries.ts';
import type { Reducers } from '../../rules/play/topic.ts';
import type { PowerEvent } from '../../model/events/power-events.ts';

export const powerReducers: Reducers<PowerEvent> = {
  Shielded: null,
  Reflected: null,
  PowerAchieved: null,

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
    const caster = characterOf(game, characterId);
    caster.casting = null;
    caster.restrike = null;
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
};
