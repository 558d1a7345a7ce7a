import { capitalise } from '../../../../shared/english.ts';
import { DAMAGE_LEVELS, LEAK_KINDS, TRACKS, UNMARKED, type Marks } from '../../../../shared/game/client.ts';
import type { Draft } from '../../../table/index.ts';
import {
  Checkbox,
  Fieldset,
  namedOptions,
  OptionalSelect,
  optionsOf,
  PickOne,
  Stepper,
  wordOptions,
  type Bound,
} from '../../../ui/fields/index.ts';
import { CommandForm } from '../../common/forms/index.ts';
import { DamageTrack } from '../../common/tracks.tsx';
import { captainsFor, isShip } from '../fleet/fleet.ts';
import { CompassField } from './CompassField.tsx';

export function CaptainForm({ state, character, command, change }: Draft<'SetCaptain'>) {
  return (
    <CommandForm>
      <OptionalSelect
        label="Captain"
        none="No one"
        hint="The ship acts in their turn, for whoever plays them. They go aboard."
        options={isShip(character) ? namedOptions(captainsFor(state, character)) : []}
        value={command.captainId ?? undefined}
        onChange={(id) => change({ captainId: id ?? null })}
      />
    </CommandForm>
  );
}

export function WindForm({ command: { from }, change }: Draft<'SetWind'>) {
  return (
    <CommandForm>
      <CompassField label="It blows from" isSource value={from} onChange={(next) => change({ from: next })} />
      <Checkbox
        label="Leave the wind out"
        hint="Ships make their full speed on any heading."
        checked={from === null}
        onChange={(isOut) => change({ from: isOut ? null : 0 })}
      />
    </CommandForm>
  );
}

type Track = Pick<Marks, (typeof DAMAGE_LEVELS)[number]['lethal']>;

function TrackFields({ name, value, onChange }: Bound<Track> & { name: string }) {
  const [first, ...higher] = DAMAGE_LEVELS;
  return (
    <Fieldset label={name} hideLabel>
      <DamageTrack name={name} damage={{ ...UNMARKED, ...value }} />
      <Stepper
        label="Hurt"
        min={0}
        max={first.boxes}
        value={value.hurt}
        onChange={(hurt) => onChange({ ...value, hurt })}
      />
      <div>
        {higher.map(({ lethal }) => (
          <Checkbox
            key={lethal}
            label={capitalise(lethal)}
            checked={value[lethal] > 0}
            onChange={(on) => onChange({ ...value, [lethal]: Number(on) })}
          />
        ))}
      </div>
    </Fieldset>
  );
}

/** Shows everything as it stands, and puts into the command only what the GM touches. */
export function AdjustForm({ character: { ship, at }, command, change, flag }: Draft<'AdjustShip'>) {
  if (!ship) return <CommandForm />;
  return (
    <CommandForm>
      <div className="card-tracks">
        {TRACKS.map((track) => {
          const { hurt, wounded, disabled, dying } = { ...UNMARKED, ...(command[track] ?? ship[track]) };
          return (
            <TrackFields
              key={track}
              name={capitalise(track)}
              value={{ hurt, wounded, disabled, dying }}
              onChange={(marks) => change({ [track]: marks })}
            />
          );
        })}
      </div>
      <div className="columns">
        <Stepper
          label="Crew"
          min={0}
          max={ship.fullCrew ?? 0}
          value={command.crew ?? ship.crew ?? 0}
          onChange={(crew) => change({ crew })}
        />
        <OptionalSelect
          label="Leak"
          options={wordOptions(LEAK_KINDS)}
          value={(command.leak === undefined ? ship.leak : command.leak) ?? undefined}
          onChange={(leak) => change({ leak: leak ?? null })}
        />
      </div>
      <Checkbox
        label="Its crew has stopped fighting"
        checked={command.hasStruck ?? ship.hasStruck}
        onChange={(hasStruck) => change({ hasStruck })}
      />
      <Checkbox label="Load all the guns" {...flag('loaded')} />
      {at && (
        <CompassField
          label="Heading"
          value={command.heading ?? ship.heading}
          onChange={(heading) => change({ heading })}
        />
      )}
    </CommandForm>
  );
}

const WORK = { all: 'Repairs and crew', repairs: 'Only repairs', crew: 'Only crew' };

export function RefitForm({ command, change }: Draft<'RefitShip'>) {
  return (
    <CommandForm>
      <p className="story">It mends the hull, the rigging and the guns, and fills the crew.</p>
      <PickOne
        label="What is done"
        options={optionsOf(WORK)}
        value={command.only ?? 'all'}
        onChange={(work) => change({ only: work === 'all' ? undefined : work })}
      />
    </CommandForm>
  );
}
