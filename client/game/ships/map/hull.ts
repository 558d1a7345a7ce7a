import {
  furthestBox,
  radiusOf,
  TOUCHING,
  type CharacterView,
  type TableView,
} from '../../../../shared/game/client.ts';
import { angleBetween, COMPASS } from '../../../../shared/game/topics/ships/bearings.ts';
import type { OwnLook } from '../../../table/index.ts';
import { classes } from '../../../ui/index.ts';
import { feetBetween } from '../../common/targets.ts';
import { isActing } from '../../common/waiting.ts';
import { isShip, shipCarrying, shipsIn, type Vessel } from '../fleet/fleet.ts';
import { troublesOf } from '../fleet/troubles.ts';
import './sea.css';

/** In pixels to the foot. Further out, the tokens of those aboard would hide their ship. */
export const DECK_SCALE = 2.5;

/** A hull is as wide as its token, and this many times as long. */
const LENGTH = 2.2;

export const degreesOf = (heading: number) => 22.5 * heading;

// The bow points up.
export const HULL = 'M0-50C14-38 23-20 23 2C23 22 21 37 16 48H-16C-21 37-23 22-23 2C-23-20-14-38 0-50Z';
const DECK =
  'M0-43C11-33 18.5-18 18.5 2C18.5 20 17 33 13 43.5H-13C-17 33-18.5 20-18.5 2C-18.5-18-11-33 0-43Z';
const sail = (y: number, half: number) => `M${-half} ${y}Q0 ${y - 20} ${half} ${y}Q0 ${y - 5} ${-half} ${y}Z`;
const SAILS = sail(-15, 21) + sail(8, 28) + sail(30, 21);
const OARS = [-12, 2, 16, 30].map((y) => `M14 ${y}l19 7M-14 ${y}l-19 7`).join('');

export const hullLength = (vessel: CharacterView) => 2 * LENGTH * radiusOf(vessel);

/** B9: the part of the deck that has room for tokens. */
const WAIST = 'M0-22a22 22 0 100 44 22 22 0 000-44Z';

/** Whether it lies against a foe's ship with people on both decks, as in a boarding. */
function isGrappled(state: TableView, vessel: Vessel): boolean {
  const isManned = ({ dead, ship }: Vessel) => !dead && ship.aboard.length > 0;
  const touches = (other: Vessel) => (feetBetween(state, vessel, other) ?? Infinity) <= TOUCHING;
  return (
    isManned(vessel) &&
    shipsIn(state).some((other) => other.side !== vessel.side && isManned(other) && touches(other))
  );
}

/** How far its name must be from its middle goes by how nearly it points up or down the map. */
const LIES = ['upright', 'upright', 'slanted', 'slanted', 'level'];

function shipsLook(state: TableView, vessel: Vessel): OwnLook {
  const { id, name, side, ship, dead } = vessel;
  const isCloseUp = isGrappled(state, vessel);
  const driven: Record<string, string> = ship.isOared ? { oars: OARS } : { sails: SAILS };
  const above = isCloseUp ? { waist: WAIST } : !dead && !ship.isDismasted && driven;
  const lie = LIES[Math.min(angleBetween(ship.heading, 0), angleBetween(ship.heading, 8))];
  const words = [
    name,
    `${side} ship`,
    isActing(state, id) && 'acting',
    `heading ${COMPASS[ship.heading] ?? ''}`,
    ...troublesOf(state, vessel).map(([, text]) => text),
  ];
  return {
    shape: {
      name: classes('ship', lie, isCloseUp && 'grappled'),
      feet: hullLength(vessel),
      degrees: degreesOf(ship.heading),
      paths: { hull: HULL, deck: DECK, ...above },
    },
    isCloseUp,
    wounds: furthestBox(ship.hull),
    label: words.filter(Boolean).join(', '),
  };
}

export function lookOf(state: TableView, character: CharacterView): OwnLook | undefined {
  if (isShip(character)) return shipsLook(state, character);
  const vessel = shipCarrying(state, character.id);
  // Whoever is left when it sinks is in the water, and in plain sight.
  return vessel?.at && !vessel.dead ? { leastScale: DECK_SCALE } : undefined;
}
