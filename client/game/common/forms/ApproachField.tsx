import type { Weapon, WholeView } from '../../../../shared/game/client.ts';
import { useTable } from '../../../table/index.ts';
import { Checkbox, type Bound } from '../../../ui/fields/index.ts';
import { isOutOfReach } from '../targets.ts';

interface ApproachFieldProps extends Bound<boolean | undefined> {
  character: WholeView;
  targetId: string;
  weapon?: Weapon;
}

/** Nothing, unless the map has the target out of reach. */
export function ApproachField({ character, targetId, weapon, value, onChange }: ApproachFieldProps) {
  const { state } = useTable();
  return (
    isOutOfReach(state, character, state.characters[targetId], weapon) && (
      <Checkbox
        label="Move into reach first"
        checked={value ?? false}
        onChange={(on) => onChange(on || undefined)}
      />
    )
  );
}
