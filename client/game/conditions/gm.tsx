import { subjectsOf } from '../../../shared/engine/client.ts';
import {
  conditionRules,
  isAbilityLoss,
  isAlwaysOn,
  READY_MADE,
  READY_MADE_IDS,
  type ReadyMade,
} from '../../../shared/game/client.ts';
import type { Draft, Screens } from '../../table/index.ts';
import {
  namedOptions,
  NameField,
  OptionalSelect,
  PickOne,
  Select,
  Stepper,
  wordOptions,
} from '../../ui/fields/index.ts';
import { EffectFields } from '../common/forms/EffectFields.tsx';
import { CommandForm } from '../common/forms/index.ts';
import { charactersIn } from '../common/grouping.ts';

const MADE_UP = 'made-up';

const SPANS = [
  { value: 'scene', label: 'The scene ends' },
  { value: 'rounds', label: 'Some rounds pass' },
  { value: 'their-turn', label: 'Their next turn starts' },
  { value: 'their-turn-end', label: 'Their next turn ends' },
  { value: 'source-turn', label: 'Its source’s next turn starts' },
  { value: 'source-turn-end', label: 'Its source’s next turn ends' },
  { value: 'next-roll', label: 'The next roll that it affects' },
  { value: 'removed', label: 'I end it' },
] as const;

function ConditionForm({ state: { characters, combat }, command, change, field }: Draft<'ApplyCondition'>) {
  const { condition, rounds, until = 'scene' } = command;
  const needsSource = until.startsWith('source-');
  const pick = (id: ReadyMade | typeof MADE_UP) =>
    change(
      id === MADE_UP
        ? { condition: undefined, name: '', modifiers: [{ amount: 2, on: 'attack' }] }
        : { condition: id, name: undefined, modifiers: undefined, limits: undefined },
    );
  return (
    <CommandForm>
      <Select
        label="Condition"
        hint={condition && READY_MADE[condition].text}
        value={condition ?? MADE_UP}
        onChange={pick}
        options={[
          { value: MADE_UP, label: 'One of my own…' },
          ...wordOptions(
            READY_MADE_IDS.filter((key) => key === condition || !isAbilityLoss({ key })),
            (id) => READY_MADE[id].name,
          ),
        ]}
      />
      {!condition && (
        <>
          <NameField
            label="Its name"
            required
            placeholder="Blessed"
            hint="Players read it on a hero, and never on an NPC."
            {...field('name')}
            value={command.name ?? ''}
          />
          <EffectFields {...command} change={change} />
        </>
      )}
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
      <div className="columns">
        {rounds !== undefined && (
          <Stepper
            label="Rounds"
            hint={combat ? 'Counted from this turn.' : 'Outside a fight, each of their rolls takes a round.'}
            min={1}
            max={1000}
            {...field('rounds')}
            value={rounds}
          />
        )}
        <OptionalSelect
          label="Source"
          required={needsSource}
          none={needsSource ? 'Choose…' : 'No one'}
          options={namedOptions(Object.values(characters))}
          {...field('sourceId')}
        />
      </div>
    </CommandForm>
  );
}

function EndConditionForm({ state, command, change }: Draft<'EndCondition'>) {
  const held = charactersIn(state, subjectsOf(command))
    .flatMap(({ conditions }) => conditions)
    .filter((each) => each.id !== 'helpless' && !isAlwaysOn(each));
  // Made-up ones share a key, so their names tell them apart.
  const kinds = held.map(({ id, key, name }) => ({
    label: name,
    ends:
      id === command.condition
        ? { condition: id }
        : { condition: key, name: conditionRules(key).isUnnamed ? name : undefined },
  }));
  const valueOf = ({ condition, name = '' }: { condition: string; name?: string }) => `${condition} ${name}`;
  const options = new Map(kinds.map((kind) => [valueOf(kind.ends), kind]));
  return (
    <CommandForm>
      <PickOne
        label="Condition"
        required
        hint={options.size === 0 && 'No one who is ticked has a condition.'}
        options={[...options].map(([value, { label }]) => ({ value, label }))}
        value={valueOf(command)}
        onChange={(value) => change({ name: undefined, ...options.get(value)?.ends })}
      />
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    ApplyCondition: {
      label: 'Give the condition',
      who: 'many',
      offered: {
        selection: { order: 20, label: 'Condition' },
        gmTools: { order: 30, label: 'Give a condition', icon: 'warning' },
      },
      first: () => ({ condition: 'shaken' }),
      Form: ConditionForm,
    },
    EndCondition: {
      label: 'End the condition',
      icon: 'close',
      who: 'many',
      offered: { moreSelection: { order: 20, label: 'End a condition' } },
      first: () => ({ condition: '' }),
      Form: EndConditionForm,
    },
  },
};
