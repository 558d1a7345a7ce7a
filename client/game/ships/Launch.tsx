import {
  isWhole,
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

/** Q1: a ship that a hero has bought, and that is not at the table yet. */
export function Launch() {
  const { state, canAct } = useTable();
  const sender = useCommand();
  const bought = Object.values(state.characters).filter(isWhole).flatMap(shipsOf);
  if (!canAct || bought.length === 0) return null;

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
      <SendRefusal sender={sender} />
    </div>
  );
}
