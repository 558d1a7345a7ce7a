import { titled } from '../../../../shared/english.ts';
import {
  atRest,
  bonusOn,
  findPower,
  isBarred,
  knownPower,
  missingPrerequisite,
  powerName,
  powerRanksOf,
  POWERS,
  ranksIn,
} from '../../../../shared/game/client.ts';
import { bind, Fieldset, namedOptions, OptionalStepper, PickMany } from '../../../ui/fields/index.ts';
import { Badge, Disclosure } from '../../../ui/index.ts';
import type { SheetFieldsProps } from './BasicFields.tsx';

export function PowerFields(props: SheetFieldsProps) {
  const { sheet, homemade, change } = props;
  const { field } = bind(sheet, change);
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
          options={namedOptions([
            ...POWERS.filter(({ id }) => !isBarred(sheet, id) || knownPower(sheet, id)),
            ...homemade,
            ...strangers,
          ])}
          values={powers.map(({ power }) => power)}
          onChange={(ids) => change({ powers: ids.map((power) => knownPower(sheet, power) ?? { power }) })}
        />
      </Disclosure>
      {powers.length > 0 && <KnownPowers {...props} />}
      <div className="columns">
        <OptionalStepper
          label="Power ranks"
          hint="Blank follows the levels."
          min={0}
          max={100}
          placeholder={powerRanksOf(sheet)}
          {...field('powerRanks')}
        />
        <OptionalStepper
          label="Concentration"
          hint="Ranks. Blank follows the skill."
          min={0}
          max={100}
          placeholder={sheet.skills?.concentration ?? 0}
          {...field('concentrationRanks')}
        />
        <OptionalStepper
          label="Resilient"
          hint="Blank follows the feat."
          min={0}
          max={5}
          placeholder={bonusOn(atRest(sheet), 'resilience')}
          {...field('resilienceBonus')}
        />
      </div>
    </>
  );
}

function KnownPowers({ sheet, homemade, change }: SheetFieldsProps) {
  const { powers = [] } = sheet;
  const setBonus = (power: string, bonusRanks?: number) =>
    change({
      powers: powers.map((each) =>
        each.power !== power ? each : bonusRanks === undefined ? { power } : { power, bonusRanks },
      ),
    });

  return (
    <Fieldset label="Powers, and bonus ranks in each" hint="A blank one follows the philosophy and feats.">
      <ul>
        {powers.map(({ power: id, bonusRanks }) => {
          const power = findPower(homemade, id);
          const name = powerName(homemade, id);
          const missing = power && missingPrerequisite(homemade, sheet, power);
          return (
            <li key={id} className="sheet-row">
              <div>
                <strong className="story">{name}</strong>
                <p className="hint">{power?.text ?? 'This table has no such power.'}</p>
                {missing && (
                  <Badge tone="gold" icon="warning">
                    Needs {missing}
                  </Badge>
                )}
              </div>
              <OptionalStepper
                placeholder={ranksIn(atRest(sheet), id) - powerRanksOf(sheet)}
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
