// Putting tokens on the map, where no one has said just where.
import { rule, type Refusal } from '../../../engine/index.ts';
import { splitNumber } from '../../../names.ts';
import { isLeftBehind, carrierOf, carriersOf } from '../../model/carrying.ts';
import { isConscious, type Character } from '../../model/character.ts';
import {
  between,
  isOnMap,
  keptOnMap,
  pointAlong,
  radiusOf,
  SQUARE,
  type Token,
} from '../../model/geometry.ts';
import type { Ground, Point } from '../../model/map.ts';
import { kindOf } from '../../model/sheet.ts';
import { spotNear } from '../../model/spots.ts';
import { firstAnswer } from '../play/hooks.ts';
import type { Play } from '../play/play.ts';
import { isDeparted } from '../totals/able.ts';
import { sizeOf, tokenOf } from '../totals/movement.ts';
import { sideOf } from '../totals/side.ts';

export const NO_MAP = rule`This scene has no map. The GM can add one.`;

/** A correction may have made the map smaller, and then a place is brought to its edge (B7). */
export function whyOffMap(play: Play, points: readonly Point[]): Refusal | undefined {
  const { map } = play.game;
  if (!map) return NO_MAP;
  return play.context.again || points.every((point) => isOnMap(map, point))
    ? undefined
    : rule`That is off the map, which is ${map.width} by ${map.height} ft.`;
}

/** G7: whether the players see someone, who may have come in this very entry. */
export function inSightIn(play: Play): (id: string) => boolean {
  const created = play.events.filter((event) => event.type === 'CharacterCreated');
  const madeById = new Map(created.map((event) => [event.characterId, event]));
  return (id) => {
    const made = madeById.get(id);
    if (!made) return !play.isHidden(id);
    return kindOf(made.sheet) === 'hero' || (made.inSight === true && !play.isHidden(made.sourceId ?? ''));
  };
}

/**
 * G7: those on the map who can have a say in where someone goes. The hidden have one only for others who are hidden
 * and go there with them, since whoever is revealed later would point to the rest.
 */
function placedWith(play: Play, id: string): Character[] {
  const isInSight = inSightIn(play);
  const moves = isInSight(id)
    ? []
    : play.events.filter((each) => each.type === 'Placed' || each.type === 'Moved');
  const alongside = new Set(moves.map(({ characterId }) => characterId));
  const under = carriersOf(play.game, id);
  return Object.values(play.game.characters).filter(
    (other) =>
      other.at &&
      other.id !== id &&
      !under.includes(other.id) &&
      (isInSight(other.id) || alongside.has(other.id)),
  );
}

const tokensOf = (characters: Character[]): Token[] =>
  characters.map(tokenOf).filter((token) => token !== undefined);

/** Those whom a mover keeps clear of. The fallen can be stepped over. */
export const tokensUpWith = (play: Play, id: string) => tokensOf(placedWith(play, id).filter(isConscious));

/** How far from the party its foes are first put: too far for a move and an attack, and near enough to charge. */
const GAP = 40;

/** How far behind the first of their side others of another name are put. */
const BEHIND = 15;

const stemOf = ({ sheet }: Character) => splitNumber(sheet.name)[0];

/** With their own side if any of it stands, and otherwise a little way from the party, or in the middle. */
function gatheringPlace(
  play: Play,
  { width, height }: Ground,
  character: Character,
  others: Character[],
): Point {
  const firstOf = (side: string) =>
    others.find((other) => !other.dead && sideOf(play.game, other) === side)?.at;
  const side = sideOf(play.game, character);
  const gap = Math.min(GAP, width / 2);
  const middle = { x: width / 2, y: height / 2 };
  const party = firstOf('ally') ?? { x: middle.x - gap / 2, y: middle.y };
  if (side === 'ally') return party;
  // A group stands together, and not in a ring around whoever was there first.
  const comrade = others.find((other) => !other.dead && stemOf(other) === stemOf(character))?.at;
  if (comrade) return comrade;
  const across = pointAlong(party, middle, gap);
  const first = firstOf(side);
  if (first) return pointAlong(party, first, between(party, first) + BEHIND);
  return side === 'foe' ? across : { x: (party.x + across.x) / 2, y: party.y + gap / 2 };
}

/** Puts a character at a free place: near a point, or with their side. Decided again, they are where they first were. */
export function arrive(
  play: Play,
  characterId: string,
  { near, isAsked }: { near?: Point; isAsked?: boolean } = {},
): void {
  const { map } = play.game;
  if (!map) return;
  const character = play.character(characterId);
  const carrier = carrierOf(play.game, characterId);
  if (carrier && !carrier.at) arrive(play, carrier.id, { near });
  if (carrier) {
    takePlaceOn(play, characterId, carrier.id);
    if (isAsked) play.emit({ type: 'Placed', characterId, at: play.character(characterId).at ?? null });
    return;
  }
  const why = isAsked ? undefined : 'arrival';
  const first = play.context.again?.events.find(
    (each) => each.type === 'Placed' && each.characterId === characterId,
  );
  const kept = first?.type === 'Placed' && first.why === why ? first.at : null;
  const others = kept ? [] : placedWith(play, characterId);
  const { x, y } = near ?? gatheringPlace(play, map, character, others);
  // The hidden cannot make room for each other, so each entry puts its own in another row.
  const isInSight = inSightIn(play);
  const isApart = !near && !kept && !isInSight(characterId) && others.every(({ id }) => isInSight(id));
  const around = { x, y: isApart ? y + SQUARE * ((play.context.seq % 5) - 2) : y };
  const at = kept ?? spotNear(map, around, sizeOf(character.sheet), tokensOf(others));
  play.emit({ type: 'Placed', characterId, at, why });
}

const isOn = (token: Token | undefined, at: Point) => !!token && between(token.at, at) <= radiusOf(token);

/** B9: who would carry a character who stood at a point. */
export function carrierAt(play: Play, characterId: string, at: Point): string | undefined {
  const named = firstAnswer(play.hooks.carrierAt, play, characterId, at);
  if (named !== undefined) return named;
  const carrier = carrierOf(play.game, characterId);
  const isStanding = !play.character(characterId).carrier?.isSeated;
  return carrier && isStanding && isOn(tokenOf(carrier), at) ? carrier.id : undefined;
}

/** In feet, from the middle of a deck. */
const OFFSETS = [-3, -2, -1, 0, 1, 2, 3].map((steps) => (steps * SQUARE) / 2);

/** Where a deck has no free square, people squeeze in as far from each other as they can. */
function leastCrowded(middle: Point, others: Token[], isRoom: (point: Point) => boolean): Point {
  const roomAt = (point: Point) => Math.min(...others.map(({ at }) => between(at, point)));
  return OFFSETS.flatMap((x) => OFFSETS.map((y) => ({ x: middle.x + x, y: middle.y + y })))
    .filter(isRoom)
    .reduce((best, each) => (roomAt(each) > roomAt(best) ? each : best), middle);
}

/** Brings someone who is carried to their seat, or to a free place on their carrier, unless they have one. */
function takePlaceOn(play: Play, characterId: string, carrierId: string): void {
  const [{ map }, { at, sheet, carrier }] = [play.game, play.character(characterId)];
  const middle = play.character(carrierId).at;
  const isAboard = (point: Point) => carrierAt(play, characterId, point) === carrierId;
  if (!map || !middle || (at && (between(at, middle) === 0 || (!carrier?.isSeated && isAboard(at))))) return;
  const others = carrier?.isSeated ? [] : tokensOf(placedWith(play, characterId));
  const free = carrier?.isSeated ? middle : spotNear(map, middle, sizeOf(sheet), others);
  const isRoom = (point: Point) => isOnMap(map, point) && isAboard(point);
  const spot = carrier?.isSeated || isAboard(free) ? free : leastCrowded(middle, others, isRoom);
  play.emit({ type: 'Placed', characterId, at: spot, why: 'carried' });
}

/** B9: from now on a character goes where the carrier does, map or no map. The carrier must not be part of their own load. */
export function carry(play: Play, characterId: string, carrierId: string, isSeated?: true): void {
  if ([carrierId, ...carriersOf(play.game, carrierId)].includes(characterId)) return;
  setDown(play, characterId);
  play.emit({ type: 'Carried', characterId, carrierId, isSeated });
  const { at } = play.character(characterId);
  if (at && !play.character(carrierId).at) arrive(play, carrierId, { near: at });
  takePlaceOn(play, characterId, carrierId);
}

/** B9: they stay where they are, and are no longer carried. */
export function setDown(play: Play, characterId: string, isParted?: true): void {
  const { carrier } = play.character(characterId);
  if (carrier) play.emit({ type: 'SetDown', characterId, carrierId: carrier.id, isParted });
}

/** Everyone in sight who is alive and not yet on the map, the party first. */
export function placeEveryone(play: Play, partyAt?: Point): void {
  const isInSight = inSightIn(play);
  const waiting = Object.values(play.game.characters).filter(
    (each) =>
      !each.at && !each.dead && !isDeparted(each) && isInSight(each.id) && !isLeftBehind(play.game, each),
  );
  const isAlly = (character: Character) => sideOf(play.game, character) === 'ally';
  for (const character of [...waiting.filter(isAlly), ...waiting.filter((each) => !isAlly(each))])
    if (!play.character(character.id).at)
      arrive(play, character.id, { near: isAlly(character) ? partyAt : undefined });
}

/** B5: drives a token straight away from another, as far as the map's edge. */
export function shove(play: Play, characterId: string, from: Point, feet: number): void {
  const [{ map }, { at }] = [play.game, play.character(characterId)];
  if (!map || !at) return;
  const to = pointAlong(from, at, between(from, at) + feet);
  const edge = keptOnMap(map, to);
  const shareOn = (axis: keyof Point) =>
    edge[axis] === to[axis] ? 1 : (edge[axis] - at[axis]) / (to[axis] - at[axis]);
  const stop = pointAlong(at, to, feet * Math.min(shareOn('x'), shareOn('y')));
  play.emit({ type: 'Placed', characterId, at: keptOnMap(map, stop), why: 'shove' });
}
