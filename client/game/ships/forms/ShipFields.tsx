import { capitalise, signed } from '../../../../shared/english.ts';
import { GUN_TYPES, GUNS, qualityName, type Sheet, type Ship } from '../../../../shared/game/client.ts';
import {
  bind,
  Checkbox,
  Fieldset,
  given,
  ifAny,
  optionsOf,
  PickOne,
  Select,
  Stepper,
  wordOptions,
  type Bound,
} from '../../../ui/fields/index.ts';

const OWNERS = { party: 'The party’s', foe: 'A foe’s', ally: 'An ally’s', neutral: 'Neutral' };

const QUALITIES = [-2, -1, 0, 1, 2].map((quality) => ({
  value: String(quality),
  label: `${capitalise(qualityName(quality))} (${signed(quality)})`,
}));

const SIZES = ['large', 'huge', 'gargantuan', 'colossal'] as const;
const MOUNTS = { broadside: 'Guns on each side', fore: 'Guns fore', aft: 'Guns aft' };
const EXPERT_GUNNER = 'expert-gunner';

/** The party's ship is a hero's in kind: everyone sees its numbers, and it stays from scene to scene. */
export function OwnerField({ value: sheet, onChange, isNpc }: Bound<Sheet> & { isNpc?: boolean }) {
  const owner = sheet.kind === 'npc' ? (sheet.side ?? 'foe') : 'party';
  return (
    <PickOne
      label="Whose"
      hint={owner === 'party' && 'Everyone sees its numbers, and it stays from scene to scene.'}
      options={optionsOf(OWNERS).filter(({ value }) => !isNpc || value !== 'party')}
      value={owner}
      onChange={(next) =>
        onChange(
          next === 'party'
            ? { ...sheet, kind: 'hero', side: undefined }
            : { ...sheet, kind: 'npc', side: next },
        )
      }
    />
  );
}

export function QualityField({ value: ship, onChange }: Bound<Ship>) {
  return (
    <Select
      label="Crew’s quality"
      options={QUALITIES}
      value={String(ship.quality)}
      onChange={(quality) => onChange({ ...ship, quality: Number(quality) })}
    />
  );
}

function GunFields({ value: ship, onChange }: Bound<Ship>) {
  return (
    <Fieldset label="Guns" hideLabel>
      {optionsOf(MOUNTS).map(({ value: mount, label }) => {
        const battery = ship.guns?.[mount] ?? { count: 0, type: 'small' as const };
        const { field } = bind(battery, (fields) => {
          const next = { ...battery, ...fields };
          onChange({ ...ship, guns: given({ ...ship.guns, [mount]: next.count > 0 ? next : undefined }) });
        });
        return (
          <div key={mount} className="columns">
            <Stepper label={label} min={0} max={100} {...field('count')} />
            {battery.count > 0 && (
              <Select
                label="Of type"
                aria-label={`${label}, of type`}
                options={wordOptions(GUN_TYPES, (type) => capitalise(GUNS[type].name))}
                {...field('type')}
              />
            )}
          </div>
        );
      })}
    </Fieldset>
  );
}

/** Y1: all its numbers but its crew's quality. */
export function NumberFields({ value: sheet, onChange }: Bound<Sheet>) {
  const { ship, feats = [] } = sheet;
  if (!ship) return null;
  const setShip = (next: Ship) => onChange({ ...sheet, ship: next });
  const { field, flag } = bind(ship, (fields) => setShip({ ...ship, ...fields }));
  const otherFeats = feats.filter((feat) => feat !== EXPERT_GUNNER);
  return (
    <>
      <div className="columns">
        <Stepper label="Speed, in feet" min={0} max={1000} step={5} {...field('speed')} />
        <Stepper label="Toughness" min={0} max={50} {...field('toughness')} />
        <Stepper label="Maneuver" min={0} max={16} {...field('maneuver')} />
        <Stepper label="Full crew" min={1} max={2000} {...field('crew')} />
        <Select
          label="Size"
          options={wordOptions([...new Set([sheet.size ?? 'medium', ...SIZES])])}
          value={sheet.size ?? 'medium'}
          onChange={(size) => onChange({ ...sheet, size })}
        />
      </div>
      <GunFields value={ship} onChange={setShip} />
      <Checkbox label="Rowed" hint="It has no rigging, and the wind is nothing to it." {...flag('oared')} />
      <Checkbox
        label="Expert Gunner"
        hint="Its guns reload two rounds sooner."
        checked={otherFeats.length < feats.length}
        onChange={(on) =>
          onChange({ ...sheet, feats: ifAny(on ? [...otherFeats, EXPERT_GUNNER] : otherFeats) })
        }
      />
    </>
  );
}
