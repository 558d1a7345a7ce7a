import { capitalise } from '../../../../shared/english.ts';
import { TRACKS } from '../../../../shared/game/client.ts';
import { useSeat, type Draft } from '../../../table/index.ts';
import { Checkbox, OptionalStepper, PickOne, wordOptions } from '../../../ui/fields/index.ts';
import { Disclosure } from '../../../ui/index.ts';
import { CommandForm, Odds, TargetField } from '../../common/forms/index.ts';
import { isMeasured } from '../../common/targets.ts';
import { gunOptions, volleyAt } from '../fleet/aiming.ts';
import { ARC_NAMES, batteriesOf, describeLoading } from '../fleet/armament.ts';
import { isShip } from '../fleet/fleet.ts';

export function FireForm({ state, command, change, field, flag, rolls, preview }: Draft<'FireGuns'>) {
  const { isGm } = useSeat();
  const { characterId, targetId, arc, aim = 'hull', distance, raking } = command;
  const vessel = state.characters[characterId];
  if (!isShip(vessel)) return <CommandForm />;
  const isAtShip = isShip(state.characters[targetId]);
  const batteries = batteriesOf(vessel.ship);
  const increment = batteries.find((each) => each.arc === arc)?.increment;
  const settled = preview.result?.ship;

  const bearing = (
    <>
      <PickOne
        label="Guns"
        options={batteries.map((each) => ({
          value: each.arc,
          label: capitalise(each.arc),
          detail: describeLoading(each).toLowerCase(),
        }))}
        value={arc}
        onChange={(next) => change({ arc: next })}
      />
      <OptionalStepper
        label="Distance in feet"
        hint={increment && `Each full ${increment} ft is -2.`}
        placeholder={settled?.distance ?? 'close'}
        min={0}
        max={100_000}
        step={increment}
        {...field('distance')}
      />
      {isAtShip && <Checkbox label="Raking" hint="From dead ahead or astern of it." {...flag('raking')} />}
    </>
  );

  const isNamed = [arc, distance, raking].some((each) => each !== undefined);
  const summary =
    settled?.arc &&
    [
      capitalise(ARC_NAMES[settled.arc]),
      settled.distance !== undefined && `${settled.distance} ft`,
      settled.raking && 'raking',
    ]
      .filter(Boolean)
      .join(' · ');
  return (
    <CommandForm icon="die" summary={summary}>
      <TargetField
        options={gunOptions(state, characterId)}
        value={targetId}
        onChange={(id) => change({ ...volleyAt(state, vessel, id, arc), aim: undefined, raking: undefined })}
      />
      {isAtShip && (
        <PickOne
          label="Aim at"
          options={wordOptions(TRACKS)}
          value={aim}
          onChange={(next) => change({ aim: next === 'hull' ? undefined : next })}
        />
      )}
      {isMeasured(state, vessel, [targetId])
        ? isGm && (
            <Disclosure summary="Another range than the map’s" startOpen={isNamed}>
              {bearing}
            </Disclosure>
          )
        : bearing}
      <Odds rolls={rolls} />
    </CommandForm>
  );
}
