import { idOf, listed } from '../../../shared/english.ts';
import { isWhole, knownPower } from '../../../shared/game/client.ts';
import type { Draft, Screens } from '../../table/index.ts';
import { Checkbox, namedOptions, Select, Stepper } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { traitsOf } from './casting.ts';
import { DefinePowerForm } from './DefinePowerForm.tsx';

function RemovePowerForm({ state, command: { power }, field }: Draft<'RemovePower'>) {
  const { homemade, characters } = state;
  const knowers = Object.values(characters)
    .filter(isWhole)
    .flatMap(({ name, sheet }) => (knownPower(sheet, power) ? name : []));
  return (
    <CommandForm>
      <Select
        label="Power"
        hint={`Known by ${listed(knowers) || 'no one'}.`}
        options={namedOptions(homemade)}
        {...field('power')}
      />
    </CommandForm>
  );
}

function AcceptForm({ character, command: { powers }, change }: Draft<'AcceptPowers'>) {
  return (
    <CommandForm>
      {character.offers.map(({ power }) => (
        <Checkbox
          key={power.id}
          label={power.name}
          hint={`${power.text} (${traitsOf(power).join(', ')})`}
          checked={powers.includes(power.id)}
          onChange={(on) =>
            change({ powers: on ? [...powers, power.id] : powers.filter((id) => id !== power.id) })
          }
        />
      ))}
    </CommandForm>
  );
}

function RanksForm({ field }: Draft<'SpendRanksOnResilience'>) {
  return (
    <CommandForm>
      <Stepper label="Ranks on Resilience" min={0} max={200} {...field('ranks')} />
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    SpendRanksOnResilience: { label: 'Set the usual split', who: 'one', Form: RanksForm },
    AbandonCasting: { label: 'Abandon the cast', who: 'one' },
    DefinePower: {
      label: 'Define the power',
      icon: 'spark',
      about: 'Any sheet can then take it. Players see it once a hero knows it.',
      first: () => ({ name: '', text: '' }),
      Form: DefinePowerForm,
      // With its id held, a mended name stays on the sheets that have taken the power since.
      amend: (command, { homemade }) => ({
        ...command,
        power: command.power ?? homemade.find(({ id }) => id === idOf(command.name))?.id,
      }),
      describe: ({ name }) => `Define ${name}`,
    },
    RemovePower: {
      label: 'Remove the power',
      danger: true,
      about:
        'It comes off every sheet, and ends wherever it is up. Undoing this in the story brings it back.',
      Form: RemovePowerForm,
    },
    AcceptPowers: {
      label: 'Accept the ticked powers',
      about: 'Each joins this table’s home-made powers, and goes on the sheet. The rest are declined.',
      who: 'one',
      Form: AcceptForm,
    },
  },
};
