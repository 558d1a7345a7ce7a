import { ifSeen, type Viewpoint } from '../../../engine/index.ts';
import { loadOf } from '../../model/carrying.ts';
import type { Character } from '../../model/character.ts';
import { isFighting } from '../../model/combat.ts';
import type { Game } from '../../model/game.ts';
import { sum } from '../../model/roll.ts';
import { ARCS } from '../../model/ship.ts';
import { partsOf } from '../../rules/totals/basis.ts';
import { heroControlling } from '../../rules/totals/side.ts';
import {
  canMove,
  canTack,
  commandOf,
  crewOf,
  defenseOf,
  gunsOf,
  helmOf,
  maneuverOf,
  qualityOf,
  reloadsIn,
  toughnessBasis,
  volleyBasis,
} from './numbers.ts';
import { stationOf, vesselOf, type Vessel } from './state.ts';
import type { ShipNumbers, ShipView } from './types.ts';

function viewNumbers(game: Game, vessel: Vessel): ShipNumbers {
  const guns: ShipNumbers['guns'] = {};
  for (const arc of ARCS) {
    const battery = gunsOf(vessel, arc);
    if (!battery) continue;
    const bonus = sum(partsOf(vessel, volleyBasis(vessel, battery.count)));
    guns[arc] = { ...battery, bonus, reloadsIn: reloadsIn(game, vessel, arc) };
  }
  return {
    crew: crewOf(vessel),
    fullCrew: vessel.ship.crew,
    quality: qualityOf(vessel),
    command: commandOf(vessel),
    defense: sum(defenseOf(vessel)),
    toughness: sum(partsOf(vessel, toughnessBasis(vessel, 'hull'))),
    maneuver: maneuverOf(vessel),
    speed: canMove(vessel) ? vessel.ship.speed : 0,
    canTack: canTack(vessel),
    guns,
    helm: isFighting(game, vessel.id) ? helmOf(game, vessel) : undefined,
  };
}

/** G7: of another's ship, only what can be seen across the water. */
export function viewShip(game: Game, { id }: Character, viewpoint: Viewpoint): { ship: ShipView } {
  const vessel = vesselOf({ game, isHidden: viewpoint.isHidden }, id);
  const { hull, rigging, isDismasted, leak, hasStruck, failedTacks, heading } = vessel.state;
  const isKnown = viewpoint.sight(id) === 'whole' || heroControlling(game, vessel) !== undefined;
  return {
    ship: {
      hull,
      rigging,
      isOared: vessel.ship.oared ?? false,
      isDismasted,
      leak,
      hasStruck,
      isInIrons: failedTacks > 0,
      heading,
      captainId: ifSeen(viewpoint, vessel.leaderId),
      aboard: loadOf(game, id)
        .filter((each) => ifSeen(viewpoint, each.id))
        .map((each) => ({ characterId: each.id, station: stationOf(game, each.id) })),
      ...(isKnown && viewNumbers(game, vessel)),
    },
  };
}
