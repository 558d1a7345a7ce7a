import type { Draft } from '../../table/descriptor.ts';
import type { Screens } from '../../table/screens.tsx';
import { Stepper } from '../../ui/fields/Stepper.tsx';
import { CommandForm } from '../common/forms/CommandForm.tsx';
import { NoteField } from '../common/forms/NoteField.tsx';

function AwardForm({ field }: Draft<'AwardConviction'>) {
  return (
    <CommandForm>
      <Stepper label="Points" min={1} max={10} {...field('points')} />
      <NoteField {...field('note')} />
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    AwardConviction: {
      label: 'Award Conviction',
      icon: 'star',
      who: 'many',
      offered: { moreSelection: { order: 30 }, gmTools: { order: 80 } },
      first: () => ({ points: 1 }),
      Form: AwardForm,
    },
  },
};
