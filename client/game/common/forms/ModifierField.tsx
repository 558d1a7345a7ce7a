import { Stepper } from '../../../ui/fields/index.ts';

/** The bounds of a number that is added to a roll. */
export const MODIFIER = { min: -100, max: 100 };

interface ModifierFieldProps {
  label?: string;
  hint?: string;
  value: number | undefined;
  onChange: (modifier: number | undefined) => void;
}

/** A modifier of 0 is left out of its command, since the story reports whatever a command holds. */
export function ModifierField({ label = 'Modifier', hint, value = 0, onChange }: ModifierFieldProps) {
  return (
    <Stepper
      label={label}
      hint={hint}
      {...MODIFIER}
      value={value}
      onChange={(next) => onChange(next || undefined)}
    />
  );
}
