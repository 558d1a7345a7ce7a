import { subjectsOf } from '../../../../shared/engine/client.ts';
import type { TableView } from '../../../../shared/game/client.ts';
import { Place, type CommandOf } from '../../../table/index.ts';
import { ifAny, Stepper } from '../../../ui/fields/index.ts';

export type Whom = Pick<CommandOf<'DealDamage'>, 'characterId' | 'characterIds' | 'at' | 'radius' | 'except'>;

interface CircleFieldsProps {
  state: TableView;
  command: Whom & { type: string };
  radius: number;
  change: (fields: Whom) => void;
}

/** A circle on the map whose place and size the GM chooses, with anyone added or left out. */
export function CircleFields({ state, command, radius, change }: CircleFieldsProps) {
  const { at, except } = command;
  return (
    <>
      <Place
        name="area"
        state={state}
        radius={radius}
        value={{ at, except, ids: [...subjectsOf(command)] }}
        onChange={({ ids, ...area }) => change({ ...area, characterId: undefined, characterIds: ifAny(ids) })}
      />
      <Stepper
        label="Radius in feet"
        min={0}
        max={1000}
        step={5}
        value={radius}
        onChange={(feet) => change({ radius: feet })}
      />
    </>
  );
}
