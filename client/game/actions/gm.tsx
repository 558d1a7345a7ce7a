import { GROUP_ACTIONS } from '../../../shared/game/client.ts';
import type { Draft, Screens } from '../../table/index.ts';
import { PickOne, wordOptions } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';

function GroupActionForm({ command, change }: Draft<'GroupAction'>) {
  return (
    <CommandForm dice={command.action === 'reload' ? ['check'] : []}>
      <PickOne
        label="Action"
        options={wordOptions(GROUP_ACTIONS)}
        value={command.action}
        onChange={(action) => change({ action, weapon: undefined })}
      />
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    GroupAction: {
      label: 'Act together',
      about: 'Each who can takes the action.',
      who: 'many',
      waivable: true,
      Form: GroupActionForm,
    },
  },
};
