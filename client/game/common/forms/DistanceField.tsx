import { furthestOf, type Range } from '../../../../shared/game/client.ts';
import { useSeat } from '../../../table/index.ts';
import { OptionalStepper, type Bound } from '../../../ui/fields/index.ts';
import { Disclosure } from '../../../ui/index.ts';

interface DistanceFieldProps extends Bound<number | undefined> {
  range: Range;
  /** Whether there is an attack roll for the distance to count against. */
  isRolled?: boolean;
  /** B5: the map measures it, so only the GM can give another. */
  isMeasured?: boolean;
}

export function DistanceField({ range, isRolled = true, isMeasured, value, onChange }: DistanceFieldProps) {
  const { isGm } = useSeat();
  const penalty = isRolled && range.increments > 1 ? `Each full ${range.feet} ft is -2. ` : '';
  const field = (
    <OptionalStepper
      label="Distance in feet"
      hint={`${penalty}It reaches ${furthestOf(range)} ft.`}
      placeholder={isMeasured ? 'measured' : 'close'}
      min={0}
      max={100_000}
      step={10}
      value={value}
      onChange={onChange}
    />
  );
  if (!isMeasured || (!isGm && value !== undefined)) return field;
  return (
    isGm && (
      <Disclosure summary="Another distance than the map’s" startOpen={value !== undefined}>
        {field}
      </Disclosure>
    )
  );
}
