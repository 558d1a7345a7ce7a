import { capitalise } from '../../shared/english.ts';
import {
  attackOf,
  damageOf,
  defenseOf,
  initiativeOf,
  maxKiOf,
  saveOf,
} from '../../shared/game/core/numbers.ts';
import { SAVES, SUGGESTED_CHARGE } from '../../shared/game/core/terms.ts';
import { given } from '../forms/options.ts';
import { Checkbox, Fieldset } from '../ui/fields.tsx';
import { OptionalStepper, Stepper } from '../ui/Stepper.tsx';
import type { SheetFieldsProps } from './BasicFields.tsx';

const TOTALS = [
  ['attack', attackOf],
  ['defense', defenseOf],
  ['damage', damageOf],
  ['initiative', initiativeOf],
] as const;

export function FightingFields({ sheet, change }: SheetFieldsProps) {
  const ki = { ...sheet.ki, max: maxKiOf(sheet) };
  return (
    <>
      <Fieldset label="Totals" hint="A blank one follows its ability.">
        <div className="columns">
          {TOTALS.map(([field, totalOf]) => (
            <OptionalStepper
              key={field}
              label={capitalise(field)}
              min={-100}
              max={100}
              placeholder={totalOf(sheet)}
              value={sheet[field]}
              onChange={(total) => change({ [field]: total })}
            />
          ))}
          {SAVES.map((save) => (
            <OptionalStepper
              key={save}
              label={capitalise(save)}
              min={-100}
              max={100}
              placeholder={saveOf(sheet, save)}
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
          <Stepper
            label="Ki pool"
            min={0}
            max={100_000}
            step={10}
            value={ki.max}
            onChange={(max) => change({ ki: { ...ki, max } })}
          />
          {ki.charge !== undefined && (
            <Stepper
              label="Ki from a Charge"
              min={0}
              max={100_000}
              step={5}
              value={ki.charge}
              onChange={(charge) => change({ ki: { ...ki, charge } })}
            />
          )}
        </div>
      </Fieldset>
    </>
  );
}
