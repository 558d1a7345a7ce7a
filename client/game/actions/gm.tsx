import { GROUP_ACTIONS } from '../../../shared/game/client.ts';
import { wordOptions } from '../../ui/fields/options.ts';
import { PickOne } from '../../ui/fields/Chips.tsx';
import type { FieldsProps } from '../../app/desk/props.ts';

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
