import type { Edition } from '../../../shared/rules/damage/tracks.ts';
import { PickOne } from '../../ui/Chips.tsx';
import type { FieldsProps } from './props.ts';

const EDITIONS: { value: Edition; label: string }[] = [
  { value: 'track', label: 'A step of fatigue' },
  { value: 'damage', label: 'A mark of damage' },
];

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
