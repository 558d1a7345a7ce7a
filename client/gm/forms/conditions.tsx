import { subjectsOf } from '../../../shared/engine/mentions.ts';
import { capitalise } from '../../../shared/english.ts';
import { PLAIN_CHECKS } from '../../../shared/game/core/checks.ts';
import { READY_MADE, READY_MADE_IDS, type ReadyMade } from '../../../shared/game/core/condition-list.ts';
import { MODIFIABLE, tagName } from '../../../shared/game/core/condition-wording.ts';
import { HINDRANCES, type Hindrance } from '../../../shared/game/core/traits.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { withItemAt, withoutItemAt } from '../../forms/lists.ts';
import { ifAny, namedOptions, wordOptions } from '../../forms/options.ts';
import { useTable } from '../../table/context.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { PickMany, PickOne } from '../../ui/Chips.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Select, TextField } from '../../ui/fields.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { MODIFIER, type FieldsProps } from './props.ts';
import './shortcut.css';

type Apply = FieldsProps<'ApplyCondition'>;

const MADE_UP = 'made-up';

const SPANS = [
  { value: 'scene', label: 'The scene ends' },
  { value: 'rounds', label: 'Some rounds pass' },
  { value: 'their-turn', label: 'Their next turn' },
  { value: 'source-turn', label: 'Its source’s next turn' },
  { value: 'next-roll', label: 'The next roll that it affects' },
  { value: 'removed', label: 'I end it' },
] as const;

const TAGS = wordOptions([...Object.keys(MODIFIABLE), ...PLAIN_CHECKS], (tag) => capitalise(tagName(tag)));

function MadeUpFields({ command: { name = '', modifiers = [], limits = [] }, change }: Apply) {
  const set = (next: typeof modifiers) => change({ modifiers: ifAny(next) });
  return (
    <>
      <TextField
        label="Its name"
        required
        placeholder="Blessed"
        hint="Players read it on a hero, and never on an NPC."
        limit={LIMITS.nameLength}
        value={name}
        onChange={(next) => change({ name: next })}
      />
      {modifiers.map((modifier, index) => (
        <div key={index} className="made-up-modifier">
          <Stepper
            label={`Amount ${index + 1}`}
            hideLabel
            {...MODIFIER}
            value={modifier.amount}
            onChange={(amount) => set(withItemAt(modifiers, index, { ...modifier, amount }))}
          />
          <Select
            label={`Applies to ${index + 1}`}
            hideLabel
            options={TAGS}
            value={modifier.on}
            onChange={(on) => set(withItemAt(modifiers, index, { ...modifier, on }))}
          />
          <IconButton
            icon="close"
            label={`Remove modifier ${index + 1}`}
            onClick={() => set(withoutItemAt(modifiers, index))}
          />
        </div>
      ))}
      {modifiers.length < LIMITS.modifiersPerCondition && (
        <div>
          <Button small icon="plus" onClick={() => set([...modifiers, { amount: 2, on: 'defense' }])}>
            Add a modifier
          </Button>
        </div>
      )}
      <Disclosure summary="Limits" startOpen={limits.length > 0}>
        <PickMany
          label="Whoever has it"
          options={wordOptions(Object.keys(HINDRANCES) as Hindrance[], (each) =>
            capitalise(HINDRANCES[each]),
          )}
          values={limits}
          onChange={(next) => change({ limits: ifAny(next) })}
        />
      </Disclosure>
    </>
  );
}

export function ConditionFields({ command, change }: Apply) {
  const { characters } = useTable().state;
  const { condition, rounds, until = 'scene', sourceId = '' } = command;
  const pick = (id: ReadyMade | typeof MADE_UP) =>
    change(
      id === MADE_UP
        ? { condition: undefined, name: '', modifiers: [{ amount: 2, on: 'attack' }] }
        : { condition: id, name: undefined, modifiers: undefined, limits: undefined },
    );
  return (
    <>
      <Select
        label="Condition"
        hint={condition && READY_MADE[condition].text}
        value={condition ?? MADE_UP}
        onChange={pick}
        options={[
          { value: MADE_UP, label: 'One of my own…' },
          ...wordOptions(READY_MADE_IDS, (id) => READY_MADE[id].name),
        ]}
      />
      {!condition && <MadeUpFields command={command} change={change} />}
      <div className="columns">
        <Select
          label="It lasts until"
          options={SPANS}
          value={rounds === undefined ? until : 'rounds'}
          onChange={(span) =>
            change({
              rounds: span === 'rounds' ? 1 : undefined,
              until: span === 'rounds' || span === 'scene' ? undefined : span,
            })
          }
        />
        {rounds !== undefined && (
          <Stepper
            label="Rounds"
            min={1}
            max={1000}
            value={rounds}
            onChange={(next) => change({ rounds: next })}
          />
        )}
        <Select
          label="Source"
          options={[{ value: '', label: 'No one' }, ...namedOptions(Object.values(characters))]}
          value={sourceId}
          onChange={(id) => change({ sourceId: id || undefined })}
        />
      </div>
    </>
  );
}

export function EndConditionFields({ command, change }: FieldsProps<'EndCondition'>) {
  const { characters } = useTable().state;
  const held = subjectsOf(command)
    .flatMap((id) => characters[id]?.conditions ?? [])
    .filter(({ id }) => id !== 'helpless');
  // A made-up one is ended alone, since all of them share one key.
  const options = new Map(
    held.map(({ id, key, name }) => [key === MADE_UP || id === command.condition ? id : key, name]),
  );
  return (
    <PickOne
      label="Condition"
      required
      hint={options.size === 0 && 'No one who is ticked has a condition.'}
      options={[...options].map(([value, label]) => ({ value, label }))}
      value={command.condition}
      onChange={(condition) => change({ condition })}
    />
  );
}
