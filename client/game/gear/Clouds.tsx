import { listedGear } from '../../../shared/game/client.ts';
import { SendRefusal, useCommand, useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';

/** Q2: what grenades have left on the map. */
export function Clouds() {
  const { state, canAct } = useTable();
  const sender = useCommand();
  if (!canAct || state.clouds.length === 0) return null;
  return (
    <div className="row panel">
      {state.clouds.map(({ id: cloudId, grenade }) => (
        <Button
          key={cloudId}
          small
          pending={sender.pending}
          onClick={() => void sender.send({ type: 'ClearCloud', cloudId })}
        >
          Clear the {listedGear(grenade)?.name.toLowerCase().replace(' grenade', '')}
        </Button>
      ))}
      <SendRefusal sender={sender} />
    </div>
  );
}
