import { maxKiOf } from '../characters/numbers.ts';
import { UNMARKED } from '../damage/tracks.ts';
import type { Evolvers } from '../evolve.ts';
import { characterOf, present, type Game } from '../game.ts';
import { placeOf, type Place } from './combat.ts';
import type { TurnEvent } from './events.ts';

const combatOf = (game: Game) => present(game.combat, 'fight');

const without = (ids: readonly string[], gone: readonly string[]) => ids.filter((id) => !gone.includes(id));

/** T1: the higher roll, then the higher bonus, then the older character. */
function goesBefore(game: Game, one: Place, other: Place): boolean {
  const age = ({ characterIds: [id = ''] }: Place) => Object.keys(game.characters).indexOf(id);
  return (other.initiative - one.initiative || other.bonus - one.bonus || age(one) - age(other)) < 0;
}

export const turnEvolvers: Evolvers<TurnEvent> = {
  TurnEnded: null,

  CombatStarted(game) {
    game.combat = { round: 0, order: [], turn: -1, taken: [], reeling: [], lost: [], spentConviction: [] };
  },

  JoinedCombat(game, { characterIds, initiative, bonus }) {
    const combat = combatOf(game);
    const place = { characterIds, initiative, bonus };
    const index = combat.order.findLastIndex((other) => !goesBefore(game, place, other)) + 1;
    combat.order.splice(index, 0, place);
    if (index <= combat.turn) combat.turn++;
  },

  JoinedGroup(game, { characterIds, comradeId }) {
    const combat = combatOf(game);
    const place = present(combat.order[placeOf(combat, comradeId)], 'such group');
    place.characterIds = [...place.characterIds, ...characterIds];
  },

  // An emptied place stays until the next turn starts, so that `turn` still says how far the round has come.
  LeftCombat(game, { characterIds }) {
    const combat = combatOf(game);
    for (const place of combat.order) place.characterIds = without(place.characterIds, characterIds);
    combat.reeling = without(combat.reeling, characterIds);
  },

  RoundStarted(game, { round }) {
    Object.assign(combatOf(game), { round, turn: -1, spentConviction: [] });
  },

  TurnStarted(game, { characterIds }) {
    const combat = combatOf(game);
    combat.order = combat.order.filter((place) => place.characterIds.length > 0);
    combat.turn = placeOf(combat, present(characterIds[0], 'one to take the turn'));
    combat.taken = [];
    combat.lost = characterIds.filter((id) => combat.reeling.includes(id));
    combat.reeling = without(combat.reeling, characterIds);
    for (const character of Object.values(game.characters)) character.restrike = null;
    for (const effect of Object.values(game.effects))
      if (characterIds.includes(effect.casterId)) effect.paid = false;
  },

  ActionTaken(game, { characterId, action }) {
    combatOf(game).taken.push({ characterId, action });
  },

  TurnsPassedOver(game, { characterIds }) {
    const combat = combatOf(game);
    combat.reeling = without(combat.reeling, characterIds);
  },

  CombatEnded(game) {
    game.roundsFought += combatOf(game).round;
    game.combat = null;
  },

  SceneEnded(game) {
    game.scene++;
    game.tries = {};
    for (const character of Object.values(game.characters)) {
      character.spentConvictionThisScene = false;
      character.restrike = null;
    }
  },

  Rested(game, { characterIds }) {
    for (const id of characterIds) {
      const character = characterOf(game, id);
      character.fatigue = 'fresh';
      character.damage = UNMARKED;
      character.ki = Math.max(character.ki, maxKiOf(character.sheet));
    }
  },
};
