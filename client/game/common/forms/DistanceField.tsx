import { furthestOf, type Range } from '../../../../shared/game/client.ts';
import { OptionalStepper, type Bound } from '../../../ui/fields/index.ts';

interface DistanceFieldProps extends Bound<number | undefined> {
  range: Range;
  /** Whether there is an attack roll for the distance to count against. */
  isRolled?: boolean;
}

export function DistanceField({ range, isRolled = true, value, onChange }: DistanceFieldProps) {
  const penalty = isRolled && range.increments > 1 ? `Each full ${range.feet} ft is -2. ` : '';
  return (
    <OptionalStepper
      label="Distance in feet"
      hint={`${penalty}It reaches ${furthestOf(range)} ft.`}
      placeholder="close"
      min={0}
      max={100_000}
      step={10}
      value={value}
      onChange={onChange}
    />
  );
}
