import {
  asTargets,
  carriedGear,
  GRENADE_RULES,
  GRENADES,
  idsOf,
  listedGear,
} from '../../../shared/game/client.ts';
import type { Draft } from '../../table/index.ts';
import { ifAny, namedOptions, PickOne } from '../../ui/fields/index.ts';
import { AreaField, CommandForm, Odds } from '../common/forms/index.ts';
import { Who } from '../common/forms/Who.tsx';

/** Q2: where a grenade falls, or on whom. */
export function GrenadeForm({
  state,
  character,
  command,
  change,
  field,
  rolls,
  amending,
}: Draft<'ThrowGrenade'>) {
  const grenade = listedGear(command.grenade);
  const rules = GRENADE_RULES[grenade?.id ?? ''];
  const carried = GRENADES.filter((each) => each === grenade || carriedGear(character.sheet).has(each));
  const ids = idsOf(command.targets ?? []);
  const name = (chosen: string[]) => ({ targets: ifAny(asTargets(chosen)) });
  return (
    <CommandForm summary="Takes a standard action">
      {amending && <PickOne label="Grenade" options={namedOptions(carried)} {...field('grenade')} />}
      {grenade && rules && (
        <p className="story">
          <b>{grenade.name}.</b> {grenade.text} Thrown up to {rules.range} ft.
        </p>
      )}
      <AreaField
        state={state}
        radius={rules?.radius}
        userId={character.id}
        isAimed={amending}
        value={{ at: command.at, except: command.except, ids }}
        onChange={({ ids: added, ...area }) => change({ ...area, ...name(added) })}
      >
        <Who
          label="Who is caught"
          required
          among={({ dead }) => !dead}
          shortcuts={{}}
          ids={ids}
          onChange={(chosen) => change(name(chosen))}
        />
      </AreaField>
      <Odds rolls={rolls} />
    </CommandForm>
  );
}
