import { titled } from '../../shared/english.ts';
import { findPower, missingPrerequisite, powerName } from '../../shared/game/core/catalog.ts';
import { knownPower, powerRanksOf } from '../../shared/game/core/numbers.ts';
import { POWERS } from '../../shared/game/core/power-list.ts';
import { powerIdOf } from '../../shared/game/core/power.ts';
import { ADEPT_FEATS } from '../../shared/game/core/traits.ts';
import { namedOptions, wordOptions } from '../forms/options.ts';
import { AddField } from '../ui/AddField.tsx';
import { PickMany } from '../ui/Chips.tsx';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Fieldset } from '../ui/fields.tsx';
import { Badge } from '../ui/Notice.tsx';
import { OptionalStepper, Stepper } from '../ui/Stepper.tsx';
import type { SheetFieldsProps } from './BasicFields.tsx';

export function PowerFields(props: SheetFieldsProps) {
  const { sheet, homemade, change } = props;
  const { powers = [] } = sheet;
  // A loaded file may name a power that this table lacks. It gets a chip, so that it can be taken off.
  const strangers = powers
    .filter(({ power }) => !findPower(homemade, power))
    .map(({ power }) => ({ id: power, name: titled(power) }));

  return (
    <>
      <Disclosure summary="Choose powers" startOpen={powers.length === 0}>
        <PickMany
          label="Known powers"
          hideLabel
          options={namedOptions([...POWERS, ...homemade, ...strangers])}
          values={powers.map(({ power }) => power)}
          onChange={(ids) => change({ powers: ids.map((power) => knownPower(sheet, power) ?? { power }) })}
        />
      </Disclosure>
      {powers.length > 0 && <KnownPowers {...props} />}
      <Feats {...props} />
      <div className="columns">
        <OptionalStepper
          label="Power ranks"
          hint="Blank follows the levels."
          min={0}
          max={100}
          placeholder={powerRanksOf(sheet)}
          value={sheet.powerRanks}
          onChange={(powerRanks) => change({ powerRanks })}
        />
        <Stepper
          label="Concentration"
          hint="Skill ranks."
          min={0}
          max={100}
          value={sheet.concentrationRanks ?? 0}
          onChange={(ranks) => change({ concentrationRanks: ranks || undefined })}
        />
        <Stepper
          label="Resilient"
          hint="Adds to Resilience."
          min={0}
          max={5}
          value={sheet.resilienceBonus ?? 0}
          onChange={(bonus) => change({ resilienceBonus: bonus || undefined })}
        />
      </div>
    </>
  );
}

function KnownPowers({ sheet, homemade, change }: SheetFieldsProps) {
  const { powers = [] } = sheet;
  const setBonus = (power: string, bonusRanks: number) =>
    change({
      powers: powers.map((each) =>
        each.power !== power ? each : bonusRanks ? { power, bonusRanks } : { power },
      ),
    });

  return (
    <Fieldset label="Powers, and bonus ranks in each">
      <ul>
        {powers.map(({ power: id, bonusRanks = 0 }) => {
          const power = findPower(homemade, id);
          const name = powerName(homemade, id);
          const missing = power && missingPrerequisite(homemade, sheet, power);
          return (
            <li key={id} className="known-power">
              <div>
                <strong className="story">{name}</strong>
                <p className="hint">{power?.text ?? 'This table has no such power.'}</p>
                {missing && (
                  <Badge tone="gold" icon="warning">
                    Needs {missing}
                  </Badge>
                )}
              </div>
              <Stepper
                label={`Bonus ranks in ${name}`}
                hideLabel
                min={-50}
                max={50}
                value={bonusRanks}
                onChange={(ranks) => setBonus(id, ranks)}
              />
            </li>
          );
        })}
      </ul>
    </Fieldset>
  );
}

function Feats({ sheet: { feats = [] }, change }: SheetFieldsProps) {
  function add(typed: string) {
    const feat = ADEPT_FEATS.find((each) => each === powerIdOf(typed)) ?? typed;
    if (!feats.includes(feat)) change({ feats: [...feats, feat] });
  }
  return (
    <div className="stack">
      <PickMany
        label="Feats"
        options={wordOptions([...new Set([...ADEPT_FEATS, ...feats])], titled)}
        values={feats}
        onChange={(next) => change({ feats: next })}
      />
      <AddField label="Another feat, for the GM to apply" verb="Add feat" onAdd={add} />
    </div>
  );
}
