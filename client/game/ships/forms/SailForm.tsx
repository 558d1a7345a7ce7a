import { useState } from 'react';
import { between, MAP_LIMITS } from '../../../../shared/game/client.ts';
import { bearingTo, COMPASS } from '../../../../shared/game/topics/ships/bearings.ts';
import { capitalise } from '../../../../shared/english.ts';
import type { Draft } from '../../../table/index.ts';
import { OptionalSelect, Stepper } from '../../../ui/fields/index.ts';
import { Notice } from '../../../ui/index.ts';
import { CommandForm } from '../../common/forms/index.ts';
import { isShip } from '../fleet/fleet.ts';
import { describeHeading } from '../map/Course.tsx';
import { coursesOf, pointOnMap } from '../map/seaRoom.ts';
import { CompassField } from './CompassField.tsx';

const LAST_TURNS = COMPASS.map((words, heading) => ({ value: String(heading), label: capitalise(words) }));

/** What a drag does, as a heading and a distance, and with a last turn that a drag cannot make. */
export function SailForm({ state, command, change }: Draft<'Sail'>) {
  const { map } = state;
  const vessel = state.characters[command.characterId];
  const at = vessel?.at;
  const [leg, setLeg] = useState(() =>
    at && command.to
      ? {
          heading: bearingTo(at, command.to),
          feet: Math.round(between(at, command.to)),
          last: command.heading,
        }
      : { heading: command.heading ?? 0, feet: 0, last: undefined },
  );
  if (!map || !at || !isShip(vessel))
    return (
      <CommandForm>
        <Notice>It is not on a map.</Notice>
      </CommandForm>
    );

  const courses = coursesOf(state, vessel);
  const mostOn = (heading: number) => courses?.find((each) => each.heading === heading)?.feet;
  const most = mostOn(leg.heading);

  const steer = (fields: Partial<typeof leg>) => {
    const { heading, feet, last } = { ...leg, ...fields };
    setLeg({ heading, feet, last });
    change(feet > 0 ? { to: pointOnMap(map, at, heading, feet), heading: last } : { to: undefined, heading });
  };

  return (
    <CommandForm summary={capitalise(describeHeading(state, vessel, leg.heading))}>
      <CompassField
        label="Heading"
        among={courses?.map(({ heading }) => heading)}
        value={leg.heading}
        onChange={(heading) => steer({ heading, feet: Math.floor(mostOn(heading) ?? leg.feet) })}
      />
      <div className="columns">
        <Stepper
          label="Feet"
          hint={most !== undefined && `It can make ${Math.floor(most)}.`}
          min={0}
          max={MAP_LIMITS.side}
          step={5}
          value={leg.feet}
          onChange={(feet) => steer({ feet })}
        />
        {leg.feet > 0 && (
          <OptionalSelect
            label="Then turn to"
            none="No turn"
            options={LAST_TURNS}
            value={leg.last?.toString()}
            onChange={(last) => steer({ last: last === undefined ? undefined : Number(last) })}
          />
        )}
      </div>
    </CommandForm>
  );
}
