import { nameOf, type Draft } from '../../table/index.ts';
import { PickOne } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';

export function DelayForm({ state, command, field }: Draft<'Delay'>) {
  const later = (state.turn?.toCome ?? []).filter((id) => id !== command.characterId);
  return (
    <CommandForm>
      <PickOne
        label="Act just after"
        required
        hint={
          later.length > 0
            ? 'That is your place for the rest of the fight.'
            : 'No one in sight is still to come this round.'
        }
        options={later.map((id) => ({ value: id, label: nameOf(state, id) }))}
        {...field('afterId')}
      />
    </CommandForm>
  );
}
