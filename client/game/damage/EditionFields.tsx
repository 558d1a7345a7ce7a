import { EDITIONS } from './editions.ts';
import { PickOne } from '../../ui/fields/Chips.tsx';
import type { FieldsProps } from '../../app/desk/props.ts';

export function EditionFields({ command, change }: FieldsProps<'ChooseEdition'>) {
  return (
    <PickOne
      label="Edition: failing Resilience costs"
      options={EDITIONS}
      value={command.fatigue}
      onChange={(fatigue) => change({ fatigue })}
    />
  );
}
