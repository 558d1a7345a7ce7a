import type { TableView } from '../../../shared/game/client.ts';
import type { CommandOf, Draft, Screens } from '../../table/index.ts';
import { Checkbox, NameField, optionsOf, PickOne } from '../../ui/fields/index.ts';
import { CommandForm } from '../common/forms/index.ts';
import { Encounters } from './Encounters.tsx';
import { describeMembers } from './members.ts';

function EncounterNameForm({ field }: Draft<'PrepareEncounter'>) {
  return (
    <CommandForm>
      <NameField label="Name" required {...field('name')} />
    </CommandForm>
  );
}

const SURPRISES = optionsOf({ none: 'No one', heroes: 'The heroes', foes: 'The foes' });

const encounterOf = ({ encounterId }: CommandOf<'BringOn'>, { encounters }: TableView) =>
  encounters.find(({ id }) => id === encounterId);

function BringOnForm({ state, command, change, flag }: Draft<'BringOn'>) {
  const { fight = false, surprised } = command;
  return (
    <CommandForm icon="people">
      <p className="story">{describeMembers(encounterOf(command, state)?.members ?? [])}</p>
      <Checkbox
        label={state.combat ? 'They join the fight' : 'Start a fight with the heroes'}
        checked={fight}
        onChange={(on) => change({ fight: on || undefined, surprised: undefined })}
      />
      {fight && (!state.combat || surprised) && (
        <PickOne
          label="Who is surprised"
          options={SURPRISES}
          value={surprised ?? 'none'}
          onChange={(who) => change({ surprised: who === 'none' ? undefined : who })}
        />
      )}
      <Checkbox
        label="Hidden"
        hint="The players see nothing of them until you reveal them."
        {...flag('hidden')}
      />
      <Checkbox label="Keep it for later" hint="You can bring on the same again." {...flag('keep')} />
    </CommandForm>
  );
}

export const screens: Screens = {
  commands: {
    PrepareEncounter: { label: 'Prepare the encounter', Form: EncounterNameForm },
    BringOn: {
      label: 'Bring them on',
      dialog: {
        title: (command, state) => `Bring on ${encounterOf(command, state)?.name ?? 'the encounter'}`,
        brief: true,
      },
      Form: BringOnForm,
    },
    DiscardEncounter: {
      label: 'Discard the encounter',
      danger: true,
      about: 'Undoing this in the story brings it back.',
    },
  },
  places: { desk: Encounters },
};
