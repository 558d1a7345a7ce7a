import { conditionRules, HAZARD_IDS, HAZARDS, inTime, type HazardId } from '../../../shared/game/client.ts';
import { nameOf, type Draft } from '../../table/index.ts';
import { Checkbox, OptionalStepper, optionsOf, PickOne, Stepper } from '../../ui/fields/index.ts';
import { CommandForm, MODIFIER } from '../common/forms/index.ts';
import { BefallingForm } from './BefallingForm.tsx';

const GROUNDS = optionsOf({ hard: 'Hard ground', soft: 'Soft ground', water: 'Water' });
const WAYS = optionsOf({ fell: 'They fall', jumped: 'They jump', dived: 'They dive' });

export function FallForm(draft: Draft<'Fall'>) {
  const { command, change, field, flag } = draft;
  const { feet, onto, jumped, dived } = command;
  const damage = Math.min(40, 2 * Math.floor(feet / 10)) - (onto === 'water' ? 4 : onto ? 2 : 0);
  return (
    <BefallingForm
      {...draft}
      dice={['check', 'toughness']}
      summary={feet < 10 || damage < 0 ? 'It does no harm' : `+${damage} damage, before Acrobatics`}
    >
      <Stepper label="Feet" min={1} max={10_000} step={10} {...field('feet')} />
      <PickOne
        label="Onto"
        options={GROUNDS}
        value={onto ?? 'hard'}
        onChange={(to) =>
          change({ onto: to === 'hard' ? undefined : to, dived: to === 'water' ? dived : undefined })
        }
      />
      <PickOne
        label="How"
        hint={dived && `The water must be ${10 * Math.ceil(feet / 30)} ft deep.`}
        options={onto === 'water' ? WAYS : WAYS.slice(0, 2)}
        value={dived ? 'dived' : jumped ? 'jumped' : 'fell'}
        onChange={(how) =>
          change({ jumped: how === 'jumped' || undefined, dived: how === 'dived' || undefined })
        }
      />
      <Checkbox label="A wall is in reach, for Slow Fall" {...flag('byWall')} />
    </BefallingForm>
  );
}

const USUAL: Partial<Record<HazardId, string>> = {
  burning: 'On fire',
  smoke: 'In smoke',
  'under-water': 'Under water',
  acid: 'Acid',
  heat: 'Heat',
  cold: 'Cold',
  thirst: 'Thirst',
  hunger: 'Hunger',
};

const HAZARD_OPTIONS = [
  ...HAZARD_IDS.flatMap((value) => (USUAL[value] ? { value, label: USUAL[value] } : [])),
  ...HAZARD_IDS.flatMap((value) =>
    USUAL[value] ? [] : { value, label: conditionRules(value).name, section: 'Others', isFolded: true },
  ),
];

export function ExposeForm(draft: Draft<'Expose'>) {
  const { command, change, field, flag } = draft;
  const { hazard } = command;
  const { strikesAtOnce, roll, every } = HAZARDS[hazard];
  return (
    <BefallingForm {...draft} dice={strikesAtOnce ? ['save', 'toughness'] : []}>
      <PickOne
        label="Hazard"
        hint={conditionRules(hazard).text}
        options={HAZARD_OPTIONS}
        value={hazard}
        onChange={(id) =>
          change({
            hazard: id,
            depth: id === 'deep-water' ? 100 : undefined,
            avoidable: undefined,
            modifier: undefined,
            rounds: undefined,
          })
        }
      />
      {strikesAtOnce && <Checkbox label="A Reflex save against 15 avoids it" {...flag('avoidable')} />}
      {hazard === 'deep-water' && (
        <Stepper
          label="Depth in feet"
          min={100}
          max={5000}
          step={100}
          {...field('depth')}
          value={command.depth ?? 100}
        />
      )}
      {every === 1 ? (
        <OptionalStepper
          label="Rounds that it lasts"
          placeholder="Any"
          min={1}
          max={1000}
          {...field('rounds')}
        />
      ) : (
        roll && (
          <OptionalStepper
            label="Bonus on its rolls"
            hint="Survival against 15 gives +2 against the weather, or +4 in camp."
            placeholder={0}
            {...MODIFIER}
            {...field('modifier')}
          />
        )
      )}
    </BefallingForm>
  );
}

const UNITS = ['rounds', 'minutes', 'hours', 'days'] as const;
const MOST = { rounds: 1000, minutes: 1000, hours: 720, days: 30 };
const UNIT_OPTIONS = optionsOf({ rounds: 'Rounds', minutes: 'Minutes', hours: 'Hours', days: 'Days' });

export function TimeForm({ state, command, change, amending }: Draft<'PassTime'>) {
  const unit = UNITS.find((each) => command[each]) ?? 'rounds';
  const count = command[unit] ?? 1;
  const set = (to: typeof unit, amount: number) =>
    change(
      Object.fromEntries(UNITS.map((each) => [each, each === to ? Math.min(amount, MOST[to]) : undefined])),
    );
  const waiting = Object.values(amending ? {} : state.characters).flatMap(
    ({ id, dead, damage, conditions }) =>
      (dead
        ? []
        : [
            ...(damage.dying ? ['dying, with a check each round'] : []),
            ...conditions.flatMap(({ name, dueIn }) =>
              dueIn ? `${name.toLowerCase()}, next in ${inTime(dueIn)}` : [],
            ),
          ]
      ).map((line) => `${nameOf(state, id)}: ${line}`),
  );
  return (
    <CommandForm dice={['save', 'check', 'toughness']}>
      <Stepper
        label="How many"
        min={1}
        max={MOST[unit]}
        value={count}
        onChange={(amount) => set(unit, amount)}
      />
      <PickOne label="Of what" options={UNIT_OPTIONS} value={unit} onChange={(to) => set(to, count)} />
      {waiting.length > 0 && (
        <ul className="hint" aria-label="What is waiting">
          {[...new Set(waiting)].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
    </CommandForm>
  );
}
