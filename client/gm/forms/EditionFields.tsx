import { EDITIONS } from '../../forms/editions.ts';
import { PickOne } from '../../ui/Chips.tsx';
import type { FieldsProps } from './props.ts';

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
