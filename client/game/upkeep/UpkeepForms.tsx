import type { Draft } from '../../table/index.ts';
import { PickOne, wordOptions } from '../../ui/fields/index.ts';
import { ModifierField, RollForm } from '../common/forms/index.ts';
import { EffectPicker } from './EffectPicker.tsx';

// On a card, these two name their power already. Amending must be able to choose another.

export function MaintainForm({ command, field, amending }: Draft<'MaintainPower'>) {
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

export function ResistForm({ command, field, amending }: Draft<'ResistPower'>) {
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
