// Y1, Y6: who is aboard a ship, and who commands it.
import { rule, stale, subjectsOf, type Refusal } from '../../../engine/index.ts';
import { moverOf } from '../../model/carrying.ts';
import { whyDead } from '../../model/character.ts';
import { between, radiusOf, SQUARE } from '../../model/geometry.ts';
import type { Point } from '../../model/map.ts';
import { isObject, kindOf } from '../../model/sheet.ts';
import type { Station } from '../../model/ship.ts';
import type { Play } from '../../rules/play/play.ts';
import { isCounted, takeAction } from '../../rules/steps/actions.ts';
import { setLeader } from '../../rules/steps/fight.ts';
import { whyHeldFast } from '../../rules/steps/moving.ts';
import { arrive, carry, setDown } from '../../rules/steps/placing.ts';
import { whyBeyondFeet } from '../../rules/steps/reach.ts';
import { speedOf, tokenOf } from '../../rules/totals/movement.ts';
import { directionOf } from './bearings.ts';
import type { Asked } from './commands.ts';
import type { ShipPlay } from './events.ts';
import { whyNoShip, whyNotAfloat } from './orders.ts';
import { isShip, shipIdsIn, shipUnder, stateOf, stationOf } from './state.ts';

/** B9: the ship whose deck is at a point. Where two overlap, someone stays on their own. */
export function deckAt(play: Play, characterId: string, at: Point): string | undefined {
  const decks = shipIdsIn(play.game).filter((id) => {
    const ship = play.character(id);
    const token = tokenOf(ship);
    const isKnown = play.isHidden(characterId) || !play.isHidden(id);
    return token && !ship.dead && isKnown && between(token.at, at) <= radiusOf(token);
  });
  const { sheet, carrier } = play.character(characterId);
  return isObject(sheet) ? undefined : (decks.find((id) => id === carrier?.id) ?? decks[0]);
}

function putAboard(play: ShipPlay, id: string, shipId: string, station?: Station): void {
  const characterId = moverOf(play.game, id);
  if (shipUnder(play.game, id) !== shipId) carry(play, characterId, shipId);
  if (station && station !== stationOf(play.game, id))
    play.emit({ type: 'StationTaken', characterId, station });
}

/** The GM puts anyone anywhere. A player's hero has to get there. */
function whyNotGetThere(play: ShipPlay, id: string, shipId: string | null): Refusal | undefined {
  if (!play.context.byPlayer) return undefined;
  const isFar = shipId !== null && shipUnder(play.game, id) !== shipId && isCounted(play, id);
  return (
    whyHeldFast(play, id) ??
    (isFar ? whyBeyondFeet(play, id, [shipId], speedOf(play.character(id))) : undefined) ??
    takeAction(play, id, 'move')
  );
}

export function goAboard(play: ShipPlay, command: Asked<'GoAboard'>): Refusal | undefined {
  const { shipId, station = 'deck' } = command;
  const sunk = shipId === null ? undefined : whyNotAfloat(play, shipId);
  if (sunk) return sunk;
  // G7: a hidden ship is none, for a player.
  const under = (id: string) => {
    const found = shipUnder(play.game, id);
    return found === undefined || (play.context.byPlayer && play.isHidden(found)) ? null : found;
  };
  const going = subjectsOf(command).filter(
    (id) => under(id) !== shipId || (shipId !== null && stationOf(play.game, id) !== station),
  );
  if (going.length === 0)
    return shipId === null ? stale`They are aboard no ship.` : stale`They are there already.`;
  const refusal = going.map((id) => whyNotGetThere(play, id, shipId)).find(Boolean);
  if (refusal) return refusal;

  if (shipId !== null) {
    const isMove = going.every((id) => under(id) === shipId) || undefined;
    play.emit({ type: 'WentAboard', characterIds: going, targetId: shipId, station, isMove });
    for (const id of going) putAboard(play, id, shipId, station);
    return undefined;
  }
  for (const targetId of shipIdsIn(play.game)) {
    const characterIds = going.filter((id) => under(id) === targetId);
    if (characterIds.length > 0) play.emit({ type: 'WentAboard', characterIds, targetId });
  }
  for (const id of going) setDown(play, moverOf(play.game, id));
  return undefined;
}

/** Just off whichever side of a ship has no other alongside. */
function waterBeside(play: Play, characterId: string, shipId: string): Point | undefined {
  const token = tokenOf(play.character(shipId));
  if (!token) return undefined;
  const feet = radiusOf(token) + SQUARE;
  return [4, 12]
    .map((turn) => directionOf((stateOf(play.game, shipId).heading + turn) % 16))
    .map(({ x, y }) => ({ x: token.at.x + x * feet, y: token.at.y + y * feet }))
    .find((point) => deckAt(play, characterId, point) === undefined);
}

/** Y6: whoever falls into water from a ship is no longer aboard, and on a map is beside it. */
export function goOverboard(
  play: ShipPlay,
  { characterId, onto }: { characterId: string; onto?: string },
): void {
  if (onto !== 'water' || !(characterId in play.game.characters)) return;
  const { at, carrier } = play.character(characterId);
  if (!carrier || !isShip(play.game, carrier.id)) return;
  play.emit({ type: 'WentAboard', characterIds: [characterId], targetId: carrier.id });
  setDown(play, characterId);
  if (at) arrive(play, characterId, { near: waterBeside(play, characterId, carrier.id) ?? at });
}

function relieve(play: ShipPlay, targetId: string): void {
  const { leaderId: characterId } = play.character(targetId);
  if (characterId === undefined) return;
  play.emit({ type: 'CommandChanged', characterId, targetId, isGivenUp: true });
  setLeader(play, targetId, null);
}

export function setCaptain(
  play: ShipPlay,
  { characterId: shipId, captainId }: Asked<'SetCaptain'>,
): Refusal | undefined {
  const ship = play.character(shipId);
  if (captainId === null) {
    const refusal = whyNoShip(play, shipId) ?? (ship.leaderId ? undefined : stale`${ship} has no captain.`);
    if (!refusal) relieve(play, shipId);
    return refusal;
  }
  const captain = play.character(captainId);
  const refusal =
    whyNotAfloat(play, shipId) ??
    (isObject(captain.sheet) ? rule`A ship cannot be a captain.` : whyDead(captain));
  if (refusal) return refusal;
  if (ship.leaderId === captainId && shipUnder(play.game, captainId) === shipId)
    return stale`${captain} is its captain already.`;
  // G7: the command bonus would tell of them.
  if (kindOf(ship.sheet) === 'hero' && play.isHidden(captainId) && !play.context.again)
    return rule`Reveal ${captain} first. The players see all the numbers of their own ship.`;

  play.emit({ type: 'CommandChanged', characterId: captainId, targetId: shipId });
  for (const id of shipIdsIn(play.game))
    if ((id === shipId) !== (play.character(id).leaderId === captainId)) relieve(play, id);
  putAboard(play, captainId, shipId);
  setLeader(play, shipId, captainId);
  return undefined;
}
