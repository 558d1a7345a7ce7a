import { required } from '../../required.ts';
import { placeOf, type Place } from '../core/combat.ts';
import { before } from '../core/drafts.ts';
import { characterOf, effectOf, type Game } from '../core/game.ts';
import type { Reducers } from '../core/topic.ts';
import { UNMARKED } from '../core/tracks.ts';
import type { TurnEvent } from './events.ts';

const combatOf = (game: Game) => required(game.combat, 'fight');

const without = (ids: readonly string[], gone: readonly string[]) => ids.filter((id) => !gone.includes(id));

/** The order is kept sorted by the numbers that its events carry: initiative, then bonus, then the older character. */
function goesBefore(oldestFirst: string[], one: Place, other: Place): boolean {
  const age = ({ characterIds: [id = ''] }: Place) => oldestFirst.indexOf(id);
  return (other.initiative - one.initiative || other.bonus - one.bonus || age(one) - age(other)) < 0;
}

export const turnReducers: Reducers<TurnEvent> = {
  CombatStarted(game, { combatId }) {
    game.combat = {
      id: combatId,
      round: 0,
      order: [],
      turn: -1,
      taken: [],
      ended: [],
      owed: [],
      reeling: [],
      lost: [],
      spentConviction: [],
    };
  },

  JoinedCombat(game, { characterIds, initiative, bonus }) {
    const [combat, was] = [combatOf(game), before(game)];
    const { order } = combatOf(was);
    const place = { characterIds, initiative, bonus };
    const ids = Object.keys(was.characters);
    const index = order.findLastIndex((other) => !goesBefore(ids, place, other)) + 1;
    combat.order = order.toSpliced(index, 0, place);
    if (index <= combat.turn) combat.turn++;
  },

  JoinedGroup(game, { characterIds, comradeId }) {
    const combat = combatOf(game);
    const place = required(combat.order[placeOf(combatOf(before(game)), comradeId)], 'such group');
    place.characterIds = [...place.characterIds, ...characterIds];
  },

  // An emptied place stays until the next turn starts, so that `turn` still says how far the round has come.
  LeftCombat(game, { characterIds }) {
    const combat = combatOf(game);
    for (const place of combat.order) place.characterIds = without(place.characterIds, characterIds);
    combat.reeling = without(combat.reeling, characterIds);
  },

  RoundStarted(game, { round }) {
    Object.assign(combatOf(game), { round, turn: -1, taken: [], ended: [], owed: [], spentConviction: [] });
  },

  TurnStarted(game, { characterIds, stillPaid = [] }) {
    const [combat, was] = [combatOf(game), before(game)];
    const order = combatOf(was).order.filter((place) => place.characterIds.length > 0);
    combat.order = order;
    combat.turn = placeOf({ order }, required(characterIds[0], 'one to take the turn'));
    if (combat.owed.length > 0) combat.owed = without(combat.owed, characterIds);
    combat.lost = characterIds.filter((id) => combat.reeling.includes(id));
    combat.reeling = without(combat.reeling, characterIds);
    for (const { id, restrike } of Object.values(was.characters))
      if (restrike) characterOf(game, id).restrike = null;
    for (const { id, casterId } of Object.values(was.effects))
      if (characterIds.includes(casterId) && !stillPaid.includes(id)) effectOf(game, id).paid = false;
  },

  ActionTaken(game, { characterId, action }) {
    combatOf(game).taken.push({ characterId, action });
  },

  TurnEnded(game, { characterIds }) {
    const combat = combatOf(game);
    combat.ended = [...without(combatOf(before(game)).ended, characterIds), ...characterIds];
  },

  // A turn that was lost to a mark is lost when it does come.
  TurnsPutOff(game, { characterIds }) {
    const combat = combatOf(game);
    combat.owed = [...without(combat.owed, characterIds), ...characterIds];
    combat.reeling.push(...combat.lost.filter((id) => characterIds.includes(id)));
  },

  TurnsPassedOver(game, { characterIds }) {
    const combat = combatOf(game);
    combat.reeling = without(combat.reeling, characterIds);
    combat.owed = without(combat.owed, characterIds);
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
      character.ki = Math.max(character.ki, character.allowances.ki);
      character.spentAboveMax.ki = 0;
    }
  },
};
