import { POWERS } from '../../../shared/game/core/power-list.ts';
import { POWER_TIMES, UPKEEPS, type Power } from '../../../shared/game/core/power.ts';
import { POWER_SAVES } from '../../../shared/game/core/terms.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { isSameName } from '../../../shared/names.ts';
import { namedOptions, wordOptions } from '../../forms/options.ts';
import { useTable } from '../../table/context.ts';
import { PickMany } from '../../ui/Chips.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Checkbox, Fieldset, Select, TextArea, TextField, type Option } from '../../ui/fields.tsx';
import { OptionalStepper, Stepper } from '../../ui/Stepper.tsx';
import { MODIFIER, type FieldsProps } from './props.ts';

const LASTS: Option<NonNullable<Power['lasts']>>[] = [
  { value: 'rounds', label: 'A round a rank' },
  { value: 'scene', label: 'The scene' },
];

const AGAIN: Option<NonNullable<Power['again']>>[] = [
  { value: 'no', label: 'Not this scene' },
  { value: 'fatiguing', label: 'Is fatiguing' },
  { value: '+1', label: 'Gives the target +1' },
];

const CHECKS = [
  { value: 'open', label: 'Only reported' },
  { value: 'set', label: 'Against a Difficulty' },
] as const;

interface OptionalProps<Value extends string> {
  label: string;
  none?: string;
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

function Optional<Value extends string>({
  label,
  none = 'None',
  options,
  value,
  onChange,
}: OptionalProps<Value>) {
  return (
    <Select<Value | ''>
      label={label}
      options={[{ value: '', label: none }, ...options]}
      value={value ?? ''}
      onChange={(next) => onChange(next === '' ? undefined : next)}
    />
  );
}

export function PowerFields(props: FieldsProps<'DefinePower'>) {
  const { command, change } = props;
  const { check, name, power } = command;
  // The protocol lets the very same name redefine a power. On this form, that would be a slip.
  const rival = useTable().state.homemade.find((each) => each.id !== power && isSameName(each.name, name));
  return (
    <>
      <TextField
        label="Name"
        required
        data-autofocus
        limit={LIMITS.nameLength}
        problem={rival && `There is a power called ${rival.name} already.`}
        value={name}
        onChange={(next) => change({ name: next })}
      />
      <TextArea
        label="What it does"
        required
        limit={LIMITS.noteLength}
        value={command.text}
        onChange={(text) => change({ text })}
      />
      <div className="columns">
        <Select
          label="Takes"
          options={wordOptions(POWER_TIMES)}
          value={command.time ?? 'standard'}
          onChange={(time) => change({ time })}
        />
        <Optional
          label="Upkeep"
          options={wordOptions(UPKEEPS)}
          value={command.upkeep}
          onChange={(upkeep) => change({ upkeep })}
        />
        <Optional
          label="Lasts"
          none="No set time"
          options={LASTS}
          value={command.lasts}
          onChange={(lasts) => change({ lasts })}
        />
        <Optional
          label="Save"
          options={wordOptions(POWER_SAVES)}
          value={command.save}
          onChange={(save) => change({ save })}
        />
        <Optional
          label="Trying again"
          none="Is free"
          options={AGAIN}
          value={command.again}
          onChange={(again) => change({ again })}
        />
        <Optional
          label="Power check"
          options={CHECKS}
          value={typeof check === 'number' ? 'set' : check}
          onChange={(kind) => change({ check: kind === 'set' ? 10 : kind })}
        />
        {typeof check === 'number' && (
          <Stepper
            label="Check Difficulty"
            {...MODIFIER}
            value={check}
            onChange={(next) => change({ check: next })}
          />
        )}
      </div>
      <Descriptors {...props} />
      <Prerequisites {...props} />
    </>
  );
}

const DESCRIPTORS = [
  ['fatiguing', 'Fatiguing'],
  ['contact', 'Mental Contact: needs a link with each target'],
  ['familiarity', 'Familiarity adds to its check’s Difficulty'],
] as const;

function Descriptors({ command, change }: FieldsProps<'DefinePower'>) {
  return (
    <Fieldset label="Descriptors">
      <div>
        {DESCRIPTORS.map(([field, label]) => (
          <Checkbox
            key={field}
            label={label}
            checked={command[field] ?? false}
            onChange={(on) => change({ [field]: on || undefined })}
          />
        ))}
      </div>
    </Fieldset>
  );
}

function Prerequisites({ command: { needs }, change }: FieldsProps<'DefinePower'>) {
  const powers = namedOptions([...POWERS, ...useTable().state.homemade]);
  const anyOf = needs?.anyOf ?? [];
  return (
    <Disclosure summary="Prerequisites" startOpen={needs !== undefined}>
      <PickMany
        label="Needs any one of"
        options={powers}
        values={anyOf}
        onChange={(next) => change({ needs: next.length ? { ...needs, anyOf: next } : undefined })}
      />
      {needs && (
        <OptionalStepper
          label="At this many ranks"
          placeholder="any"
          min={1}
          max={100}
          value={needs.ranks}
          onChange={(ranks) => change({ needs: { anyOf, ranks } })}
        />
      )}
    </Disclosure>
  );
}
