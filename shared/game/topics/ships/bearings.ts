// Y5: headings and arcs. A heading is in sixteenths of a circle, clockwise from north, which is the top of the map.
import type { Point } from '../../model/map.ts';
import type { Arc } from '../../model/ship.ts';

export const POINTS = 16;

export const HEADINGS = /* @__PURE__ */ Array.from({ length: POINTS }, (_, heading) => heading);

export const COMPASS = [
  'north',
  'north-north-east',
  'north-east',
  'east-north-east',
  'east',
  'east-south-east',
  'south-east',
  'south-south-east',
  'south',
  'south-south-west',
  'south-west',
  'west-south-west',
  'west',
  'west-north-west',
  'north-west',
  'north-north-west',
] as const;

export const wrapped = (heading: number) => ((heading % POINTS) + POINTS) % POINTS;

/** The sixteenths between two headings, the short way round. */
export const angleBetween = (one: number, other: number) =>
  Math.min(wrapped(one - other), wrapped(other - one));

/** Written out, since the last digit of `Math.sin` differs between engines. */
const SINES = [0, 0.3826834323650898, Math.SQRT1_2, 0.9238795325112867, 1];

const sine = (heading: number) =>
  (wrapped(heading) > POINTS / 2 ? -1 : 1) *
  (SINES[Math.min(angleBetween(heading, 0), angleBetween(heading, POINTS / 2))] ?? 0);

/** One foot along a heading. */
export const directionOf = (heading: number): Point => ({ x: sine(heading), y: -sine(heading + POINTS / 4) });

function feetAlong(heading: number, from: Point, to: Point): number {
  const { x, y } = directionOf(heading);
  return (to.x - from.x) * x + (to.y - from.y) * y;
}

/** The heading that points most nearly at a place. */
export const bearingTo = (from: Point, to: Point) =>
  HEADINGS.reduce((best, each) => (feetAlong(each, from, to) > feetAlong(best, from, to) ? each : best));

export interface Lie {
  at: Point;
  heading: number;
}

/** So that rounding does not decide for a point on the line between two arcs. */
const HAIR = 1e-6;

/** Each arc is a quarter circle. A point on the line between two is in the broadside's. */
export function arcOf({ at, heading }: Lie, point: Point): Arc {
  const [ahead, abeam] = [feetAlong(heading, at, point), feetAlong(heading + POINTS / 4, at, point)];
  if (Math.abs(ahead) > Math.abs(abeam) + HAIR) return ahead > 0 ? 'fore' : 'aft';
  return abeam > 0 ? 'starboard' : 'port';
}

export const isSide = (arc: Arc) => arc === 'port' || arc === 'starboard';

/** Y3: whether a shot from a place runs the length of a ship. */
export const isRaking = (from: Point, target: Lie) => !isSide(arcOf(target, from));
