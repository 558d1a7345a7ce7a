import { between, pointAlong, type Point } from '../../../../shared/game/client.ts';

/** A turn of more than about 65° is meant as a corner. */
const CORNER_COSINE = 0.42;
const MOST_ROUNDING = 5;

const pair = ({ x, y }: Point) => `${x} ${y}`;

const toward = (from: Point, to: Point) =>
  pointAlong(from, to, Math.min(MOST_ROUNDING, between(from, to) / 2));

/** An SVG path through the points, with its gentle bends smoothed and its corners kept. */
export function outline(points: readonly Point[], isClosed = false): string {
  const steps = points.map((at, index) => {
    const before = isClosed ? points.at(index - 1) : points[index - 1];
    const after = points[isClosed ? (index + 1) % points.length : index + 1];
    if (!before || !after) return pair(at);
    const along = (at.x - before.x) * (after.x - at.x) + (at.y - before.y) * (after.y - at.y);
    const isGentle = along > CORNER_COSINE * between(before, at) * between(at, after);
    return isGentle ? `${pair(toward(at, before))}Q${pair(at)} ${pair(toward(at, after))}` : pair(at);
  });
  // A path of no length is drawn as a dot only if it is closed.
  return `M${steps.join('L')}${isClosed || points.length === 1 ? 'Z' : ''}`;
}
