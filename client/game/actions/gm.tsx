import { GROUP_ACTIONS } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/descriptor.ts';
import type { Screens } from '../../table/screens.tsx';
import { wordOptions } from '../../ui/fields/options.ts';
import { PickOne } from '../../ui/fields/Chips.tsx';
import { CommandForm } from '../common/forms/CommandForm.tsx';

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
