import { OptionalSelect, optionsOf, type Bound } from '../../ui/fields/index.ts';

const SPEEDS = optionsOf<string>({ faster: 'Faster', 'twice-as-fast': 'Twice as fast' });

/** R3: how a runner's speed compares with the other side's. */
export function SpeedField({
  hideLabel,
  value,
  onChange,
}: { hideLabel?: boolean } & Bound<string[] | undefined>) {
  return (
    <OptionalSelect
      label="Speed"
      hideLabel={hideLabel}
      none="No faster"
      options={SPEEDS}
      value={value?.at(-1)}
      onChange={(speed) => onChange(speed ? [speed] : undefined)}
    />
  );
}
