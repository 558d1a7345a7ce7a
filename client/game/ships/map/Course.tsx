import {
  between,
  toFives,
  type CharacterView,
  type GameCommand,
  type Point,
  type TableView,
} from '../../../../shared/game/client.ts';
import { bearingTo, COMPASS } from '../../../../shared/game/topics/ships/bearings.ts';
import { pointOfSail } from '../../../../shared/game/topics/ships/sailing.ts';
import { useTable, type KindProps } from '../../../table/index.ts';
import { Drawing, Line, Tag } from '../../common/board/marks.tsx';
import { batteriesOf } from '../fleet/armament.ts';
import { isShip, type Vessel } from '../fleet/fleet.ts';
import { ArcsOf } from './Arcs.tsx';
import { coursesOf, nearestInReach } from './seaRoom.ts';
import { degreesOf, HULL, hullLength } from './hull.ts';
import { wedge } from './wedge.ts';

/** Where a drag would leave a ship. Nothing, if that is where it is. */
function landingOf(state: TableView, vessel: CharacterView, aim: Point) {
  const { map } = state;
  if (!map || !isShip(vessel) || !vessel.at) return undefined;
  const courses = coursesOf(state, vessel);
  const to = courses ? nearestInReach(map, vessel.at, courses, aim) : aim;
  const feet = toFives(between(vessel.at, to));
  return feet > 0 ? { to, feet, heading: bearingTo(vessel.at, to) } : undefined;
}

export function sailTo(state: TableView, vessel: CharacterView, aim: Point): GameCommand | undefined {
  const to = landingOf(state, vessel, aim)?.to;
  return to && { type: 'Sail', characterId: vessel.id, to };
}

/** Such as "north-east, wind off the beam". */
export function describeHeading({ sea: { wind } }: TableView, { ship }: Vessel, heading: number): string {
  const way = COMPASS[heading] ?? '';
  return wind === null || ship.isOared ? way : `${way}, wind ${pointOfSail(heading, wind).name}`;
}

/** A drag of a ship: all the water that it can get to, and how it would lie there, with its arcs. */
export function Course({ character: vessel, to: aim }: KindProps['Route']) {
  const { state } = useTable();
  const { at } = vessel;
  if (!isShip(vessel) || !at) return null;
  const courses = coursesOf(state, vessel)?.filter(({ feet }) => feet > 0);
  const landing = landingOf(state, vessel, aim);
  // Its words stay clear of the water that it can get to.
  const top = at.y - Math.max(0, ...(courses ?? []).map(({ feet }) => feet));
  return (
    <>
      <Drawing>
        {landing && batteriesOf(vessel.ship).length > 0 && (
          <ArcsOf vessel={vessel} at={landing.to} heading={landing.heading} />
        )}
        {courses?.map(({ heading, feet }) => (
          <path key={heading} className="ship-reach" d={wedge(at, heading, 1, feet)} />
        ))}
        {landing && (
          <path
            className="ship-ghost"
            d={HULL}
            transform={`translate(${landing.to.x} ${landing.to.y}) rotate(${degreesOf(landing.heading)}) scale(${hullLength(vessel) / 100})`}
          />
        )}
      </Drawing>
      {landing && <Line path={[at, landing.to]} />}
      <Tag at={{ x: aim.x, y: Math.min(aim.y, courses ? top : aim.y) }} tone={landing ? 'blue' : 'red'}>
        {landing
          ? `${landing.feet} ft ${describeHeading(state, vessel, landing.heading)}`
          : courses?.length === 0
            ? 'It can go no further this round'
            : 'Drag it ahead'}
      </Tag>
    </>
  );
}
