import { asTargets, idsOf } from '../../../shared/engine/client.ts';
import { listed } from '../../../shared/english.ts';
import { POWERS } from '../../../shared/game/client.ts';
import type { EffectView, TableView } from '../../connection/index.ts';
import { namedOptions, wordOptions } from '../../ui/fields/options.ts';
import { useTable } from '../../table/context.ts';
import { nameOf, targetNames } from '../../table/names.ts';
import { PickMany, PickOne } from '../../ui/fields/Chips.tsx';
import { Stepper } from '../../ui/fields/Stepper.tsx';
import { MODIFIER, type FieldsProps } from '../../app/desk/props.ts';

export function describeEffect(state: TableView, effect: EffectView): string {
  const targets = targetNames(state, effect);
  return `${effect.powerName}${targets.length ? ` on ${listed(targets)}` : ''}`;
}

interface EffectPickerProps {
  among: (effect: EffectView) => boolean;
  value: string;
  onChange: (effectId: string) => void;
}

function EffectPicker({ among, value, onChange }: EffectPickerProps) {
  const { state } = useTable();
  const options = Object.values(state.effects)
    .filter(among)
    .map((effect) => ({
      value: effect.id,
      label: `${nameOf(state, effect.casterId)}’s ${describeEffect(state, effect)}`,
    }));
  return <PickOne label="Power" required {...{ options, value, onChange }} />;
}

export function DropFields({ command, change }: FieldsProps<'DropPower'>) {
  return (
    <EffectPicker
      among={({ casterId }) => casterId === command.characterId}
      value={command.effectId}
      onChange={(effectId) => change({ effectId })}
    />
  );
}

export function MaintainFields({ command, change }: FieldsProps<'MaintainPower'>) {
  return (
    <>
      <EffectPicker
        among={({ casterId, upkeep }) => casterId === command.characterId && upkeep === 'concentration'}
        value={command.effectId}
        onChange={(effectId) => change({ effectId })}
      />
      <PickOne
        label="Action"
        options={wordOptions(['standard', 'move'] as const)}
        value={command.action}
        onChange={(action) => change({ action })}
      />
    </>
  );
}

export function ResistFields({ command, change }: FieldsProps<'ResistPower'>) {
  return (
    <>
      <EffectPicker
        among={({ on, save }) => save !== undefined && on.includes(command.characterId)}
        value={command.effectId}
        onChange={(effectId) => change({ effectId })}
      />
      <Stepper
        label="Modifier"
        {...MODIFIER}
        value={command.modifier ?? 0}
        onChange={(modifier) => change({ modifier: modifier || undefined })}
      />
    </>
  );
}

export function EndEffectFields({ command, change }: FieldsProps<'EndEffect'>) {
  const { state } = useTable();
  const { on = [], labels = [] } = state.effects[command.effectId] ?? {};
  return (
    <>
      <EffectPicker
        among={() => true}
        value={command.effectId}
        onChange={(effectId) => change({ effectId, targetId: undefined })}
      />
      {(on.length + labels.length > 1 || command.targetId) && (
        <PickOne
          label="End it for"
          options={[
            { value: '', label: 'Everyone' },
            ...on.map((id) => ({ value: id, label: `${nameOf(state, id)} alone` })),
          ]}
          value={command.targetId ?? ''}
          onChange={(targetId) => change({ targetId: targetId || undefined })}
        />
      )}
    </>
  );
}

export function ShiftFields({ command, change }: FieldsProps<'ShiftBonus'>) {
  const uses = POWERS.flatMap(({ shifts, uses: all = [] }) => (shifts ? all : []));
  return (
    <PickOne
      label="Move it to"
      options={namedOptions(uses)}
      value={command.choice}
      onChange={(choice) => change({ choice })}
    />
  );
}

export function WardFields({ command, change }: FieldsProps<'MarkUnderWard'>) {
  return (
    <PickMany
      label="Who is under it"
      options={namedOptions(Object.values(useTable().state.characters))}
      values={idsOf(command.targets)}
      onChange={(ids) => change({ targets: asTargets(ids) })}
    />
  );
}
