import { countMarks, type TableView } from '../../../../shared/game/client.ts';
import { TRACKS } from '../../../../shared/game/model/ship.ts';
import { describeMarks } from '../../common/tracks.tsx';
import type { Trouble } from '../../common/TroubleList.tsx';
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

/** All that ails it, in a few words. */
export function troublesOf(state: TableView, vessel: Vessel): Trouble[] {
  const marks = TRACKS.map((track): Trouble => {
    const each = vessel.ship[track];
    return ['red', countMarks(each) > 0 && `${track} ${describeMarks(each)}`];
  });
  const conditions = vessel.conditions.map(({ name }): Trouble => ['gold', name]);
  return [
    ...plightOf(vessel),
    ...(vessel.dead ? [] : [...marks, ...conditions]),
    ['blue', state.hidden.includes(vessel.id) && 'hidden'],
  ];
}
