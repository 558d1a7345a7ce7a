import { required } from '../../../required.ts';
import { before, draftEffect } from '../../model/before-event.ts';
import { placeOf, type Place } from '../../model/combat.ts';
import { turnEvents, type TurnEvent } from '../../model/events/turn-events.ts';
import { characterOf, type Game } from '../../model/game.ts';
import { UNMARKED } from '../../model/tracks.ts';
import { OWNER, type Reducers, type Topic } from '../../rules/play/topic.ts';
import { keepWithLeaders } from '../../rules/steps/fight.ts';
import { turnCommands, type TurnCommand } from './commands.ts';
import { turnDeciders } from './decide.ts';
import { turnStory } from './story.ts';

const combatOf = (game: Game) => required(game.combat, 'fight');

const without = (ids: readonly string[], gone: readonly string[]) => ids.filter((id) => !gone.includes(id));

/** What starts afresh with each round. */
const newRound = () => ({
  turn: -1,
  taken: [],
  moves: [],
  ended: [],
  owed: [],
  lost: [],
  spentConviction: [],
  used: [],
  isSurpriseRound: false,
});

/** The order is kept sorted by the numbers that its events carry: initiative, then bonus, then the older character. */
function goesBefore(oldestFirst: string[], one: Place, other: Place): boolean {
  const age = ({ characterIds: [id = ''] }: Place) => oldestFirst.indexOf(id);
  return (other.initiative - one.initiative || other.bonus - one.bonus || age(one) - age(other)) < 0;
}

/** Takes characters out of their places. What was to run out at one of those now does so at the next (X2). */
function vacate(game: Game, characterIds: readonly string[]): void {
  const was = before(game);
  const { order } = combatOf(was);
  const handOn = (timed: { until?: number; anchorId?: string }, anchorId: string) => {
    const from = placeOf({ order }, anchorId);
    if (from < 0 || timed.until === undefined) return;
    const [next] = without(
      order.slice(from).flatMap((place) => place.characterIds),
      characterIds,
    );
    // With no one after it, that moment is the start of the next round.
    Object.assign(timed, next === undefined ? { until: timed.until + 1, anchorId: '' } : { anchorId: next });
  };
  for (const { id, casterId, anchorId = casterId } of was.effects)
    if (characterIds.includes(anchorId)) handOn(draftEffect(game, id), anchorId);
  for (const { id, conditions } of Object.values(was.characters)) {
    for (const [index, { ends, anchorId = id }] of conditions.entries())
      if (ends === 'rounds' && characterIds.includes(anchorId))
        handOn(required(characterOf(game, id).conditions[index], 'condition'), anchorId);
  }
  combatOf(game).order = order.map((place) => ({
    ...place,
    characterIds: without(place.characterIds, characterIds),
  }));
}

const turnReducers: Reducers<TurnEvent> = {
  CombatStarted(game, { combatId }) {
    game.combat = {
      id: combatId,
      round: 0,
      order: [],
      reeling: [],
      withoutConviction: [],
      unready: [],
      isHurried: false,
      ...newRound(),
    };
  },

  JoinedCombat(game, { characterIds, initiative, bonus }) {
    const [combat, was] = [combatOf(game), before(game)];
    const { order } = combatOf(was);
    const place = { characterIds, initiative, bonus };
    const ids = Object.keys(was.characters);
    const index = order.findLastIndex((other) => !goesBefore(ids, place, other)) + 1;
    combat.order = order.toSpliced(index, 0, place);
    combat.unready = [...combatOf(was).unready, ...characterIds];
    if (index <= combat.turn) combat.turn++;
  },

  JoinedGroup(game, { characterIds, comradeId }) {
    const combat = combatOf(game);
    const place = required(combat.order[placeOf(combatOf(before(game)), comradeId)], 'such group');
    place.characterIds = [...place.characterIds, ...characterIds];
    combat.unready.push(...characterIds);
  },

  // An emptied place stays until the next turn starts, so that `turn` still says how far the round has come.
  LeftCombat(game, { characterIds }) {
    const combat = combatOf(game);
    vacate(game, characterIds);
    combat.reeling = without(combat.reeling, characterIds);
    combat.unready = without(combat.unready, characterIds);
  },

  MovedInOrder(game, { characterIds, targetId, why }) {
    const [combat, was] = [combatOf(game), combatOf(before(game))];
    const beside = placeOf(was, targetId);
    const { initiative, bonus } = required(was.order[beside], 'place to move to');
    const index = why === 'delayed' ? beside + 1 : beside;
    vacate(game, characterIds);
    combat.order.splice(index, 0, { characterIds, initiative, bonus, isMoved: true });
    if (index <= combat.turn) combat.turn++;
    if (why === 'readied') combat.ended = [...without(was.ended, characterIds), ...characterIds];
  },

  LeaderSet(game, { characterId, leaderId }) {
    characterOf(game, characterId).leaderId = leaderId === null ? undefined : characterOf(game, leaderId).id;
  },

  TurnShared(game, { characterId, withId, isApart }) {
    const combat = combatOf(game);
    const index = placeOf(combatOf(before(game)), withId);
    vacate(game, [characterId]);
    const place = required(combat.order[index], 'place to share');
    if (isApart) combat.order.splice(index + 1, 0, { ...place, characterIds: [characterId], isMoved: true });
    else place.characterIds.push(characterId);
    if (isApart && index < combat.turn) combat.turn++;
    if (!isApart && !combat.unready.includes(withId)) combat.unready = without(combat.unready, [characterId]);
  },

  SurpriseRoundBegan(game, { characterIds }) {
    Object.assign(combatOf(game), { isSurpriseRound: true, ended: characterIds });
  },

  UsedThisRound(game, { characterId, what }) {
    combatOf(game).used.push({ characterId, what });
  },

  TurnKept(game, { characterId }) {
    const combat = combatOf(game);
    combat.reeling = without(combat.reeling, [characterId]);
    combat.lost = without(combat.lost, [characterId]);
  },

  RoundStarted(game, { round }) {
    const was = before(game);
    const { order, withoutConviction: had, spentConviction } = combatOf(was);
    const withoutConviction = order
      .flatMap((place) => place.characterIds)
      .filter((id) => characterOf(was, id).conviction === 0 && !characterOf(was, id).dead);
    for (const id of without(withoutConviction, spentConviction))
      if (had.includes(id)) characterOf(game, id).wentWithoutConviction = true;
    Object.assign(combatOf(game), { round, withoutConviction }, newRound());
  },

  TurnStarted(game, { characterIds, stillPaid = [] }) {
    const [combat, was] = [combatOf(game), before(game)];
    const order = combatOf(was).order.filter((place) => place.characterIds.length > 0);
    combat.order = order;
    combat.turn = placeOf({ order }, required(characterIds[0], 'one to take the turn'));
    if (combat.owed.length > 0) combat.owed = without(combat.owed, characterIds);
    if (combatOf(was).unready.length > 0) combat.unready = without(combatOf(was).unready, characterIds);
    combat.lost = characterIds.filter((id) => combat.reeling.includes(id));
    combat.reeling = without(combat.reeling, characterIds);
    for (const { id, restrike } of Object.values(was.characters))
      if (restrike) characterOf(game, id).restrike = null;
    for (const { id, casterId } of was.effects)
      if (characterIds.includes(casterId) && !stillPaid.includes(id)) draftEffect(game, id).paid = false;
  },

  ActionTaken(game, { characterId, action }) {
    combatOf(game).taken.push({ characterId, action });
  },

  // The turn is over for a group's fallen too, should they get up.
  TurnEnded(game, { characterIds }) {
    const was = combatOf(before(game));
    const place = was.order[placeOf(was, characterIds[0] ?? '')];
    const ids = [...characterIds, ...without(place?.characterIds ?? [], characterIds)];
    combatOf(game).ended = [...without(was.ended, ids), ...ids];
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
    game.sceneName = null;
    game.scenePicture = null;
    game.tries = {};
    game.isClimactic = false;
    for (const { id, markedThisScene, stunts, asked } of Object.values(before(game).characters)) {
      const character = characterOf(game, id);
      character.spentConvictionThisScene = false;
      character.wentWithoutConviction = false;
      character.restrike = null;
      if (markedThisScene.length + Object.keys(stunts).length + asked.length > 0)
        Object.assign(character, { markedThisScene: [], stunts: {}, asked: [] });
    }
  },

  Rested(game, { characterIds }) {
    for (const id of characterIds) {
      const character = characterOf(game, id);
      character.fatigue = 'fresh';
      character.damage = UNMARKED;
      character.markedThisScene = [];
      character.ki = Math.max(character.ki, character.allowances.ki);
      character.spentAboveMax.ki = 0;
    }
  },
};

export const turnTopic: Topic<TurnCommand, TurnEvent> = {
  title: 'Turns',
  commands: turnCommands,
  senders: { JoinCombat: OWNER, EndTurn: { ...OWNER, controlled: [] }, Delay: OWNER },
  deciders: turnDeciders,
  events: turnEvents,
  reducers: turnReducers,
  story: turnStory,
  hooks: {
    after: { JoinedCombat: keepWithLeaders, JoinedGroup: keepWithLeaders, MovedInOrder: keepWithLeaders },
  },
};
