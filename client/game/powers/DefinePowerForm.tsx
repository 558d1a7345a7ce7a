import {
  DAMAGE_TYPES,
  POWER_SAVES,
  POWER_TIMES,
  POWERS,
  READY_MADE,
  READY_MADE_IDS,
  UPKEEPS,
  type Power,
} from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { isSameName } from '../../../shared/names.ts';
import { namedOptions, wordOptions } from '../../ui/fields/options.ts';
import { useTable } from '../../table/context.ts';
import { PickMany } from '../../ui/fields/Chips.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Checkbox, Fieldset, Select, TextArea, TextField, type Option } from '../../ui/fields/fields.tsx';
import { OptionalStepper, Stepper } from '../../ui/fields/Stepper.tsx';
import { ModifierFields } from '../common/forms/EffectFields.tsx';
import { MODIFIER, type FieldsProps } from '../../app/desk/props.ts';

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

/** The fields that mean nothing in a power that is always on. */
const NEVER_CAST = Object.fromEntries(
  'upkeep lasts save again check damage heals fatiguing contact area familiarity'
    .split(' ')
    .map((field) => [field, undefined]),
);

export function PowerFields(props: FieldsProps<'DefinePower'>) {
  const { command, change } = props;
  const { name, power, gives } = command;
  const isCast = command.time !== 'always-on';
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
          onChange={(time) =>
            change(
              time === 'always-on'
                ? { ...NEVER_CAST, time, gives: gives && { ...gives, rounds: undefined } }
                : { time },
            )
          }
        />
        {isCast && <CastingTerms {...props} />}
      </div>
      <Fieldset label={isCast ? 'To each target that it affects' : 'To whoever has it on their sheet'}>
        {isCast && <Harms {...props} />}
        <Gift {...props} />
      </Fieldset>
      {isCast && <Descriptors {...props} />}
      <Prerequisites {...props} />
    </>
  );
}

function CastingTerms({ command, change }: FieldsProps<'DefinePower'>) {
  const { check } = command;
  return (
    <>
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
    </>
  );
}

const GIVES = [
  { value: 'power' as const, label: 'Its own…' },
  ...wordOptions(READY_MADE_IDS, (id) => READY_MADE[id].name),
];

function Harms({ command: { damage, heals }, change }: FieldsProps<'DefinePower'>) {
  return (
    <>
      <Checkbox
        label="It treats their worst mark"
        checked={heals ?? false}
        onChange={(on) => change({ heals: on || undefined })}
      />
      <div className="columns">
        <OptionalStepper
          label="Damage bonus"
          placeholder="none"
          {...MODIFIER}
          value={damage?.bonus}
          onChange={(next) =>
            change({ damage: next === undefined ? undefined : { lethal: true, ...damage, bonus: next } })
          }
        />
        {damage && (
          <Optional
            label="Type of damage"
            options={wordOptions(DAMAGE_TYPES)}
            value={damage.type}
            onChange={(type) => change({ damage: { ...damage, type } })}
          />
        )}
      </div>
      {damage && (
        <Checkbox
          label="Lethal"
          checked={damage.lethal}
          onChange={(lethal) => change({ damage: { ...damage, lethal } })}
        />
      )}
    </>
  );
}

function Gift({ command: { gives, time }, change }: FieldsProps<'DefinePower'>) {
  const modifiers = gives?.modifiers?.flatMap(({ amount, on }) => on.map((tag) => ({ amount, on: tag })));
  return (
    <>
      <div className="columns">
        <Optional
          label="Condition"
          options={GIVES}
          value={gives?.condition}
          onChange={(condition) =>
            change({
              gives: condition && {
                condition,
                rounds: gives?.rounds,
                modifiers: condition === 'power' ? [{ amount: 2, on: ['attack'] }] : undefined,
              },
            })
          }
        />
        {gives && time !== 'always-on' && (
          <OptionalStepper
            label="For how many rounds"
            hint="Blank is as long as the power lasts, or else the scene."
            min={1}
            max={1000}
            value={gives.rounds}
            onChange={(rounds) => change({ gives: { ...gives, rounds } })}
          />
        )}
      </div>
      {gives?.condition === 'power' && (
        <ModifierFields
          modifiers={modifiers}
          limits={gives.limits}
          change={(fields) => {
            const next = { modifiers, limits: gives.limits, ...fields };
            change({
              gives: {
                ...gives,
                ...next,
                modifiers: next.modifiers?.map(({ amount, on }) => ({ amount, on: [on] })),
              },
            });
          }}
        />
      )}
    </>
  );
}

const DESCRIPTORS = [
  ['fatiguing', 'Fatiguing'],
  ['contact', 'Mental Contact: needs a link with each target'],
  ['area', 'Area: more targets cost nothing'],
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
