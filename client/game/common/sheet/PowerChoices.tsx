import {
  knownPower,
  mayLearn,
  missingPrerequisite,
  philosophyOf,
  POWERS,
} from '../../../../shared/game/client.ts';
import { Checkbox, ifAny } from '../../../ui/fields/index.ts';
import type { Editing } from './BasicFields.tsx';

/** The powers that a hero may learn, each in place of a feat. */
export function PowerChoices({ sheet, change }: Editing) {
  const { powers = [] } = sheet;
  const canonical = philosophyOf(sheet)?.canonical ?? [];
  const offered = POWERS.filter(({ id }) => mayLearn(sheet, id) || knownPower(sheet, id)).sort(
    (one, other) => Number(canonical.includes(other.id)) - Number(canonical.includes(one.id)),
  );
  const toggle = (power: string, on: boolean) =>
    change({ powers: ifAny(on ? [...powers, { power }] : powers.filter((each) => each.power !== power)) });
  if (offered.length === 0) return <p className="hint">Only adepts and generalists learn powers.</p>;
  return (
    <div role="group" aria-label="Powers on offer">
      {offered.map((power) => {
        const missing = missingPrerequisite([], sheet, power);
        const hint = [
          power.text,
          canonical.includes(power.id) && '+1 rank from your philosophy.',
          missing && `Needs ${missing}.`,
        ]
          .filter(Boolean)
          .join(' ');
        return (
          <Checkbox
            key={power.id}
            label={power.name}
            hint={hint}
            checked={knownPower(sheet, power.id) !== undefined}
            onChange={(on) => toggle(power.id, on)}
          />
        );
      })}
    </div>
  );
}
