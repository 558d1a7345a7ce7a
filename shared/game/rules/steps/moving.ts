// B4: walking on the map, and paying for it.
import { rule, type Refusal } from '../../../engine/index.ts';
import { sameJson } from '../../../json.ts';
import { required } from '../../../required.ts';
import type { OfType } from '../../../unions.ts';
import { moverOf } from '../../model/carrying.ts';
import type { MapEvent } from '../../model/events/map-events.ts';
import type { SharedEvent } from '../../model/events/shared-events.ts';
import { lengthOf, limitFor, toFives, toHundredths } from '../../model/geometry.ts';
import type { Play } from '../play/play.ts';
import { whyCannotAct } from '../totals/able.ts';
import { conditionWith, hasTrait } from '../totals/modifiers.ts';
import { steeredBy, withRiders } from '../totals/mounts.ts';
import { movementOf, moveUnderWay, speedOf, type MoveLimit } from '../totals/movement.ts';
import { conditionName } from '../wording/condition-wording.ts';
import {
  beginEffort,
  claimTurn,
  isCounted,
  isReadiedNow,
  noSuchAction,
  spendAction,
  whyBarred,
} from './actions.ts';
import { giveCondition, untilTurnOf } from './give-condition.ts';
import { carrierAt } from './placing.ts';
import { mappedToken } from './reach.ts';

type Moved = OfType<MapEvent, 'Moved'>;
type Cost = Omit<MoveLimit, 'feet'>;
export type Path = Pick<Moved, 'to' | 'via' | 'towardId' | 'isRidden'>;

const movesOf = (events: readonly SharedEvent[], id: string) =>
  events.filter((event): event is Moved => event.type === 'Moved' && event.characterId === id);

/** B7: a character's move in this entry, as it was first played. */
export const firstMoveOf = ({ context, game }: Play, id: string) =>
  movesOf(context.again?.events ?? [], moverOf(game, id))[0];

/** Z5: a mount may move more than once in an entry, for its rider and for itself. This is the next that it first made. */
export function nextMoveOf({ context, events }: Play, moverId: string): Moved | undefined {
  return movesOf(context.again?.events ?? [], moverId)[movesOf(events, moverId).length];
}

/** Z5: only whoever holds the reins can take a mount anywhere. */
export const whyNoReins = ({ game, forced, context }: Play, id: string): Refusal | undefined =>
  moverOf(game, id) === id || steeredBy(game, id) || forced || context.again
    ? undefined
    : rule`${{ id }} is being carried, and does not hold the reins. Dismount first.`;

export function whyHeldFast(play: Play, characterId: string): Refusal | undefined {
  const character = play.character(characterId);
  const unable = whyCannotAct(play.game, character);
  if (unable || play.forced) return unable;
  // Z5: whoever holds a rider holds the mount.
  for (const each of withRiders(play.game, characterId, (id) => play.isHidden(id))) {
    const holding = conditionWith(each, 'in-grapple');
    if (holding) return rule`${each} cannot move with the condition ${conditionName(holding)}.`;
  }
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

export function feetOf(play: Play, characterId: string, { to, via = [] }: Path): number {
  const { at = to, carrier } = play.character(characterId);
  // B7: a step on a deck is as long as it was, wherever a correction has left that deck.
  const first = carrier && nextMoveOf(play, characterId);
  if (first && sameJson(first.to, to)) return first.feet;
  return toHundredths(lengthOf([at, ...via, to]));
}

/** Moves a token at no cost. */
export function step(play: Play, characterId: string, path: Path, soFar?: Moved['soFar']): undefined {
  play.emit({ type: 'Moved', characterId, ...path, feet: feetOf(play, characterId, path), soFar });
}

/** B7: decided again, a move is never too long, and never costs more than it did, or what followed would be dropped. */
function limitAgain(
  limits: Cost[],
  needed: Cost | undefined,
  first: Moved['soFar'],
  had: { actions: number; isRun: boolean },
): Cost {
  const open = limits.filter(
    ({ actions, cost }) => !first || (actions <= first.actions && (cost !== 'run' || first.isRun)),
  );
  if (needed && open.includes(needed)) return needed;
  return (
    open.at(-1) ??
    (had.actions > 0
      ? { actions: had.actions, cost: had.isRun ? 'run' : 'move' }
      : required(limits[0], 'limit'))
  );
}

/** Spends whatever actions a limit needs, over those that the move has taken already. */
function payUpTo(
  play: Play,
  characterId: string,
  { actions, cost }: Cost,
  paid: number,
): Refusal | undefined {
  if (paid >= actions) return beginEffort(play, characterId, 'bodily');
  const isWhole = cost === 'run' && paid === 0;
  const next = paid + (isWhole ? 2 : 1);
  return (
    spendAction(play, characterId, isWhole ? 'full-round' : 'move', 'bodily') ??
    (next < actions ? payUpTo(play, characterId, { actions, cost }, next) : undefined)
  );
}

/** A path in a turn, on top of the move under way. `first` is what it cost when it was first played. */
function walkInTurn(play: Play, characterId: string, path: Path, first: Moved['soFar']): Refusal | undefined {
  const [combat, character] = [required(play.game.combat ?? undefined, 'fight'), play.character(characterId)];
  const [feet, had] = [feetOf(play, characterId, path), moveUnderWay(combat, character)];
  const soFar: { feet: number; limits: MoveLimit[] } = isReadiedNow(play, characterId)
    ? { feet: 0, limits: [{ feet: speedOf(character), cost: 'move', actions: 1 }] }
    : movementOf(combat, character);
  const { limits } = soFar;
  if (limits.length === 0 && had.actions === 0) return noSuchAction(combat, character, 'move');
  const needed = limitFor(soFar, feet);
  const limit = play.context.again ? limitAgain(limits, needed, first, had) : needed;
  if (!limit) {
    const left = toFives((limits.at(-1)?.feet ?? 0) - soFar.feet);
    return left > 0
      ? rule`That is ${toFives(feet)} ft, and ${character} can go only ${left} ft more this turn.`
      : rule`${character} can go no further this turn.`;
  }
  const unpaid = payUpTo(play, characterId, limit, had.actions);
  if (unpaid) return unpaid;
  const isRun = limit.cost === 'run';
  step(play, characterId, path, {
    feet: toHundredths(soFar.feet + feet),
    actions: limit.actions,
    isRun: isRun || undefined,
  });
  if (had.actions === 0 || isRun !== had.isRun) afterMoving(play, characterId, isRun);
  return undefined;
}

/** B9: no one walks off a deck unawares. */
function whyOverTheSide(play: Play, characterId: string, { to }: Path): Refusal | undefined {
  const { carrier } = play.character(characterId);
  if (!carrier || play.forced || play.context.again || play.isHidden(carrier.id)) return undefined;
  return carrierAt(play, characterId, to) === undefined
    ? rule`That would take ${{ id: characterId }} off ${{ id: carrier.id }}. Leave it first.`
    : undefined;
}

/** Takes a character along a path, or their mount if they ride. In a fight that takes whatever actions it needs. */
export function walk(play: Play, walkerId: string, asked: Path): Refusal | undefined {
  const characterId = moverOf(play.game, walkerId);
  const path = characterId === walkerId ? asked : { ...asked, isRidden: true };
  const first = nextMoveOf(play, characterId);
  // B7: a move that a mount first paid for costs nothing to a rider whom a correction has left on foot.
  const wasRidden = play.context.again?.events.some((each) => each.type === 'Moved' && each.isRidden);
  const isFree =
    (!first && wasRidden) ||
    !isCounted(play, characterId) ||
    !mappedToken(play, characterId) ||
    feetOf(play, characterId, path) === 0 ||
    (first && !first.soFar);
  const held =
    whyNoReins(play, walkerId) ?? whyHeldFast(play, characterId) ?? whyOverTheSide(play, characterId, path);
  if (held) return held;
  if (isFree) {
    step(play, characterId, path);
    return undefined;
  }
  return (
    (isReadiedNow(play, characterId) ? undefined : claimTurn(play, characterId)) ??
    walkInTurn(play, characterId, path, first?.soFar)
  );
}
