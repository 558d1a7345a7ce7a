// Y5: where a ship can get to in a round. The screens use these too, so that they show what the rules will find.
import { between, SQUARE, toHundredths } from '../../model/geometry.ts';
import type { Point } from '../../model/map.ts';
import { angleBetween, bearingTo, HEADINGS, wrapped, type Lie } from './bearings.ts';
import type { Helm } from './types.ts';

export interface Course extends Lie {
  /** Where it blows from. */
  wind: number | null;
  helm: Helm;
}

const DEAD_ASTERN = { name: 'dead astern', share: 0.9 };

/** Each holds `upTo` so many sixteenths off the wind. */
const POINTS_OF_SAIL = [
  { upTo: 0, name: 'dead ahead', share: 0 },
  { upTo: 2, name: 'off the bow', share: 0.5 },
  { upTo: 5, name: 'off the beam', share: 0.75 },
  { upTo: 7, name: 'off the stern', share: 1 },
];

/** Where the wind is, and the share of its speed that a ship keeps. */
export const pointOfSail = (heading: number, wind: number): { name: string; share: number } =>
  POINTS_OF_SAIL.find(({ upTo }) => angleBetween(heading, wind) <= upTo) ?? DEAD_ASTERN;

const windOn = ({ wind, helm }: Course) => (helm.isOared ? null : wind);

/** The helm after turning one way round, unless that is more than the ship can do. */
function turned(course: Course, to: number, way: number): Helm | undefined {
  const [{ heading: from, helm }, wind] = [course, windOn(course)];
  const steps = wrapped((to - from) * way);
  let { share, isIntoWind } = helm;
  for (let step = 0; wind !== null && step <= steps; step++) {
    const heading = from + step * way;
    const off = angleBetween(heading, wind);
    if (off > 0 || !helm.hasTacked) share = Math.min(share, pointOfSail(heading, wind).share);
    if (step > 0 && off < angleBetween(heading - way, wind)) isIntoWind = true;
  }
  const turns = helm.turns + steps;
  return steps === 0 || turns <= helm.maneuver - Number(isIntoWind)
    ? { ...helm, turns, share, isIntoWind }
    : undefined;
}

/** By whichever way round keeps more speed, or else is shorter. */
export const turnTo = (course: Course, heading: number): Helm | undefined =>
  [1, -1]
    .flatMap((way) => turned(course, heading, way) ?? [])
    .sort((one, other) => other.share - one.share || one.turns - other.turns)[0];

const feetLeft = (course: Course, heading: number, { speed, spent, share }: Helm) =>
  heading === windOn(course) ? 0 : Math.max(0, (speed - spent) * share);

/** Each heading that a ship can still turn to, and how far it can then go. */
export const reachOf = (course: Course) =>
  HEADINGS.flatMap((heading) => {
    const helm = turnTo(course, heading);
    return helm ? { heading, feet: feetLeft(course, heading, helm) } : [];
  });

export interface Leg {
  to?: Point;
  heading?: number;
}

/** The heading on which a leg is sailed. */
export const headingFor = ({ at, heading }: Lie, to = at) =>
  between(at, to) > 0 ? bearingTo(at, to) : heading;

/** A ship turns towards a point, goes there, and turns again. `most` is how far it could go, for one that is too far. */
export function plot(
  course: Course,
  { to = course.at, heading: last }: Leg,
):
  | { heading: number; feet: number; helm: Helm }
  | { problem: 'turn' }
  | { problem: 'distance'; most: number } {
  const [feet, heading] = [between(course.at, to), headingFor(course, to)];
  const underWay = turnTo(course, heading);
  if (!underWay) return { problem: 'turn' };
  const most = feetLeft(course, heading, underWay);
  // Distances are rounded to 5 ft (B2).
  if (feet > 0 && (most === 0 || feet >= most + SQUARE / 2)) return { problem: 'distance', most };
  const spent = feet > 0 ? toHundredths(underWay.spent + feet / underWay.share) : underWay.spent;
  const helm = turnTo({ ...course, heading, helm: { ...underWay, spent } }, last ?? heading);
  return helm ? { heading: last ?? heading, feet, helm } : { problem: 'turn' };
}
