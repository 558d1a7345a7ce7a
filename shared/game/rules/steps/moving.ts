// B4, B5: walking on the map, and paying for it.
import { rule, type Refusal } from '../../../engine/index.ts';
import { sameJson } from '../../../json.ts';
import type { OfType } from '../../../unions.ts';
import { hasCondition } from '../../content/find-condition.ts';
import { isFighting } from '../../model/combat.ts';
import type { MapEvent } from '../../model/events/map-events.ts';
import {
  between,
  distanceBetween,
  lengthOf,
  limitFor,
  pointAlong,
  toFives,
  toHundredths,
  type Token,
} from '../../model/geometry.ts';
import type { Point } from '../../model/map.ts';
import { spotBeside } from '../../model/spots.ts';
import type { Play } from '../play/play.ts';
import { budgetOf, whyCannotAct } from '../totals/able.ts';
import { conditionWith, hasTrait } from '../totals/modifiers.ts';
import { movementOf, moveUnderWay, speedOf, type MoveLimit } from '../totals/movement.ts';
import { conditionName } from '../wording/condition-wording.ts';
import { beginEffort, claimTurn, isCounted, isReadiedNow, spendAction, whyBarred } from './actions.ts';
import { giveCondition, untilTurnOf } from './give-condition.ts';
import { tokensSeenWith } from './placing.ts';
import { mappedToken } from './reach.ts';

type Moved = OfType<MapEvent, 'Moved'>;
type Path = Pick<Moved, 'to' | 'via' | 'towardId'>;

/** B7: a character's move in this entry, as it was first played. */
const firstMoveOf = ({ context }: Play, id: string) =>
  context.again?.events.find((event): event is Moved => event.type === 'Moved' && event.characterId === id);

export function whyHeldFast(play: Play, characterId: string): Refusal | undefined {
  const character = play.character(characterId);
  const unable = whyCannotAct(play.game, character);
  if (unable || play.forced) return unable;
  const holding = conditionWith(character, 'in-grapple');
  if (holding) return rule`${character} cannot move with the condition ${conditionName(holding)}.`;
  return (
    whyBarred(play, characterId, 'bodily') ??
    (speedOf(character) > 0 ? undefined : rule`${character} has no speed to move with.`)
  );
}

/** What moving does for a character, on the map or off it. */
export function afterMoving(play: Play, characterId: string, isRun: boolean): void {
  const character = play.character(characterId);
  const untilNextTurn = untilTurnOf(play, characterId);
  if (isRun) giveCondition(play, characterId, { key: 'running', ...untilNextTurn });
  if (hasTrait(character, 'hidden-while-moving'))
    giveCondition(play, characterId, { key: 'concealed', ...untilNextTurn });
}

function feetOf(play: Play, characterId: string, { to, via = [] }: Path): number {
  const { at = to } = play.character(characterId);
  return toHundredths(lengthOf([at, ...via, to]));
}

/** Moves a token at no cost. */
function step(play: Play, characterId: string, path: Path, soFar?: Moved['soFar']): void {
  play.emit({ type: 'Moved', characterId, ...path, feet: feetOf(play, characterId, path), soFar });
}

/** B7: decided again, a move is never too long, and never costs more than it did, or what followed would be dropped. */
function limitAgain(limits: MoveLimit[], needed: MoveLimit | undefined, paid: Moved['soFar']) {
  const open = limits.filter(
    ({ actions, cost }) => !paid || (actions <= paid.actions && (cost !== 'run' || paid.isRun)),
  );
  return needed && open.includes(needed) ? needed : (open.at(-1) ?? limits[0]);
}

/** Takes a character along a path. In a fight that takes whatever actions it needs, on top of the move under way. */
export function walk(play: Play, characterId: string, path: Path): Refusal | undefined {
  const first = firstMoveOf(play, characterId);
  const isSame = first !== undefined && sameJson(first.to, path.to);
  const feet = feetOf(play, characterId, path);
  const isFree = feet === 0 || !mappedToken(play, characterId) || (isSame && !first.soFar);
  const refusal =
    whyHeldFast(play, characterId) ??
    (isFree || !isCounted(play, characterId) ? undefined : claimTurn(play, characterId));
  if (refusal) return refusal;
  const { combat } = play.game;
  if (isFree || !combat || !isCounted(play, characterId)) return void step(play, characterId, path);

  const character = play.character(characterId);
  const had = moveUnderWay(combat, character);
  const movement = isReadiedNow(play)
    ? { feet: 0, limits: [{ feet: speedOf(character), cost: 'move', actions: 1 } as const] }
    : movementOf(combat, character);
  const needed = limitFor(movement, feet);
  const limit = play.context.again
    ? limitAgain(movement.limits, needed, isSame ? first.soFar : undefined)
    : needed;
  if (!limit) {
    const left = toFives((movement.limits.at(-1)?.feet ?? 0) - movement.feet);
    if (movement.limits.length === 0 && had.actions === 0)
      return spendAction(play, characterId, 'move', 'bodily');
    if (play.context.again)
      return void step(play, characterId, path, {
        feet: had.feet + feet,
        actions: had.actions,
        isRun: had.isRun || undefined,
      });
    return left > 0
      ? rule`That is ${toFives(feet)} ft, and ${character} can go only ${left} ft more this turn.`
      : rule`${character} can go no further this turn.`;
  }

  const isRun = limit.cost === 'run';
  let unpaid = beginEffort(play, characterId, 'bodily');
  for (let paid = had.actions; paid < limit.actions && !unpaid;) {
    const action = isRun && paid === 0 ? 'full-round' : 'move';
    unpaid = spendAction(play, characterId, action, 'bodily');
    paid += action === 'move' ? 1 : 2;
  }
  if (unpaid) return unpaid;
  step(play, characterId, path, {
    feet: toHundredths(movement.feet + feet),
    actions: limit.actions,
    isRun: isRun || undefined,
  });
  if (had.actions === 0 || isRun !== had.isRun) afterMoving(play, characterId, isRun);
  return undefined;
}

function tokensOf(play: Play, characterId: string, targetId: string): [Token, Token] | [] {
  const [mover, target] = [mappedToken(play, characterId), mappedToken(play, targetId)];
  return mover && target ? [mover, target] : [];
}

/** How far a character can go with one move action, or with the one that they have begun. */
function strideOf(play: Play, characterId: string): number {
  const [{ combat }, character] = [play.game, play.character(characterId)];
  if (!combat || !isCounted(play, characterId)) return speedOf(character);
  const { feet, limits } = movementOf(combat, character);
  return Math.max(0, (limits[0]?.feet ?? 0) - feet);
}

/** Whether a character would have a standard action left after going on with a move, or starting one. */
function canMoveAndAct(play: Play, characterId: string): boolean {
  const [{ combat }, character] = [play.game, play.character(characterId)];
  if (!combat || !isCounted(play, characterId)) return true;
  return budgetOf(combat, character).all > (moveUnderWay(combat, character).actions > 0 ? 0 : 1);
}

/** B7: decided again, whoever closed with a target ends where they first did. */
function firstPathTo(play: Play, characterId: string, towardId: string): Path | undefined {
  const first = firstMoveOf(play, characterId);
  return first?.towardId === towardId ? { to: first.to, towardId } : undefined;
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
    ? spotBeside(map, mover, target, { reach, most, others: tokensSeenWith(play, characterId) })
    : mover.at;
}

/**
 * B5: brings a character within reach of a target, with a move action at most. One who cannot get there and still act is
 * refused, or if `orNear` goes as far as they can.
 */
export function closeWith(
  play: Play,
  characterId: string,
  towardId: string,
  reach: number,
  orNear = false,
): Refusal | undefined {
  const tokens = tokensOf(play, characterId, towardId);
  if (tokens.length === 0) return undefined;
  const [mover] = tokens;
  const first = firstPathTo(play, characterId, towardId);
  // Someone who can no longer move may still strike.
  if (first)
    return void (
      whyHeldFast(play, characterId) ??
      (orNear || canMoveAndAct(play, characterId)
        ? walk(play, characterId, first)
        : step(play, characterId, first))
    );
  if (distanceBetween(...tokens) <= reach) return undefined;
  const { again } = play.context;
  const refusal =
    whyHeldFast(play, characterId) ?? (again ? undefined : claimTurn(play, characterId, [towardId]));
  if (refusal) return again ? undefined : refusal;

  const isLimited = orNear || (isFighting(play.game, characterId) && !play.forced);
  const most = isLimited ? strideOf(play, characterId) : Infinity;
  const spot = spotFor(play, characterId, tokens, reach, most);
  const feet = toFives(between(mover.at, spot));
  const to: Point = feet <= most ? spot : pointAlong(mover.at, spot, most);
  if (again) return void (most > 0 && step(play, characterId, { to, towardId }));
  if (!orNear && (isReadiedNow(play) || !canMoveAndAct(play, characterId)))
    return rule`${{ id: characterId }} has too few actions left to move and then act.`;
  if (feet > most && (!orNear || most === 0))
    return rule`${{ id: towardId }} is out of reach by ${feet} ft, and ${{ id: characterId }} can move only ${toFives(most)} ft and still act.`;
  return walk(play, characterId, { to, towardId });
}

const SHORTEST_CHARGE = 10;

/** B5: a charge goes straight to within reach. Its action has been paid. With only one action it is half as long. */
export function chargeAt(play: Play, characterId: string, towardId: string, reach: number, isShort: boolean) {
  const tokens = tokensOf(play, characterId, towardId);
  const { map } = play.game;
  if (tokens.length === 0 || !map) return undefined;
  const character = play.character(characterId);
  const path = firstPathTo(play, characterId, towardId) ?? {
    to: spotBeside(map, ...tokens, { reach, most: 0 }),
    towardId,
  };
  const [feet, most] = [toFives(feetOf(play, characterId, path)), (isShort ? 1 : 2) * speedOf(character)];
  if (!play.forced && !play.context.again) {
    if (hasCondition(character, 'prone')) return rule`${character} must stand up to charge.`;
    if (feet < SHORTEST_CHARGE)
      return rule`${{ id: towardId }} is too close. A charge needs a run of ${SHORTEST_CHARGE} ft.`;
    if (feet > most) return rule`That is a run of ${feet} ft, and ${character} can charge only ${most} ft.`;
  }
  if (feet > 0) step(play, characterId, path);
  return undefined;
}
