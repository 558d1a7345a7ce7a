import { capitalise } from '../../../shared/english.ts';
import { ABILITIES, listedPoison, POISONS, type Dose } from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import {
  Checkbox,
  OptionalStepper,
  optionsOf,
  PickOne,
  Select,
  Stepper,
  wordOptions,
} from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { BefallingForm } from './BefallingForm.tsx';

const ABILITY_OPTIONS = wordOptions(ABILITIES);
const POINTS = { label: 'Points', min: 1, max: 20 };

const PACES: Record<Dose['pace'], string> = {
  minute: 'At once, and a minute later',
  fast: 'At once, and at the scene’s end',
  slow: 'At this scene’s end, and the next',
  daily: 'Each day, as a disease',
};

const OWN = {
  poison: { difficulty: 13, ability: 'con', points: 1, pace: 'minute' },
  disease: { difficulty: 13, ability: 'con', points: 1, pace: 'daily' },
} as const;

const CHOICES = [
  ...POISONS.map(({ id, name, route }) => ({ value: id, label: `${name} (${route})` })),
  ...optionsOf({ poison: 'A poison of my own…', disease: 'A disease…' }),
];

export function AfflictForm(draft: Draft<'Afflict'>) {
  const { change } = draft;
  const { poison, dose } = draft.command;
  const listed = listedPoison(poison ?? '')?.dose;
  const bind = <Key extends keyof typeof OWN.poison>(own: NonNullable<typeof dose>, key: Key) => ({
    value: own[key],
    onChange: (value: (typeof own)[Key]) => change({ dose: { ...own, [key]: value } }),
  });
  return (
    <BefallingForm {...draft} dice={['save']}>
      <Select
        label="Poison or disease"
        hint={
          listed &&
          `Fortitude ${listed.difficulty}, or ${listed.points} ${capitalise(listed.ability)}. ${PACES[listed.pace]}.`
        }
        options={CHOICES}
        value={poison ?? (dose?.pace === 'daily' ? 'disease' : 'poison')}
        onChange={(id) =>
          change(
            id === 'poison' || id === 'disease'
              ? { poison: undefined, dose: OWN[id] }
              : { poison: id, dose: undefined },
          )
        }
      />
      {dose && (
        <>
          <div className="columns">
            <Stepper label="Fortitude Difficulty" min={1} max={100} {...bind(dose, 'difficulty')} />
            <Stepper {...POINTS} {...bind(dose, 'points')} />
          </div>
          <PickOne label="Ability" options={ABILITY_OPTIONS} {...bind(dose, 'ability')} />
          <Select label="When it strikes" options={optionsOf(PACES)} {...bind(dose, 'pace')} />
        </>
      )}
    </BefallingForm>
  );
}

export function LowerForm({ command, change, field }: Draft<'LowerAbility'>) {
  return (
    <CommandForm>
      <PickOne label="Ability" options={ABILITY_OPTIONS} {...field('ability')} />
      <Stepper {...POINTS} {...field('points')} />
      <Checkbox
        label="It is drained, and does not heal"
        checked={command.drain ?? false}
        onChange={(on) => change({ drain: on || undefined, level: undefined })}
      />
      {command.drain && (
        <OptionalStepper
          label="Level of what drained it"
          hint="Greater Improved Cure rolls against 10 + this."
          placeholder={0}
          min={0}
          max={50}
          {...field('level')}
        />
      )}
    </CommandForm>
  );
}

export const RestoreForm = ({ field }: Draft<'RestoreAbility'>) => (
  <CommandForm>
    <PickOne label="Ability" options={ABILITY_OPTIONS} {...field('ability')} />
    <Stepper {...POINTS} {...field('points')} />
  </CommandForm>
);
