import { required } from '../../required.ts';
import { canAct } from '../core/character.ts';
import { placeOf, type Combat, type Place } from '../core/combat.ts';
import { castBy } from '../core/effect.ts';
import { characterOf, clock, type Game } from '../core/game.ts';
import type { Play } from '../core/play.ts';
import { expireConditions, giveCondition } from './conditions.ts';
import { endEffect } from './ending.ts';
import { clingToLife } from './harm.ts';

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
  if (nextPlace(play) < 0 && mayStartRound(play)) startRound(play);
  startNextTurn(play);
}

const nextPlace = (play: Play) =>
  combatOf(play).order.findIndex((_, index) => isToCome(play.game, combatOf(play), index));

function startNextTurn(play: Play): void {
  const next = nextPlace(play);
  if (next >= 0) startTurn(play, next);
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
    if (character.damage.dying && !character.dead) clingToLife(play, character);
  }
}

/** For the GM: moves the turn forward to a place. The turns passed over are lost, and nothing lapses or is rolled in them. */
export function skipTo(play: Play, place: number): void {
  const { order, turn, round } = combatOf(play);
  const wraps = place < turn;
  const between = wraps ? [...order.slice(turn + 1), ...order.slice(0, place)] : order.slice(turn + 1, place);
  play.emit({ type: 'TurnsPassedOver', characterIds: between.flatMap((each) => each.characterIds) });
  if (wraps && mayStartRound(play)) play.emit({ type: 'RoundStarted', round: round + 1 });
  startTurn(play, place);
}

/** For a correction: moves the turn to a place within the round. Those who are passed over keep their turns. */
export function moveTurnTo(play: Play, place: number): void {
  const { order, turn, ended } = combatOf(play);
  const passed = order.slice(Math.max(0, turn), Math.max(place, turn + 1));
  const characterIds = passed.flatMap((each) => ableIn(play.game, each)).filter((id) => !ended.includes(id));
  if (characterIds.length > 0) play.emit({ type: 'TurnsPutOff', characterIds });
  startTurn(play, place, true);
}

function startTurn(play: Play, place: number, isMoved = false): void {
  const combat = combatOf(play);
  const now = clock(play.game);
  // M7. The caster's own turn may have been skipped, so this ends whatever is overdue too.
  for (const effect of Object.values(play.game.effects)) {
    const { until = Infinity, casterId, anchorId = casterId } = effect;
    if (until < now || (until === now && placeOf(combat, anchorId) <= place))
      endEffect(play, effect, 'expired');
  }
  const faded = expireConditions(play, combat, place);
  const characterIds = ableIn(play.game, combat.order[place]);
  const resuming = characterIds.filter((id) => isMoved || combat.owed.includes(id));
  const stillPaid = resuming
    .flatMap((id) => castBy(play.game, id).filter(({ paidIn }) => paidIn === now))
    .map(({ id }) => id);
  play.emit({ type: 'TurnStarted', characterIds, stillPaid: stillPaid.length > 0 ? stillPaid : undefined });
  for (const [id, terms] of faded) giveCondition(play, id, terms);
}
