import { required } from '../../../required.ts';
import { isFighting, placeOf, type Combat, type Place } from '../../model/combat.ts';
import { castBy } from '../../model/effect.ts';
import { characterOf, clock, type Game } from '../../model/game.ts';
import type { Play } from '../play/play.ts';
import { canAct, isDeparted } from '../totals/able.ts';
import { areFriendly } from '../totals/side.ts';
import { endEffect } from './ending.ts';
import { expireConditions, giveCondition, type Deadline } from './give-condition.ts';
import { clingToLife } from './harm.ts';
import { turnsAsPlayed } from './played-order.ts';

const combatOf = (play: Play) => required(play.game.combat, 'fight');

/** Those in a place who can act. A group's turn is not that of its fallen. */
export const ableIn = (game: Game, place: Place | undefined) =>
  place?.characterIds.filter((id) => canAct(game, characterOf(game, id))) ?? [];

export const canTakeTurn = (game: Game, place: Place | undefined) => ableIn(game, place).length > 0;

/** Whether a place's turn is still to come this round. A correction may have passed over it, or moved it up. */
export function isToCome(game: Game, { order, turn, ended, owed }: Combat, index: number): boolean {
  const able = ableIn(game, order[index]).filter((id) => !ended.includes(id));
  return able.some((id) => index > turn || owed.includes(id));
}

/**
 * T1: gives the turn to the first who is still to come, or else starts a new round.
 * A command that is being decided again ends in the round that it first did, so then the turn may stay put.
 */
export function passTurn(play: Play): void {
  const isRoundOver = (play.lastRound === undefined ? nextPlace(play) : placeAsPlayed(play)) < 0;
  if (isRoundOver && mayStartRound(play)) startRound(play);
  startNextTurn(play);
}

function placeAsPlayed(play: Play): number {
  const combat = combatOf(play);
  const isOpen = (index: number) =>
    index !== combat.turn && ableIn(play.game, combat.order[index]).some((id) => !combat.ended.includes(id));
  for (const id of turnsAsPlayed(play, combat.round))
    if (isOpen(placeOf(combat, id))) return placeOf(combat, id);
  return -1;
}

function nextPlace(play: Play): number {
  const [combat, played] = [combatOf(play), placeAsPlayed(play)];
  return played < 0 ? combat.order.findIndex((_, index) => isToCome(play.game, combat, index)) : played;
}

function startNextTurn(play: Play): void {
  const next = nextPlace(play);
  if (next < 0) return;
  putOff(play, combatOf(play).order.slice(combatOf(play).turn + 1, next));
  startTurn(play, next);
}

/** For a correction, in which someone else acts first: these turns are still to come. */
export function putOff(play: Play, places: readonly (Place | undefined)[]): void {
  const { ended } = combatOf(play);
  const characterIds = places.flatMap((each) => ableIn(play.game, each)).filter((id) => !ended.includes(id));
  if (characterIds.length > 0) play.emit({ type: 'TurnsPutOff', characterIds });
}

export const mayStartRound = (play: Play) => combatOf(play).round < (play.lastRound ?? Infinity);

/** Starts rounds until the fight is in this one. */
export function startRoundsUpTo(play: Play, round: number): void {
  if (combatOf(play).round >= round) return;
  while (combatOf(play).round < round) startRound(play);
  startNextTurn(play);
}

export function startRound(play: Play): void {
  play.emit({ type: 'RoundStarted', round: combatOf(play).round + 1 });
  for (const character of Object.values(play.game.characters)) {
    if (character.damage.dying && !character.dead && !isDeparted(character))
      play.onTheClock('stay-alive', () => clingToLife(play, character));
  }
}

/** For the GM: moves the turn forward to a place. The turns passed over are lost, and nothing lapses or is rolled in them. */
export function skipTo(play: Play, place: number): void {
  const { order, turn, round } = combatOf(play);
  const { events } = play.context.again ?? {};
  const firstLost = events?.find((event) => event.type === 'TurnsPassedOver');
  if (events && !firstLost) {
    moveTurnTo(play, place);
    return;
  }
  // Decided again, the same turns are lost, wherever they now are in the order.
  const wraps = firstLost ? events?.[events.indexOf(firstLost) + 1]?.type === 'RoundStarted' : place < turn;
  const between = wraps ? [...order.slice(turn + 1), ...order.slice(0, place)] : order.slice(turn + 1, place);
  const lost = firstLost?.characterIds ?? between.flatMap((each) => each.characterIds);
  play.emit({ type: 'TurnsPassedOver', characterIds: lost.filter((id) => isFighting(play.game, id)) });
  if (wraps && mayStartRound(play)) play.emit({ type: 'RoundStarted', round: round + 1 });
  const passed = order.slice(combatOf(play).turn + 1, place);
  putOff(
    play,
    passed.filter(({ characterIds }) => !characterIds.some((id) => lost.includes(id))),
  );
  startTurn(play, place);
}

/** For a correction: moves the turn to a place within the round. Those who are passed over keep their turns. */
export function moveTurnTo(play: Play, place: number): void {
  const { order, turn } = combatOf(play);
  putOff(play, order.slice(Math.max(0, turn), Math.max(place, turn + 1)));
  startTurn(play, place, true);
}

/** X2: whether the start of a character's turn, or its end, has come this round, now that the turn goes to `place`. */
function hasCome(play: Play, place: number, { id, anchorId, atEnd }: Deadline): boolean {
  const combat = combatOf(play);
  const { order, owed, ended, turn } = combat;
  const at = placeOf(combat, anchorId);
  if ((owed.length === 0 && place >= turn) || at === place || at < 0) return at + Number(atEnd) <= place;

  // A correction has left turns to be taken out of order, so a place that is passed may not have had its turn.
  if (ended.includes(anchorId)) return true;
  const isOwed = (each?: Place) => ableIn(play.game, each).some((able) => owed.includes(able));
  if (isOwed(order[at]) || (at > place && canTakeTurn(play.game, order[at]))) return false;
  const firstEndedHere = play.context.again?.events.some((event) =>
    event.type === 'ConditionsEnded'
      ? event.conditions.some((each) => each.id === id)
      : event.type === 'EffectEnded' && event.effectId === id,
  );
  return firstEndedHere === true || (at < place && !order.slice(0, at).some(isOwed));
}

function startTurn(play: Play, place: number, isMoved = false): void {
  const combat = combatOf(play);
  const now = clock(play.game);
  // The turn that it waits for may have been skipped, so whatever is overdue ends too.
  const isOver = (deadline: Deadline) =>
    deadline.until < now || (deadline.until === now && hasCome(play, place, deadline));
  for (const effect of play.game.effects) {
    const { id, until = Infinity, casterId, anchorId = casterId } = effect;
    if (isOver({ id, until, anchorId, atEnd: false })) endEffect(play, effect, 'expired');
  }
  const faded = expireConditions(play, isOver);
  const characterIds = ableIn(play.game, combat.order[place]);
  const resuming = characterIds.filter((id) => isMoved || combat.owed.includes(id));
  const stillPaid = resuming
    .flatMap((id) => castBy(play.game, id).filter(({ paidIn }) => paidIn === now))
    .map(({ id }) => id);
  play.emit({
    type: 'TurnStarted',
    characterIds,
    stillPaid: stillPaid.length > 0 ? stillPaid : undefined,
    isFriendly: areFriendly(play.game, characterIds),
  });
  for (const [id, terms] of faded) giveCondition(play, id, terms);
}
