import { Stepper } from '../../../ui/fields/Stepper.tsx';

interface ModifierFieldProps {
  label?: string;
  value: number | undefined;
  onChange: (modifier: number | undefined) => void;
}

/** A modifier of 0 is left out of its command, since the story reports whatever a command holds. */
export function ModifierField({ label = 'Modifier', value = 0, onChange }: ModifierFieldProps) {
  return (
    <Stepper
      label={label}
      min={-100}
      max={100}
      value={value}
      onChange={(next) => onChange(next || undefined)}
    />
  );
}
