import {
  DAMAGE_TYPES,
  POWER_SAVES,
  POWER_TIMES,
  POWERS,
  READY_MADE,
  READY_MADE_IDS,
  UPKEEPS,
} from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { isSameName } from '../../../shared/names.ts';
import { useTable, type Draft } from '../../table/index.ts';
import {
  Checkbox,
  Fieldset,
  namedOptions,
  NameField,
  OptionalSelect,
  OptionalStepper,
  optionsOf,
  PickMany,
  Select,
  Stepper,
  TextArea,
  wordOptions,
} from '../../ui/fields/index.ts';
import { Disclosure } from '../../ui/index.ts';
import { EffectFields } from '../common/forms/EffectFields.tsx';
import { CommandForm, MODIFIER } from '../common/forms/index.ts';

const LASTS = optionsOf({ rounds: 'A round a rank', scene: 'The scene' });

const AGAIN = optionsOf({ no: 'Not this scene', fatiguing: 'Is fatiguing', '+1': 'Gives the target +1' });

const CHECKS = optionsOf({ open: 'Only reported', set: 'Against a Difficulty' });

/** The fields that mean nothing in a power that is always on. */
const NEVER_CAST = Object.fromEntries(
  'upkeep lasts save again check damage heals fatiguing contact area familiarity'
    .split(' ')
    .map((field) => [field, undefined]),
);

export function DefinePowerForm(props: Draft<'DefinePower'>) {
  const { command, change, field } = props;
  const { name, power, gives } = command;
  const isCast = command.time !== 'always-on';
  // The protocol lets the very same name redefine a power. On this form, that would be a slip.
  const rival = useTable().state.homemade.find((each) => each.id !== power && isSameName(each.name, name));
  return (
    <CommandForm>
      <NameField
        label="Name"
        required
        data-autofocus
        problem={rival && `There is a power called ${rival.name} already.`}
        {...field('name')}
      />
      <TextArea label="What it does" required limit={LIMITS.noteLength} {...field('text')} />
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
    </CommandForm>
  );
}

function CastingTerms({ command, change, field }: Draft<'DefinePower'>) {
  const { check } = command;
  return (
    <>
      <OptionalSelect label="Upkeep" options={wordOptions(UPKEEPS)} {...field('upkeep')} />
      <OptionalSelect label="Lasts" none="No set time" options={LASTS} {...field('lasts')} />
      <OptionalSelect label="Save" options={wordOptions(POWER_SAVES)} {...field('save')} />
      <OptionalSelect label="Trying again" none="Is free" options={AGAIN} {...field('again')} />
      <OptionalSelect
        label="Power check"
        options={CHECKS}
        value={typeof check === 'number' ? 'set' : check}
        onChange={(kind) => change({ check: kind === 'set' ? 10 : kind })}
      />
      {typeof check === 'number' && (
        <Stepper label="Check Difficulty" {...MODIFIER} {...field('check')} value={check} />
      )}
    </>
  );
}

const GIVES = [
  { value: 'power' as const, label: 'Its own…' },
  ...wordOptions(READY_MADE_IDS, (id) => READY_MADE[id].name),
];

function Harms({ command: { damage }, change, flag }: Draft<'DefinePower'>) {
  return (
    <>
      <Checkbox label="It treats their worst mark" {...flag('heals')} />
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
          <OptionalSelect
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

function Gift({ command: { gives, time }, change }: Draft<'DefinePower'>) {
  const modifiers = gives?.modifiers?.flatMap(({ amount, on }) => on.map((tag) => ({ amount, on: tag })));
  return (
    <>
      <div className="columns">
        <OptionalSelect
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
        <EffectFields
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

function Descriptors({ flag }: Draft<'DefinePower'>) {
  return (
    <Fieldset label="Descriptors">
      <div>
        {DESCRIPTORS.map(([field, label]) => (
          <Checkbox key={field} label={label} {...flag(field)} />
        ))}
      </div>
    </Fieldset>
  );
}

function Prerequisites({ state, command: { needs }, change }: Draft<'DefinePower'>) {
  const powers = namedOptions([...POWERS, ...state.homemade]);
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
