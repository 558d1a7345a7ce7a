import type { Arc, CharacterView, TableView } from '../../../../shared/game/client.ts';
import type { CommandOf } from '../../../table/index.ts';
import { isMeasured, nearestFirst, opponentOptions, relationOf } from '../../common/targets.ts';
import { batteriesOf, isReady } from './armament.ts';
import { isShip, shipCarrying, shipsIn, type Vessel } from './fleet.ts';

/** The nearest foe's ship that is afloat, or else the empty id that a form starts with. */
export function obviousShip(state: TableView, from: CharacterView): string {
  const foes = shipsIn(state).filter((each) => !each.dead && relationOf(from, each) === 'foe');
  return nearestFirst(from, foes)[0]?.id ?? '';
}

export const shipOptions = (state: TableView, fromId: string) =>
  opponentOptions(state, fromId).filter(({ value }) => isShip(state.characters[value]));

/** Guns are aimed at a ship, and not at someone aboard it. */
export const gunOptions = (state: TableView, fromId: string) =>
  opponentOptions(state, fromId).filter(({ value }) => !shipCarrying(state, value));

/** A volley to start from. The map says which guns bear, and with none they are those `chosen`, or the first that are loaded. */
export function volleyAt(
  state: TableView,
  vessel: Vessel,
  targetId: string,
  chosen?: Arc,
): CommandOf<'FireGuns'> {
  const batteries = batteriesOf(vessel.ship);
  const named = chosen ?? (batteries.find(isReady) ?? batteries[0])?.arc;
  const arc = isMeasured(state, vessel, [targetId]) ? undefined : named;
  return { type: 'FireGuns', characterId: vessel.id, targetId, arc };
}
