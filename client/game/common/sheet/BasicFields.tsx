import { capitalise, titled } from '../../../../shared/english.ts';
import {
  ABILITIES,
  atRest,
  BACKGROUND_IDS,
  firstRoleOf,
  goodSaveOf,
  HERO_ROLES,
  KEY_ABILITIES,
  kindOf,
  mindOf,
  MINDS,
  MOST_LEVELS,
  PHILOSOPHIES,
  POWER_SAVES,
  ROLES,
  SIDES,
  sizeOf,
  SIZES,
  speedOf,
  type Power,
  type Sheet,
} from '../../../../shared/game/client.ts';
import { useSeat } from '../../../table/index.ts';
import {
  bind,
  Checkbox,
  Fieldset,
  given,
  NameField,
  OptionalSelect,
  OptionalStepper,
  optionsOf,
  Select,
  Stepper,
  wordOptions,
} from '../../../ui/fields/index.ts';
import { CheckSelect } from '../forms/index.ts';

export interface SheetFieldsProps {
  sheet: Sheet;
  /** The table's home-made powers, and any that a loaded file brings. */
  homemade: Power[];
  change: (fields: Partial<Sheet>) => void;
}

const KINDS = optionsOf({ hero: 'Hero', npc: 'NPC' });

export function BasicFields({ sheet, change }: SheetFieldsProps) {
  const { isGm } = useSeat();
  const { field, text, flag } = bind(sheet, change);
  const roles = HERO_ROLES.filter((role) => sheet.levels[role]);
  return (
    <>
      <Fieldset label="Levels">
        <div className="columns">
          {ROLES.map((role) => (
            <Stepper
              key={role}
              label={capitalise(role)}
              min={0}
              max={MOST_LEVELS}
              value={sheet.levels[role] ?? 0}
              onChange={(level) =>
                change({ levels: given({ ...sheet.levels, [role]: level || undefined }) ?? {} })
              }
            />
          ))}
        </div>
      </Fieldset>
      <AbilityFields sheet={sheet} change={change} />
      <div className="columns choices">
        <OptionalSelect label="Background" options={wordOptions(BACKGROUND_IDS)} {...field('background')} />
        {roles.length > 1 && (
          <Select
            label="First role"
            options={wordOptions(roles)}
            value={firstRoleOf(sheet) ?? 'adept'}
            onChange={(firstRole) => change({ firstRole })}
          />
        )}
        <GoodSaveField sheet={sheet} change={change} />
        <CoreTraitField sheet={sheet} change={change} />
        <TemperFields sheet={sheet} change={change} />
        <Select
          label="Key ability"
          options={wordOptions(KEY_ABILITIES)}
          {...field('keyAbility')}
          value={sheet.keyAbility ?? 'wis'}
        />
        <OptionalSelect
          label="Philosophy"
          options={wordOptions(PHILOSOPHIES, titled)}
          {...field('philosophy')}
        />
        <Select label="Mind" options={wordOptions(MINDS)} {...field('mind')} value={mindOf(sheet)} />
        <Select
          label="Size"
          options={wordOptions(SIZES)}
          {...field('size')}
          value={sizeOf(sheet) ?? 'medium'}
        />
        <OptionalStepper
          label="Speed in feet"
          min={0}
          max={1000}
          step={5}
          placeholder={speedOf(atRest({ ...sheet, speed: undefined }))}
          {...field('speed')}
        />
        {isGm && kindOf(sheet) === 'npc' && (
          <Select label="Side" options={wordOptions(SIDES)} {...field('side')} value={sheet.side ?? 'foe'} />
        )}
        {isGm && (
          <Select label="Kind" options={KINDS} value={kindOf(sheet)} onChange={(kind) => change({ kind })} />
        )}
      </div>
      {isGm && (
        <Checkbox label="Minion" hint="Goes down at the first failed Toughness save." {...flag('minion')} />
      )}
      {isGm && sheet.minion && (
        <NameField label="Group" hint="Minions of one group share a turn." {...text('group')} />
      )}
    </>
  );
}

export type Editing = Pick<SheetFieldsProps, 'sheet' | 'change'>;

export function AbilityFields({ sheet, change }: Editing) {
  return (
    <Fieldset label="Abilities" hint="Each is a modifier, and 0 is average.">
      <div className="columns">
        {ABILITIES.map((ability) => (
          <Stepper
            key={ability}
            label={capitalise(ability)}
            min={-50}
            max={50}
            value={sheet.abilities?.[ability] ?? 0}
            onChange={(score) =>
              change({ abilities: given({ ...sheet.abilities, [ability]: score || undefined }) })
            }
          />
        ))}
      </div>
    </Fieldset>
  );
}

/** H3, E1: only experts, generalists and minions choose. */
export function GoodSaveField({ sheet, change }: Editing) {
  if (!sheet.minion && !sheet.levels.expert && !sheet.levels.generalist) return null;
  return (
    <Select
      label="Good save"
      options={wordOptions(POWER_SAVES)}
      value={sheet.minion ? (sheet.goodSave ?? 'fortitude') : goodSaveOf(sheet, 'expert')}
      onChange={(goodSave) => change({ goodSave })}
    />
  );
}

/** V2: the one kind of roll that a generalist's Conviction makes a 20. */
export function CoreTraitField({ sheet, change }: Editing) {
  if (firstRoleOf(sheet) !== 'generalist') return null;
  return (
    <CheckSelect
      label="Conviction buys a 20 on"
      rollers={[atRest(sheet)]}
      saves
      abilities
      more={{ '': 'Choose at first use', power: 'A power check' }}
      {...bind(sheet, change).text('coreTrait')}
    />
  );
}

export function TemperFields({ sheet, change }: Editing) {
  const { text } = bind(sheet, change);
  return (['virtue', 'vice'] as const).map((name) => (
    <NameField key={name} label={capitalise(name)} {...text(name)} />
  ));
}
