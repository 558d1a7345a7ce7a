import { asTargets, idsOf } from '../../../shared/engine/client.ts';
import { capitalise } from '../../../shared/english.ts';
import {
  BANDS,
  CRASH_DAMAGE,
  OBSTACLE_UNDER,
  OBSTACLES,
  TERRAINS,
  type CharacterView,
} from '../../../shared/game/client.ts';
import { SpeedField } from './SpeedField.tsx';
import { wordOptions } from '../../ui/fields/options.ts';
import { Button } from '../../ui/Button.tsx';
import { PickOne } from '../../ui/fields/Chips.tsx';
import { Checkbox } from '../../ui/fields/fields.tsx';
import type { FieldsProps } from '../../app/desk/props.ts';
import { Who } from '../common/forms/Who.tsx';

const RANGES = wordOptions(BANDS, capitalise);

type Ground = Omit<FieldsProps<'ChangeTerrain'>['command'], 'type'>;

export function GroundFields({
  command: { terrain, obstacles = 'wood', mounted = false },
  change,
}: {
  command: Ground;
  change: (fields: Partial<Ground>) => void;
}) {
  return (
    <>
      <PickOne
        label="Terrain"
        hint={`${OBSTACLE_UNDER[terrain] - 1} in 20 turns meet an obstacle.`}
        options={wordOptions(TERRAINS)}
        value={terrain}
        onChange={(next) => change({ terrain: next })}
      />
      <PickOne
        label="Obstacles"
        hint={`A crash is +${CRASH_DAMAGE[obstacles]} damage.`}
        options={wordOptions(OBSTACLES)}
        value={obstacles}
        onChange={(next) => change({ obstacles: next })}
      />
      <Checkbox
        label="Mounted"
        hint="Ride avoids obstacles, and a crash is lethal."
        checked={mounted}
        onChange={(on) => change({ mounted: on || undefined })}
      />
    </>
  );
}

export function StartChaseFields({ command, change }: FieldsProps<'StartChase'>) {
  const [quarry, pursuers] = [idsOf(command.targets), command.characterIds];
  const setSides = (fleeing: string[], characterIds: string[]) =>
    change({ targets: asTargets(fleeing), characterIds });
  const without = (ids: string[], others: string[]) => ids.filter((id) => !others.includes(id));
  const side = { required: true, among: ({ conscious }: CharacterView) => conscious, shortcuts: {} };
  return (
    <>
      <Who
        {...side}
        label="Who flees"
        ids={quarry}
        onChange={(ids) => setSides(ids, without(pursuers, ids))}
      />
      <Who
        {...side}
        label="Who pursues"
        ids={pursuers}
        onChange={(ids) => setSides(without(quarry, ids), ids)}
      />
      <div className="row">
        <Button small icon="repeat" onClick={() => setSides(pursuers, quarry)}>
          Swap sides
        </Button>
      </div>
      <PickOne label="Range" options={RANGES} value={command.range} onChange={(range) => change({ range })} />
      <GroundFields command={command} change={change} />
    </>
  );
}

export function PlaceFields({ command, change }: FieldsProps<'PlaceInChase'>) {
  return (
    <>
      <PickOne
        label="Range"
        hint="From whoever is in front."
        options={RANGES}
        value={command.range}
        onChange={(range) => change({ range })}
      />
      <Checkbox
        label="Among those who flee"
        checked={command.quarry ?? false}
        onChange={(on) => change({ quarry: on || undefined })}
      />
    </>
  );
}

export function SprintFields({ command, change }: FieldsProps<'Sprint'>) {
  return <SpeedField value={command.switches} onChange={(switches) => change({ switches })} />;
}
