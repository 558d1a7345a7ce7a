// Tokens never block each other (B2). But where the rules choose a place, they keep each one in plain view.
import {
  between,
  distanceBetween,
  isOnMap,
  keptOnMap,
  onGrid,
  pointWithin,
  radiusOf,
  SQUARE,
  toFives,
  type Token,
} from './geometry.ts';
import type { Ground, Point } from './map.ts';
import type { Size } from './terms.ts';

/** Tokens may overlap by this much, in feet, so that neighbours on a slant count as clear. */
const OVERLAP = 0.5;

const isClear = (token: Token, others: readonly Token[]) =>
  others.every((other) => between(token.at, other.at) >= radiusOf(token) + radiusOf(other) - OVERLAP);

/** The points of a square so many steps out from a centre, the nearest first. */
function ring({ x, y }: Point, steps: number, step: number): Point[] {
  const offsets = [[0, 0]];
  for (let along = 0; along < steps * 2; along++) {
    const off = Math.ceil(along / 2) * (along % 2 ? 1 : -1);
    offsets.push([-off, steps], [off, -steps], [steps, off], [-steps, -off]);
  }
  return offsets.slice(steps > 0 ? 1 : 0).map(([dx = 0, dy = 0]) => ({ x: x + dx * step, y: y + dy * step }));
}

/** Enough for every character of a table, and it bounds the search on a map that is full (G9). */
const MOST_RINGS = 9;

/** The free place nearest a point, or the point itself if there is none. */
export function spotNear(
  ground: Ground,
  near: Point,
  size: Size | undefined,
  others: readonly Token[],
): Point {
  const centre = onGrid(keptOnMap(ground, near), size);
  for (let steps = 0; steps <= MOST_RINGS; steps++) {
    const free = ring(centre, steps, 2 * radiusOf({ size })).find(
      (at) => isOnMap(ground, at) && isClear({ at, size }, others),
    );
    if (free) return free;
  }
  return keptOnMap(ground, centre);
}

/** The cosine and sine of each eighth of a turn, the smallest first. A slant is tried at a square's corner, then nearer. */
const TURNS = [
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
].flatMap(([cos = 0, sin = 0]) =>
  (cos && sin ? [1, Math.SQRT1_2] : [1]).flatMap((length) => [
    [cos * length, sin * length] as const,
    [cos * length, -sin * length] as const,
  ]),
);

/**
 * B5: where a mover stands to reach a target. That is straight ahead, or if someone is there, the nearest free place
 * round the target that is no further off than `most`.
 */
export function spotBeside(
  ground: Ground,
  mover: Token,
  target: Token,
  {
    reach = SQUARE,
    most = Infinity,
    others = [],
  }: { reach?: number; most?: number; others?: readonly Token[] },
): Point {
  const straight = pointWithin(mover, target, reach);
  if (straight === mover.at) return straight;
  const [dx, dy] = [straight.x - target.at.x, straight.y - target.at.y];
  const spots = TURNS.map(([cos, sin]) => {
    const at = { x: target.at.x + dx * cos - dy * sin, y: target.at.y + dx * sin + dy * cos };
    return { at: keptOnMap(ground, ground.grid ? onGrid(at, mover.size) : at), size: mover.size };
  });
  const fits = (spot: Token) =>
    distanceBetween(spot, target) <= reach &&
    toFives(between(mover.at, spot.at)) <= most &&
    isClear(spot, [target, ...others]);
  return spots.find(fits)?.at ?? straight;
}
