import { Select } from '../../ui/fields/index.ts';

const SPEEDS = [
  { value: '', label: 'No faster' },
  { value: 'faster', label: 'Faster' },
  { value: 'twice-as-fast', label: 'Twice as fast' },
];

interface SpeedFieldProps {
  hideLabel?: boolean;
  value: string[] | undefined;
  onChange: (switches: string[] | undefined) => void;
}

/** R3: how a runner's speed compares with the other side's. */
export function SpeedField({ hideLabel, value, onChange }: SpeedFieldProps) {
  return (
    <Select
      label="Speed"
      hideLabel={hideLabel}
      options={SPEEDS}
      value={value?.at(-1) ?? ''}
      onChange={(speed) => onChange(speed ? [speed] : undefined)}
    />
  );
}
