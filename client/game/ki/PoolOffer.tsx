import { usualKiPool, type WholeView } from '../../../shared/game/client.ts';
import { useCommand, useTable } from '../../table/index.ts';
import { Button, Notice, RefusalNotice } from '../../ui/index.ts';

/** For someone with no Ki, before they spend a try on a technique that they could not use. */
export function PoolOffer({ character: { id, name, level, sheet, ki } }: { character: WholeView }) {
  const { state, isGm } = useTable();
  const { send, pending, refusal } = useCommand();
  if (ki.max > 0) return null;
  const max = usualKiPool(level);
  const take = () =>
    void send({ type: 'UpdateCharacter', characterId: id, sheet: { ki: { ...sheet.ki, max } } });
  return (
    <Notice role="status">
      <p>{name} has no Ki pool to pay for a technique.</p>
      {state.settings.lockedSheets && !isGm ? (
        <p>Ask the GM for one. At this level it is usually {max}.</p>
      ) : (
        <Button small icon="bolt" pending={pending} onClick={take}>
          Take a pool of {max} Ki
        </Button>
      )}
      <RefusalNotice message={refusal} />
    </Notice>
  );
}
