import { capitalise } from '../../../../shared/english.ts';
import {
  atRest,
  bonusPartsOf,
  damageBasis,
  defenseParts,
  maxKiOf,
  partsOf,
  SAVES,
  SUGGESTED_CHARGE,
  sum,
  type Part,
  type Roller,
} from '../../../../shared/game/client.ts';
import { bind, Checkbox, Fieldset, given, OptionalStepper, Stepper } from '../../../ui/fields/index.ts';
import { MODIFIER } from '../forms/index.ts';
import type { SheetFieldsProps } from './BasicFields.tsx';

const TOTALS: Record<
  'attack' | 'damage' | 'maneuver' | 'initiative' | 'defense' | 'baseDefense' | 'dodge' | 'parry',
  [label: string, (character: Roller) => Part[]]
> = {
  attack: ['Attack', (character) => bonusPartsOf(character, 'attack')],
  damage: ['Damage', (character) => partsOf(character, damageBasis(character))],
  maneuver: ['Maneuver', (character) => bonusPartsOf(character, 'maneuver')],
  initiative: ['Initiative', (character) => bonusPartsOf(character, 'initiative')],
  defense: ['Defense', (character) => defenseParts(character, 'defense')],
  baseDefense: ['Base Defense', (character) => defenseParts(character, 'defense')],
  dodge: ['Dodge', (character) => defenseParts(character, 'dodge')],
  parry: ['Parry', (character) => defenseParts(character, 'parry')],
};

const HINT =
  'Leave these blank, and they follow roles, abilities, feats and gear. A typed one replaces all that. Defense stands for any of the three after it that is blank, and Damage is for an attack with no weapon.';
const MINION_HINT =
  'Leave these blank, and they come from the minions’ chart, by level. A minion has one Defense against everything, and Damage is for every weapon with no total of its own.';

export function FightingFields({ sheet, change }: SheetFieldsProps) {
  const ki = { ...sheet.ki, max: maxKiOf(sheet) };
  const { field: kiField } = bind(ki, (fields) => change({ ki: { ...ki, ...fields } }));
  return (
    <>
      <Fieldset label="Totals" hint={sheet.minion ? MINION_HINT : HINT}>
        <div className="columns">
          {(Object.keys(TOTALS) as (keyof typeof TOTALS)[]).map((field) => (
            <OptionalStepper
              key={field}
              label={TOTALS[field][0]}
              {...MODIFIER}
              placeholder={sum(TOTALS[field][1](atRest(sheet)))}
              value={sheet[field]}
              onChange={(total) => change({ [field]: total })}
            />
          ))}
          {SAVES.map((save) => (
            <OptionalStepper
              key={save}
              label={capitalise(save)}
              {...MODIFIER}
              placeholder={sum(bonusPartsOf(atRest(sheet), save))}
              value={sheet.saves?.[save]}
              onChange={(total) => change({ saves: given({ ...sheet.saves, [save]: total }) })}
            />
          ))}
        </div>
      </Fieldset>
      <Fieldset label="Ki">
        <Checkbox
          label="Has the Charge power"
          checked={ki.charge !== undefined}
          onChange={(has) => change({ ki: has ? { ...ki, charge: SUGGESTED_CHARGE } : { max: ki.max } })}
        />
        <div className="columns">
          <Stepper label="Ki pool" min={0} max={100_000} step={10} {...kiField('max')} />
          {ki.charge !== undefined && (
            <Stepper
              label="Ki from a Charge"
              min={0}
              max={100_000}
              step={5}
              {...kiField('charge')}
              value={ki.charge}
            />
          )}
        </div>
      </Fieldset>
    </>
  );
}
