import { z } from 'zod';
import { aboutOneOrMore, characterRef, tagged, whole } from '../../../engine/index.ts';
import type { OfType } from '../../../unions.ts';
import { ARCS, LEAK_KINDS, STATIONS, TRACKS } from '../../model/ship.ts';
import { controlField, skillField } from '../../rules/input/check-schemas.ts';
import { point } from '../../rules/input/map-schemas.ts';
import { POINTS } from './bearings.ts';
import { RAM_ANGLES, RUSES } from './types.ts';

const characterId = characterRef;
const order = { characterId, ...controlField };
const heading = whole(0, POINTS - 1);
const marks = z
  .strictObject({ hurt: whole(0, 3), wounded: whole(0, 1), disabled: whole(0, 1), dying: whole(0, 1) })
  .partial();

export const shipCommands = [
  tagged('SetCaptain', { characterId, captainId: characterRef.nullable() }).describe(
    'Gives a ship its captain, and puts them aboard. It then acts in their turn, and their player may send its commands.',
  ),
  aboutOneOrMore('GoAboard', {
    shipId: characterRef.nullable(),
    station: z.enum(STATIONS).optional(),
  }).describe(
    'Goes aboard a ship, or to another `station` on it. With null, leaves it. For a player in a fight it is a move action.',
  ),
  tagged('FireGuns', {
    ...order,
    targetId: characterRef,
    arc: z.enum(ARCS).optional(),
    aim: z.enum(TRACKS).optional(),
    raking: z.boolean().optional(),
    distance: whole(0, 100_000).optional(),
  }).describe(
    "Fires one arc's guns at a ship or a creature. If both are on the map, it settles `arc`, `raking` and `distance`. Otherwise `arc` is needed.",
  ),
  tagged('Sail', { ...order, to: point.optional(), heading: heading.optional() })
    .refine(({ to, heading }) => (to ?? heading) !== undefined, 'needs a point to go to, or a heading')
    .describe(
      'Turns a ship towards a point, takes it there, and then turns it to `heading`, in sixteenths of a circle clockwise from north. In a fight, its maneuver, its speed and the wind limit that.',
    ),
  tagged('Tack', order).describe(
    'Rolls against 15, in a fight, to keep way on while sailing through the wind this round. A failure leaves the ship in irons.',
  ),
  tagged('Ram', { ...order, targetId: characterRef, angle: z.enum(RAM_ANGLES).optional() }).describe(
    'Runs one ship into another, and both hulls save. On the map it sails there first, and the `angle` is measured. Otherwise that is `side` unless given.',
  ),
  tagged('Board', { ...order, targetId: characterRef }).describe(
    'Brings on the crews of two ships that touch, as groups of minions, and puts everyone aboard into the fight.',
  ),
  tagged('RouseCrew', { characterId, check: skillField.optional() }).describe(
    'Rolls Diplomacy, Bluff or Perform against 25, as a standard action, to raise the quality of the crew for five rounds. It also rallies one that has stopped fighting.',
  ),
  tagged('LayGuns', { characterId }).describe(
    "Rolls Knowledge (science), or Int if untrained, against 15, as a standard action, for +2 on the ship's next volley.",
  ),
  tagged('MendLeak', { characterId }).describe(
    "Rolls Craft (carpentry). In a fight it is a standard action, for +2 on the ship's next save against its leak. Outside one it stops the leak.",
  ),
  tagged('Outwit', { characterId, targetId: characterRef, ruse: z.enum(RUSES) }).describe(
    "Rolls Knowledge (sea lore) against another ship's captain, as a standard action: to `confuse` them, with Dangerous Captain, or with Pirate Savvy to `hide` from them or lure them onto a `reef`.",
  ),
  tagged('SetWind', { from: heading.nullable() }).describe(
    'Sets the heading that the wind blows from, until the scene ends. With null, it is left out of account.',
  ),
  tagged('AdjustShip', {
    characterId,
    heading: heading.optional(),
    hull: marks.optional(),
    rigging: marks.optional(),
    crew: whole(0, 2000).optional(),
    leak: z.enum(LEAK_KINDS).nullable().optional(),
    hasStruck: z.boolean().optional(),
    loaded: z.literal(true).optional(),
  }).describe(
    'Sets these outright. `hull` and `rigging` are whole tracks, as counts of marks, and setting one raises a ship that has sunk, or its masts. `loaded` loads every gun.',
  ),
  tagged('RefitShip', { characterId, only: z.enum(['repairs', 'crew']).optional() }).describe(
    'A stay in port: mends the hull, the rigging and the guns, and fills the crew.',
  ),
] as const;

export type ShipCommand = z.infer<(typeof shipCommands)[number]>;
export type Asked<Type extends ShipCommand['type']> = OfType<ShipCommand, Type>;
