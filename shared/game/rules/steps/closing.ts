// B5: moving into reach of someone, as part of an attack or the like.
import { rule, type Refusal } from '../../../engine/index.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { moverOf } from '../../model/carrying.ts';
import { isFighting } from '../../model/combat.ts';
import { between, distanceBetween, pointAlong, toFives, type Token } from '../../model/geometry.ts';
import type { Point } from '../../model/map.ts';
import { spotBeside } from '../../model/spots.ts';
import type { Play } from '../play/play.ts';
import { budgetOf, hasOneAction } from '../totals/able.ts';
import { mountOf } from '../totals/mounts.ts';
import { movementOf, moveUnderWay, speedOf } from '../totals/movement.ts';
import { claimTurn, isCounted, isReadiedNow, takeAction } from './actions.ts';
import { feetOf, nextMoveOf, step, walk, whyHeldFast, whyNoReins, type Path } from './moving.ts';
import { tokensUpWith } from './placing.ts';
import { distanceFor, mappedToken } from './reach.ts';

function tokensOf(play: Play, characterId: string, targetId: string): [Token, Token] | [] {
  const [mover, target] = [mappedToken(play, characterId), mappedToken(play, targetId)];
  return mover && target ? [mover, target] : [];
}

/** How far a character can go with one move action, or with the one that they have begun. A mount can spend both. */
function strideOf(play: Play, characterId: string, isMount: boolean): number {
  const [{ combat }, character] = [play.game, play.character(characterId)];
  if (!combat || !isCounted(play, characterId) || isReadiedNow(play, characterId)) return speedOf(character);
  const { feet, limits } = movementOf(combat, character);
  const limit = (isMount ? limits.findLast(({ cost }) => cost !== 'run') : undefined) ?? limits[0];
  return Math.max(0, (limit?.feet ?? 0) - feet);
}

/** Whether a character would have a standard action left after going on with a move, or starting one. */
function canMoveAndAct(play: Play, characterId: string): boolean {
  const [{ combat }, character] = [play.game, play.character(characterId)];
  if (!combat || !isCounted(play, characterId)) return true;
  return budgetOf(combat, character).all > (moveUnderWay(combat, character).actions > 0 ? 0 : 1);
}

/** B7: decided again, whoever closed with a target ends where they first did. */
function firstPathTo(play: Play, characterId: string, towardId: string): Path | undefined {
  const first = nextMoveOf(play, characterId);
  return first?.towardId === towardId ? { to: first.to, towardId } : undefined;
}

/** It is never refused: someone who can no longer move may still strike, and the move must not cost them the blow. */
function closeAgain(play: Play, characterId: string, path: Path, mayOnlyMove: boolean): undefined {
  if (whyHeldFast(play, characterId)) return;
  const mayPay = mayOnlyMove || canMoveAndAct(play, characterId);
  if (!mayPay || walk(play, characterId, path)) step(play, characterId, path);
}

function spotFor(
  play: Play,
  characterId: string,
  [mover, target]: [Token, Token],
  reach: number,
  most: number,
) {
  const { map } = play.game;
  return map
    ? spotBeside(map, mover, target, { reach, most, others: tokensUpWith(play, characterId) })
    : mover.at;
}

/**
 * B5: brings a character within reach of a target, with a move action at most. One who cannot get there and still act is
 * refused, or if `orNear` goes as far as they can. A rider's mount does the moving, and needs no action left (Z5).
 */
export function closeWith(
  play: Play,
  actorId: string,
  towardId: string,
  reach: number,
  orNear = false,
): Refusal | undefined {
  const characterId = moverOf(play.game, actorId);
  const mayOnlyMove = orNear || characterId !== actorId;
  const first = play.game.map && firstPathTo(play, characterId, towardId);
  if (first) {
    closeAgain(play, characterId, first, mayOnlyMove);
    return undefined;
  }
  const tokens = tokensOf(play, characterId, towardId);
  if (tokens.length === 0) return undefined;
  const [mover] = tokens;
  if ((distanceFor(play, actorId, towardId) ?? 0) <= reach) return undefined;
  const { again } = play.context;
  const refusal =
    whyNoReins(play, actorId) ??
    whyHeldFast(play, characterId) ??
    (again ? undefined : claimTurn(play, characterId, [towardId]));
  if (refusal) return again ? undefined : refusal;

  const isLimited = orNear || (isFighting(play.game, characterId) && !play.forced);
  const most = isLimited ? strideOf(play, characterId, characterId !== actorId) : Infinity;
  const spot = spotFor(play, characterId, tokens, reach, most);
  const feet = toFives(between(mover.at, spot));
  const to: Point = feet <= most ? spot : pointAlong(mover.at, spot, most);
  if (again) {
    if (most > 0) step(play, characterId, { to, towardId });
    return undefined;
  }
  if (!mayOnlyMove && (isReadiedNow(play, characterId) || !canMoveAndAct(play, characterId)))
    return rule`${{ id: characterId }} has too few actions left to move and then act.`;
  // A refusal with numbers would be kept from whoever only gives the orders (W3).
  if (feet > most && !orNear && play.isSecret(play.character(actorId)))
    return rule`${{ id: towardId }} is too far for ${{ id: actorId }} to reach and still act.`;
  if (feet > most && (!orNear || most === 0))
    return rule`${{ id: towardId }} is out of reach by ${feet} ft, and ${{ id: characterId }} can move only ${toFives(most)} ft and still act.`;
  return walk(play, characterId, { to, towardId });
}

const SHORTEST_CHARGE = 10;

/** B5: a charge goes straight to within reach. Its action has been paid. With only one action it is half as long. */
export function chargeAt(play: Play, characterId: string, towardId: string, reach: number, isShort: boolean) {
  const mount = mountOf(play.game, characterId);
  if (!mount) return runAt(play, characterId, towardId, reach, isShort);
  // Z5: the mount does the running, and spends its own turn on it.
  const isSingle = !!play.game.combat && hasOneAction(play.game.combat, mount);
  const unable =
    whyNoReins(play, characterId) ??
    whyHeldFast(play, mount.id) ??
    takeAction(play, mount.id, isSingle ? 'standard' : 'full-round');
  return (play.context.again ? undefined : unable) ?? runAt(play, mount.id, towardId, reach, isSingle);
}

function runAt(play: Play, characterId: string, towardId: string, reach: number, isShort: boolean) {
  const tokens = tokensOf(play, characterId, towardId);
  if (tokens.length === 0) return undefined;
  const character = play.character(characterId);
  const most = (isShort ? 1 : 2) * speedOf(character);
  const path = firstPathTo(play, characterId, towardId) ?? {
    to: spotFor(play, characterId, tokens, reach, most),
    towardId,
  };
  const feet = toFives(feetOf(play, characterId, path));
  if (!play.forced && !play.context.again) {
    if (hasCondition(character, 'prone')) return rule`${character} must stand up to charge.`;
    if (distanceBetween(...tokens) - reach < SHORTEST_CHARGE)
      return rule`${{ id: towardId }} is too close. A charge needs a run of ${SHORTEST_CHARGE} ft.`;
    if (feet > most) return rule`That is a run of ${feet} ft, and ${character} can charge only ${most} ft.`;
  }
  if (feet > 0) step(play, characterId, path);
  return undefined;
}
