import {
  isWhole,
  listedGear,
  listedWare,
  readCount,
  shipSheet,
  withOneFewer,
  type WholeView,
} from '../../../shared/game/client.ts';
import { SendRefusal, useCommand, useTable } from '../../table/index.ts';
import { Button } from '../../ui/index.ts';

const shipsOf = (owner: WholeView) =>
  (owner.kind === 'hero' ? (owner.sheet.gear ?? []) : []).map(readCount).flatMap(({ name, count }, place) => {
    const ship = count > 0 && listedWare(name)?.ship;
    return ship ? { owner, ship, place } : [];
  });

/** Q1, Q2: a ship that a hero has bought and that is not at the table yet, and what grenades have left on the map. */
export function DeskGear() {
  const { state, canAct } = useTable();
  const sender = useCommand();
  const bought = Object.values(state.characters).filter(isWhole).flatMap(shipsOf);
  if (!canAct || bought.length + state.clouds.length === 0) return null;

  async function launch({ owner: { id, sheet }, ship, place }: (typeof bought)[number]) {
    const { gear = [] } = sheet;
    // It leaves the gear, or it could be sold and sailed at once.
    if (await sender.send({ type: 'CreateCharacter', sheet: shipSheet(ship, 'hero') }))
      await sender.send({
        type: 'UpdateCharacter',
        characterId: id,
        from: { gear },
        sheet: { gear: withOneFewer(gear, place) },
      });
  }

  return (
    <div className="row panel">
      {bought.map((each) => (
        <Button
          key={`${each.owner.id} ${each.place}`}
          small
          icon="plus"
          pending={sender.pending}
          onClick={() => void launch(each)}
        >
          Launch {each.owner.name}’s {each.ship.name.toLowerCase()}
        </Button>
      ))}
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
