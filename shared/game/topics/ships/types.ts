import type { Arc, GunType, Leak, Station } from '../../model/ship.ts';
import type { Marks } from '../../model/tracks.ts';

/** Y5: what a ship has done so far in one round. */
export interface Sailed {
  /** In sixteenths of a circle. */
  turns: number;
  isIntoWind: boolean;
  /** How much of its full speed is used up, in feet. */
  spent: number;
  /** The least share of its speed that the wind has left it. */
  share: number;
  hasTacked: boolean;
}

/** What a ship can do in a round, and what it has done. */
export interface Helm extends Sailed {
  speed: number;
  maneuver: number;
  isOared: boolean;
}

interface GunsView {
  /** Those that are whole and have hands to work them, `of` those on the sheet. */
  count: number;
  of: number;
  type: GunType;
  bonus: number;
  damage: number;
  increment: number;
  /** In rounds. They are loaded at 0. */
  reloadsIn: number;
}

/** A ship's numbers as they stand. */
export interface ShipNumbers {
  crew: number;
  fullCrew: number;
  quality: number;
  command: number;
  defense: number;
  /** The hull's. */
  toughness: number;
  maneuver: number;
  speed: number;
  canTack: boolean;
  guns: Partial<Record<Arc, GunsView>>;
  /** Given while it is in a fight. Outside one it sails freely. */
  helm?: Helm;
}

/** Its numbers are given if it is seen whole, or if a hero is its captain. One that has sunk is `dead`. */
export interface ShipView extends Partial<ShipNumbers> {
  hull: Marks;
  rigging: Marks;
  isOared: boolean;
  isDismasted: boolean;
  leak: Leak | null;
  /** Its crew has stopped fighting. */
  hasStruck: boolean;
  /** It has failed to tack, and lies head to wind. */
  isInIrons: boolean;
  /** In sixteenths of a circle, clockwise from the top of the map. */
  heading: number;
  captainId?: string;
  aboard: { characterId: string; station: Station }[];
}

/** Where a ship is rammed. */
export const RAM_ANGLES = ['side', 'bow', 'stern'] as const;
export type RamAngle = (typeof RAM_ANGLES)[number];

export const RUSES = ['confuse', 'hide', 'reef'] as const;
export type Ruse = (typeof RUSES)[number];

/** What the map, or the sender, has settled about a volley or a ramming. */
export interface ShipPreview {
  arc?: Arc;
  distance?: number;
  raking?: boolean;
  angle?: RamAngle;
}
