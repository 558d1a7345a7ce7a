import { COMPASS } from '../../../../shared/game/topics/ships/bearings.ts';
import { useTable } from '../../../table/index.ts';
import { Button } from '../../../ui/index.ts';
import { useOpenForm } from '../../common/controls/useOpenForm.tsx';
import { shipsIn } from '../fleet/fleet.ts';
import { Needle, SHORT_NAMES } from './Needle.tsx';

function Vane({ from }: { from: number | null }) {
  if (from === null) return 'No wind set';
  return (
    <>
      <Needle heading={from + 8} />
      <span aria-hidden="true">Wind {SHORT_NAMES[from]}</span>
      <span className="visually-hidden">Wind from the {COMPASS[from]}</span>
    </>
  );
}

function WindButton({ from }: { from: number | null }) {
  const open = useOpenForm();
  return (
    <Button small variant="quiet" title="Set the wind" onClick={() => open({ type: 'SetWind', from })}>
      <Vane from={from} />
    </Button>
  );
}

/** In a corner of a map that has a ship on it. The GM presses it to change it. */
export function Wind() {
  const { state, isGm, canAct } = useTable();
  const { wind } = state.sea;
  const sets = isGm && canAct;
  if (!shipsIn(state).some(({ at }) => at) || (wind === null && !sets)) return null;
  return (
    <div className="ship-wind board-panel">
      {sets ? (
        <WindButton from={wind} />
      ) : (
        <p className="line">
          <Vane from={wind} />
        </p>
      )}
    </div>
  );
}
