import { Stepper, type Bound, type Labelled } from '../../../ui/fields/index.ts';

/** The bounds of a number that is added to a roll. */
export const MODIFIER = { min: -100, max: 100 };

/** A modifier of 0 is left out of its command, since the story reports whatever a command holds. */
export function ModifierField({
  value = 0,
  onChange,
  ...field
}: Partial<Labelled> & Bound<number | undefined>) {
  return (
    <Stepper
      label="Modifier"
      {...field}
      {...MODIFIER}
      value={value}
      onChange={(next) => onChange(next || undefined)}
    />
  );
}
