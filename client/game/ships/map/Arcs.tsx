import { useSyncExternalStore } from 'react';
import { ARCS, type Point } from '../../../../shared/game/client.ts';
import { useObserved } from '../../../browser/observable.ts';
import { useTable } from '../../../table/index.ts';
import { classes } from '../../../ui/index.ts';
import { useBoard } from '../../common/board/context.ts';
import { Drawing } from '../../common/board/marks.tsx';
import { isActing } from '../../common/waiting.ts';
import { batteriesOf, isReady } from '../fleet/armament.ts';
import { shipsIn, type Vessel } from '../fleet/fleet.ts';
import { DECK_SCALE } from './hull.ts';
import { wedge } from './wedge.ts';

/** How far an arc is drawn where its guns are not known, or it has none. */
const USUAL_FEET = 100;

/** Y5: a ship's four arcs, to one increment, in a `Drawing`. Those that can fire are filled. */
export function ArcsOf({
  vessel: { side, ship },
  at,
  heading,
}: {
  vessel: Vessel;
  at: Point;
  heading: number;
}) {
  return ARCS.map((arc, quarter) => {
    const battery = batteriesOf(ship).find((each) => each.arc === arc);
    return (
      <path
        key={arc}
        className={classes(
          'ship-arc',
          side === 'foe' ? 'tone-red' : 'tone-green',
          battery && isReady(battery) && 'ready',
        )}
        d={wedge(at, heading + 4 * quarter, 4, battery?.increment ?? USUAL_FEET)}
      />
    );
  });
}

/** The arcs of the ship that is pressed, and of those that are acting, or with no fight the party's. */
export function Arcs({ pressedId }: { pressedId?: string }) {
  const { state } = useTable();
  const { camera, carry } = useBoard();
  // They would fill the window of a boarding.
  const isOnDeck = useSyncExternalStore(camera.subscribe, () => camera.get().scale >= 1.6 * DECK_SCALE);
  const carried = useObserved(carry)?.token.id;
  const shown = shipsIn(state).filter(
    ({ id, dead, side }) =>
      !dead && id !== carried && (id === pressedId || (state.combat ? isActing(state, id) : side === 'ally')),
  );
  return (
    !isOnDeck && (
      <Drawing>
        {shown.map(
          (each) =>
            each.at && <ArcsOf key={each.id} vessel={each} at={each.at} heading={each.ship.heading} />,
        )}
      </Drawing>
    )
  );
}
