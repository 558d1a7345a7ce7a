import { listed } from '../../../../shared/english.ts';
import { countMarks, TRACKS, type TableView } from '../../../../shared/game/client.ts';
import { describeMarks } from '../../common/tracks.tsx';
import type { Trouble } from '../../common/TroubleList.tsx';
import { batteriesOf, isReady } from './armament.ts';
import type { Vessel } from './fleet.ts';

/** What its tracks do not show. */
export function plightOf({ dead, ship }: Vessel): Trouble[] {
  if (dead) return [['red', 'sunk']];
  return [
    ['red', ship.hull.dying > 0 && 'sinking'],
    ['red', ship.hasStruck && 'crew not fighting'],
    ['red', ship.isDismasted && 'dismasted'],
    ['red', ship.leak !== null && `${ship.leak} leak`],
    ['gold', ship.isInIrons && 'in irons'],
  ];
}

/** Such as "port not loaded". Nothing, if all are, or its guns are not known. */
function describeReadiness({ ship }: Vessel) {
  const batteries = batteriesOf(ship);
  const waiting = batteries.filter((each) => !isReady(each)).map(({ arc }) => arc);
  return (
    waiting.length > 0 &&
    (waiting.length === batteries.length ? 'no guns loaded' : `${listed(waiting)} not loaded`)
  );
}

/** The state of its hull, rigging, crew and guns, in a few words. */
export function damageTo(vessel: Vessel): Trouble[] {
  if (vessel.dead) return plightOf(vessel);
  const { crew = 0, fullCrew = 0 } = vessel.ship;
  const marks = TRACKS.map((track): Trouble => {
    const each = vessel.ship[track];
    return ['red', countMarks(each) > 0 && `${track} ${describeMarks(each)}`];
  });
  return [
    ...plightOf(vessel),
    ...marks,
    ['gold', crew < fullCrew && `crew ${crew} of ${fullCrew}`],
    ['gold', describeReadiness(vessel)],
  ];
}

export const troublesOf = (state: TableView, vessel: Vessel): Trouble[] => [
  ...damageTo(vessel),
  ...vessel.conditions.map(({ name }): Trouble => ['gold', !vessel.dead && name]),
  ['blue', state.hidden.includes(vessel.id) && 'hidden'],
];
