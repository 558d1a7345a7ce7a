import { PickOne, type Option } from '../../../ui/fields/index.ts';

interface TargetFieldProps {
  label?: string;
  options: readonly Option<string>[];
  value: string | undefined;
  onChange: (characterId: string) => void;
}

export function TargetField({ label = 'Target', ...field }: TargetFieldProps) {
  return (
    <PickOne
      label={label}
      required
      hint={!field.options.length && 'There is no one else in sight.'}
      {...field}
    />
  );
}
