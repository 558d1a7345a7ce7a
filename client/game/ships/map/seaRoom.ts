import {
  between,
  keptOnMap,
  type Ground,
  type Point,
  type TableView,
} from '../../../../shared/game/client.ts';
import { reachOf } from '../../../../shared/game/topics/ships/sailing.ts';
import type { Vessel } from '../fleet/fleet.ts';
import { pointOff } from './wedge.ts';

/** Y5: each heading that a ship can still turn to, and the feet that it can make on it. Nothing, while it sails freely. */
export function coursesOf({ sea: { wind } }: TableView, { at, ship: { heading, helm } }: Vessel) {
  return at && helm && reachOf({ at, heading, wind, helm });
}

/** A little short of the edge of a heading's slice, so that rounding cannot put a point in the next. */
const HALF_A_HEADING = 0.48;

/** The point so far off on a heading, or where that line leaves the map. */
export function pointOnMap(map: Ground, at: Point, heading: number, feet: number): Point {
  const to = pointOff(at, heading, feet);
  const shareOn = (axis: keyof Point, side: number) =>
    to[axis] < 0
      ? at[axis] / (at[axis] - to[axis])
      : to[axis] > side
        ? (side - at[axis]) / (to[axis] - at[axis])
        : 1;
  return keptOnMap(
    map,
    pointOff(at, heading, feet * Math.min(shareOn('x', map.width), shareOn('y', map.height))),
  );
}

/** The nearest point to `aim` on any of a ship's courses. A hair's breadth from where it is has no clear heading, and does not count. */
export function nearestInReach(
  map: Ground,
  at: Point,
  courses: ReturnType<typeof reachOf>,
  aim: Point,
): Point {
  const bearing = (Math.atan2(aim.x - at.x, at.y - aim.y) * 8) / Math.PI;
  const points = courses.map(({ heading, feet }) => {
    const off = ((bearing - heading + 40) % 16) - 8;
    const kept = Math.max(-HALF_A_HEADING, Math.min(HALF_A_HEADING, off));
    const along = between(at, aim) * Math.cos(((off - kept) * Math.PI) / 8);
    return pointOnMap(map, at, heading + kept, Math.max(0, Math.min(feet, along)));
  });
  return points
    .filter((each) => between(at, each) > 2)
    .reduce((best, each) => (between(each, aim) < between(best, aim) ? each : best), at);
}
