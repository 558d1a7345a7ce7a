import type { Draft } from '../../table/descriptor.ts';
import type { Screens } from '../../table/screens.tsx';
import { PickOne } from '../../ui/fields/Chips.tsx';
import { wordOptions } from '../../ui/fields/options.ts';
import { RollForm } from '../common/forms/CommandForm.tsx';
import { ModifierField } from '../common/forms/ModifierField.tsx';
import { EffectPicker } from './EffectPicker.tsx';

// On a card, these two name their power already. Amending must be able to choose another.

function MaintainForm({ command, field, amending }: Draft<'MaintainPower'>) {
  return (
    <RollForm dice={command.action === 'move' ? ['concentration'] : []}>
      {amending && (
        <>
          <EffectPicker
            among={({ casterId, upkeep }) => casterId === command.characterId && upkeep === 'concentration'}
            {...field('effectId')}
          />
          <PickOne label="Action" options={wordOptions(['standard', 'move'] as const)} {...field('action')} />
        </>
      )}
    </RollForm>
  );
}

function ResistForm({ command, field, amending }: Draft<'ResistPower'>) {
  return (
    <RollForm dice={['save']}>
      {amending && (
        <EffectPicker
          among={({ on, save }) => save !== undefined && on.includes(command.characterId)}
          {...field('effectId')}
        />
      )}
      <ModifierField
        hint="The GM says when a fresh save is due. Success breaks free."
        {...field('modifier')}
      />
    </RollForm>
  );
}

export const screens: Screens = {
  commands: {
    MaintainPower: {
      label: 'Keep it up',
      who: 'actor',
      dialog: { title: ' rolls', brief: true },
      Form: MaintainForm,
    },
    ResistPower: {
      label: 'Roll the save',
      who: 'actor',
      dialog: { title: ' rolls', brief: true },
      Form: ResistForm,
    },
  },
};
