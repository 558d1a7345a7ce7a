import type { Draft, Screens } from '../../table/index.ts';
import { Stepper } from '../../ui/fields/index.ts';
import { CommandForm, NoteField } from '../common/forms/index.ts';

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
