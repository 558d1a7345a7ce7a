import { subjectsOf } from '../../../shared/engine/client.ts';
import { isWhole } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { CommandForm, TargetField } from '../common/forms/index.ts';
import { allyOptions } from '../common/targets.ts';

const NO_ONE = { value: 'no one', label: 'No one: stand down' };

export function GuardForm({ state, command, change }: Draft<'GuardMaster'>) {
  const [firstId = ''] = subjectsOf(command);
  const masters = allyOptions(state, firstId).filter(({ value }) => {
    const master = state.characters[value];
    return master && !(isWhole(master) && master.sheet.minion);
  });
  return (
    <CommandForm>
      <p className="story">
        For the scene, each takes one blow a round that is meant for its master, if it is within 10 ft and not
        in melee.
      </p>
      <TargetField
        label="Master"
        options={[...masters, NO_ONE]}
        value={command.targetId ?? NO_ONE.value}
        onChange={(id) => change({ targetId: id === NO_ONE.value ? undefined : id })}
      />
    </CommandForm>
  );
}
