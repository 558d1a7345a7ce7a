import { CIRCUMSTANCES } from '../../../shared/game/client.ts';
import type { Draft, Screens } from '../../table/index.ts';
import { Checkbox, Stepper } from '../../ui/fields/index.ts';
import { CircleFields } from '../common/forms/CircleFields.tsx';
import { CommandForm, LethalField, MODIFIER, Switches } from '../common/forms/index.ts';
import { EditionField } from './EditionField.tsx';

function DamageForm({ state, command, change, field }: Draft<'DealDamage'>) {
  const { radius } = command;
  return (
    <CommandForm
      dice={[...(command.area ? ['save' as const] : []), 'toughness', 'concentration']}
      picksOwn={radius !== undefined}
    >
      {radius !== undefined && (
        <CircleFields state={state} command={command} radius={radius} change={change} />
      )}
      <Stepper label="Damage bonus" {...MODIFIER} {...field('damageBonus')} />
      <LethalField lethal={command.lethal} onChange={(lethal) => change({ lethal })} />
      <Checkbox
        label="An area attack"
        hint={`A Reflex save against ${10 + command.damageBonus} halves it.`}
        checked={command.area ?? false}
        onChange={(on) => change({ area: on || undefined, switches: undefined })}
      />
      {command.area && (
        <Switches offered={CIRCUMSTANCES.filter(({ on }) => on.includes('reflex'))} {...field('switches')} />
      )}
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    DealDamage: {
      label: 'Deal damage',
      about:
        'Each makes a Toughness save. Anyone marked rolls Concentration for the powers that they keep up.',
      who: 'many',
      offered: {
        scene: ({ state }) =>
          state.map !== null && {
            order: 25,
            label: 'Area damage',
            icon: 'bolt',
            with: { characterIds: undefined, radius: 10, area: true },
          },
        selection: { order: 10, label: 'Damage' },
        gmTools: { order: 20, icon: 'sword' },
      },
      first: () => ({ damageBonus: 5, lethal: true }),
      Form: DamageForm,
    },
    ChooseEdition: {
      label: 'Choose the edition',
      Form: ({ field }) => (
        <CommandForm>
          <EditionField {...field('fatigue')} />
        </CommandForm>
      ),
    },
  },
};
