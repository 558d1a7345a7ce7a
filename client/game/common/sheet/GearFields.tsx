import { signed } from '../../../../shared/english.ts';
import {
  ARMOUR_IDS,
  ARMOURS,
  atRest,
  attackBasis,
  attackParts,
  carriedGear,
  checkName,
  damageBasis,
  damageParts,
  featTraitsOf,
  hasTrait,
  isTrainedIn,
  kindOf,
  MOST_WEALTH,
  SHIELD_IDS,
  SHIELDS,
  skillsOf,
  strikeWith,
  sum,
  wealthOf,
  WEAPON_CLASSES,
  weaponFrom,
  WEAPONS,
  type CarriedWeapon,
  type Roller,
  type Weapon,
} from '../../../../shared/game/client.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import {
  AddField,
  bind,
  Checkbox,
  Fieldset,
  given,
  ifAny,
  NameField,
  OptionalSelect,
  OptionalStepper,
  Select,
  TextArea,
  withItemAt,
  withoutItemAt,
  wordOptions,
  type Bound,
} from '../../../ui/fields/index.ts';
import { Badge, Button, Disclosure, IconButton } from '../../../ui/index.ts';
import { describeWeapon } from '../arms.ts';
import type { Editing } from './BasicFields.tsx';
import { CraftFields, MastercraftField } from './CraftFields.tsx';
import { ItemFields } from './ItemFields.tsx';
import { describeCraft } from './summaries.ts';

const MADE_UP = 'made-up';

const NUMBERS = [
  ['damage', 'Weapon damage', -100, 100],
  ['bonus', 'To hit', -100, 100],
  ['threat', 'Threatens from', 2, 20],
  ['critical', 'Critical adds', 0, 100],
  ['range', 'Range in feet', 5, 10_000],
  ['attackTotal', 'Attack total', -100, 100],
  ['damageTotal', 'Damage total', -100, 100],
] as const;

const FLAGS = {
  ranged: 'Ranged only',
  noStrength: 'Adds no Str',
  nonLethal: 'Never lethal',
  natural: 'Part of the body',
} as const;

function WeaponFields({ character, value: carried, onChange }: { character: Roller } & Bound<CarriedWeapon>) {
  const weapon = weaponFrom(carried);
  const strike = strikeWith(weapon);
  const usual = {
    ...weapon,
    attackTotal: sum(attackParts(character, strike)),
    damageTotal: sum(damageParts(character, strike, damageBasis(character, weapon))),
  };
  const set = (fields: CarriedWeapon) => onChange(given({ ...carried, ...fields }) ?? {});
  const { field, text } = bind(carried, set);
  return (
    <Disclosure
      summary="Name, numbers and mastercraft"
      startOpen={carried.weapon === undefined && !carried.name}
    >
      <NameField
        label="Its name"
        required={carried.weapon === undefined}
        placeholder={weapon.name}
        {...text('name')}
      />
      <div className="columns">
        {NUMBERS.map(([name, label, min, max]) => (
          <OptionalStepper key={name} {...{ label, min, max }} placeholder={usual[name]} {...field(name)} />
        ))}
        <Select
          label="Class"
          options={wordOptions(WEAPON_CLASSES)}
          {...field('class')}
          value={weapon.class}
        />
      </div>
      <div>
        {(Object.keys(FLAGS) as (keyof typeof FLAGS)[]).map((flag) => (
          <Checkbox
            key={flag}
            label={FLAGS[flag]}
            checked={weapon[flag] ?? false}
            onChange={(on) => set({ [flag]: on })}
          />
        ))}
      </div>
      <CraftFields value={carried} onChange={set} />
    </Disclosure>
  );
}

function Weapons({ sheet, change }: Editing) {
  const { weapons = [] } = sheet;
  const character = atRest(sheet);
  // H4: a stated total has any lack of training in it already.
  const isKnown = (weapon: Weapon) =>
    attackBasis(character, weapon).isTyped === true || isTrainedIn(featTraitsOf(character), weapon);
  const options = [...WEAPONS]
    .sort((one, other) => Number(isKnown(other)) - Number(isKnown(one)) || one.name.localeCompare(other.name))
    .map((weapon) => ({
      value: weapon.id,
      label: `${weapon.name}: ${signed(weapon.damage)}${weapon.ranged ? ', ranged' : ''}${isKnown(weapon) ? '' : ', untrained'}`,
    }));
  const set = (next: CarriedWeapon[]) => change({ weapons: ifAny(next) });
  return (
    <Fieldset label="Weapons">
      {weapons.length > 0 && (
        <ul>
          {weapons.map((carried, index) => {
            const weapon = weaponFrom(carried);
            return (
              <li key={`${index} ${carried.weapon ?? ''}`} className="sheet-row with-button">
                <div>
                  <strong className="story">{weapon.name || 'A new weapon'}</strong>{' '}
                  {!isKnown(weapon) && (
                    <Badge tone="gold" icon="warning">
                      Untrained: -4
                    </Badge>
                  )}
                  <p className="hint">
                    {[describeWeapon(character, weapon), describeCraft(weapon), weapon.text]
                      .filter(Boolean)
                      .join('. ')}
                  </p>
                  <WeaponFields
                    character={character}
                    value={carried}
                    onChange={(next) => set(withItemAt(weapons, index, next))}
                  />
                </div>
                <IconButton
                  small
                  icon="close"
                  label={`Remove ${weapon.name || 'the new weapon'}`}
                  onClick={() => set(withoutItemAt(weapons, index))}
                />
              </li>
            );
          })}
        </ul>
      )}
      <Select
        label="Add a weapon"
        hideLabel
        value=""
        options={[
          { value: '', label: 'Add a weapon…' },
          ...options,
          { value: MADE_UP, label: 'One of my own' },
        ]}
        onChange={(id) => set([...weapons, id === MADE_UP ? {} : { weapon: id }])}
      />
    </Fieldset>
  );
}

export function GearFields({ sheet, change }: Editing) {
  const { gear = [], armour, shield } = sheet;
  const { field } = bind(sheet, change);
  const hint = (what: 'armour' | 'shield', gives: string, penalty: number) =>
    `${gives}, and ${penalty} on nimble skills${hasTrait(atRest(sheet), `trained:${what}`) ? '' : ', attacks and all Str and Dex checks'}.`;
  return (
    <>
      <Weapons sheet={sheet} change={change} />
      <div className="columns choices">
        <OptionalSelect
          label="Armour"
          hint={armour && hint('armour', `Toughness +${ARMOURS[armour].toughness}`, ARMOURS[armour].penalty)}
          options={wordOptions(ARMOUR_IDS)}
          {...field('armour')}
        />
        <OptionalSelect
          label="Shield"
          hint={
            shield &&
            hint(
              'shield',
              `Dodge +${SHIELDS[shield].dodge}, Parry +${SHIELDS[shield].parry}`,
              SHIELDS[shield].penalty,
            )
          }
          options={wordOptions(SHIELD_IDS)}
          {...field('shield')}
        />
        {armour && (
          <MastercraftField
            label="Mastercraft armour"
            hint="It adds to Defense."
            {...field('armourMastercraft')}
          />
        )}
        {shield && (
          <MastercraftField
            label="Mastercraft shield"
            hint="It adds to Dodge and Parry."
            {...field('shieldMastercraft')}
          />
        )}
        <OptionalStepper
          label="Wealth"
          min={0}
          max={MOST_WEALTH}
          placeholder={wealthOf(sheet)}
          {...field('wealth')}
        />
        <TradeField sheet={sheet} change={change} />
      </div>
      <Fieldset label="Other gear">
        {gear.length > 0 && (
          <div className="chips">
            {gear.map((item, index) => (
              <Button
                key={index}
                small
                icon="close"
                aria-label={`Remove ${item}`}
                onClick={() => change({ gear: ifAny(withoutItemAt(gear, index)) })}
              >
                {item}
              </Button>
            ))}
          </div>
        )}
        {[...carriedGear(sheet).keys()].map(({ id, name, text }) => (
          <p key={id} className="hint">
            <b>{name}.</b> {text}
          </p>
        ))}
        <AddField
          label="Something else they carry"
          placeholder="Rope, or 3 smoke grenades"
          verb="Add gear"
          onAdd={(item) => change({ gear: [...gear, item] })}
        />
      </Fieldset>
      <ItemFields sheet={sheet} change={change} />
      <TextArea
        label="Notes"
        limit={LIMITS.sheetNotesLength}
        rows={4}
        hint={
          kindOf(sheet) === 'hero'
            ? 'Everyone at the table can read a hero’s sheet.'
            : 'Only the GM can read an NPC’s sheet.'
        }
        value={sheet.notes ?? ''}
        onChange={(notes) => change({ notes: notes || undefined })}
      />
    </>
  );
}

/** H9: the skill that earns a hero Wealth at each level. */
export function TradeField({ sheet, change }: Editing) {
  const skills = [...new Set([...skillsOf(sheet), ...(sheet.trade ? [sheet.trade] : [])])];
  return (
    <OptionalSelect
      label="Trade"
      hint="It earns Wealth at each level."
      options={wordOptions(skills, checkName)}
      {...bind(sheet, change).field('trade')}
    />
  );
}
