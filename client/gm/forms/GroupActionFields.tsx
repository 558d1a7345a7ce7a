import { GROUP_ACTIONS } from '../../../shared/game/client.ts';
import { wordOptions } from '../../forms/options.ts';
import { PickOne } from '../../ui/Chips.tsx';
import type { FieldsProps } from './props.ts';

export function GroupActionFields({ command, change }: FieldsProps<'GroupAction'>) {
  return (
    <PickOne
      label="Action"
      options={wordOptions(GROUP_ACTIONS)}
      value={command.action}
      onChange={(action) => change({ action, weapon: undefined })}
    />
  );
}
