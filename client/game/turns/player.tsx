import type { Draft } from '../../table/descriptor.ts';
import { nameOf } from '../../table/names.ts';
import type { Screens } from '../../table/screens.tsx';
import { PickOne } from '../../ui/fields/Chips.tsx';
import { CommandForm } from '../common/forms/CommandForm.tsx';
import { isInFight } from '../common/waiting.ts';

function DelayForm({ state, command, field }: Draft<'Delay'>) {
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

export const screens: Screens = {
  commands: {
    Delay: {
      label: 'Delay',
      icon: 'clock',
      who: 'actor',
      dialog: { title: ' delays', brief: true },
      offered: { moreActions: ({ state, character }) => isInFight(state, character.id) && { order: 50 } },
      first: () => ({ afterId: '' }),
      Form: DelayForm,
    },
  },
};
