import {
  between,
  keptOnMap,
  type MapView,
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

/** The nearest point to `to` that a ship can get to. */
export function nearestInReach(state: TableView, map: MapView, vessel: Vessel, at: Point, to: Point): Point {
  const courses = coursesOf(state, vessel);
  if (!courses) return to;
  const bearing = (Math.atan2(to.x - at.x, at.y - to.y) * 8) / Math.PI;
  const points = courses.map(({ heading, feet }) => {
    const off = ((bearing - heading + 40) % 16) - 8;
    const kept = Math.max(-HALF_A_HEADING, Math.min(HALF_A_HEADING, off));
    const along = between(at, to) * Math.cos(((off - kept) * Math.PI) / 8);
    return keptOnMap(map, pointOff(at, heading + kept, Math.max(0, Math.min(feet, along))));
  });
  return points.reduce((best, each) => (between(each, to) < between(best, to) ? each : best), at);
}
