// How far apart characters are: by the bands of a chase (R1), or else by the map (B5).
import { forbidden, rule, type Refusal } from '../../../engine/index.ts';
import { own } from '../../../own.ts';
import { holdBetween } from '../../content/actions/maneuver-list.ts';
import { moverOf } from '../../model/carrying.ts';
import { distanceBetween, SQUARE, type Token } from '../../model/geometry.ts';
import type { Band } from '../../model/terms.ts';
import { firstAnswer } from '../play/hooks.ts';
import type { Play } from '../play/play.ts';
import { tokenOf } from '../totals/movement.ts';

/** R1: the furthest band that each kind of attack reaches. */
export const BAND_REACHED = { melee: 'point-blank', ranged: 'long' } as const;

/** Everyone is in reach of everyone else, unless a topic that knows where they stand says otherwise. */
export const whyOutOfReach = ({ game, hooks }: Play, fromId: string, toId: string, furthest: Band) =>
  firstAnswer(hooks.whyOutOfReach, game, fromId, toId, furthest);

/** R1: every target must be within the furthest band that an action reaches, unless the GM waives it. */
export const whyBeyondBand = (
  play: Play,
  characterId: string,
  targetIds: readonly string[],
  furthest: Band,
) =>
  play.forced
    ? undefined
    : targetIds.map((id) => whyOutOfReach(play, characterId, id, furthest)).find(Boolean);

/** B1, B4: a character's token, if the map decides where they are. */
export function mappedToken(
  play: Pick<Play, 'game' | 'hooks'> & Partial<Pick<Play, 'isHidden'>>,
  id: string,
): Token | undefined {
  const { game, hooks } = play;
  if (!game.map) return undefined;
  // B9: a rider is measured from the mount, unless that would tell the size of one who is hidden.
  const moverId = moverOf(game, id);
  const isBetrayed = moverId !== id && play.isHidden?.(moverId) && !play.isHidden(id);
  const character = own(game.characters, isBetrayed ? id : moverId);
  const token = character && tokenOf(character);
  return token && !hooks.places?.some((places) => places(game, id)) ? token : undefined;
}

/** B4: whether another topic decides where the fighters are. */
export const isMapSetAside = ({ game, hooks }: Pick<Play, 'game' | 'hooks'>) =>
  !!game.combat?.order.some(({ characterIds }) =>
    characterIds.some((id) => hooks.places?.some((places) => places(game, id))),
  );

/** B5: the distance between two characters. Off the map it is whatever was given, and on it only the GM gives one. */
export function distanceFor(play: Play, fromId: string, toId: string, given?: number): number | undefined {
  const [from, to] = [mappedToken(play, fromId), mappedToken(play, toId)];
  if (!from || !to) return given;
  if (given !== undefined && !play.context.byPlayer) return given;
  // A hold keeps its two together, wherever their tokens are.
  const isHeld = [true, false].some((isHolder) => holdBetween(play.character(fromId), toId, isHolder));
  return Math.min(distanceBetween(from, to), isHeld ? SQUARE : Infinity);
}

export const areBothMapped = (play: Play, fromId: string, toId: string) =>
  distanceFor(play, fromId, toId) !== undefined;

/** For a player who gives a distance that the map knows. Decided again, it is passed over. */
export const whyMeasured = ({ context }: Play, isMeasured: boolean, given?: number) =>
  isMeasured && given !== undefined && context.byPlayer && !context.again
    ? forbidden`The map measures the distance. Only the GM can give another.`
    : undefined;

/** B7: distance is never a reason to drop. Decided again, what falls short stands, and the GM is told. */
export function unlessPlayed(play: Play, feet: number, reach: number, refusal: Refusal): Refusal | undefined {
  if (!play.context.again) return refusal;
  play.emit({ type: 'FellShort', feet, reach });
  return undefined;
}

/** B5: those on the map must be within so many feet, unless the GM waives it. */
export function whyBeyondFeet(
  play: Play,
  characterId: string,
  targetIds: readonly string[],
  reach: number,
  given?: number,
): Refusal | undefined {
  if (play.forced || !play.game.map) return undefined;
  for (const id of targetIds) {
    const feet = areBothMapped(play, characterId, id) ? (distanceFor(play, characterId, id, given) ?? 0) : 0;
    if (feet > reach)
      return unlessPlayed(
        play,
        feet,
        reach,
        rule`${{ id }} is ${feet} ft away, and that reaches only ${reach} ft.`,
      );
  }
  return undefined;
}
