import {
  checkTags,
  chosenSwitches,
  featName,
  switchesFor,
  type Check,
  type Roller,
  type Switch,
} from '../../../../shared/game/client.ts';
import { ifAny, PickMany, type Bound } from '../../../ui/fields/index.ts';

interface SwitchesProps extends Bound<string[] | undefined> {
  label?: string;
  offered: readonly Switch[];
}

/** The circumstances that a roll can claim. One that is on always shows, so that it can be taken off. */
export function Switches({ label = 'Circumstances', offered, value = [], onChange }: SwitchesProps) {
  const stale = value.filter((id) => !offered.some((each) => each.id === id));
  const options = [...offered, ...stale.map((id) => ({ id, label: featName(id) }))];
  if (options.length === 0) return null;
  return (
    <PickMany
      label={label}
      options={options.map(({ id, label: words }) => ({ value: id, label: words }))}
      values={value}
      onChange={(next) => onChange(ifAny(next))}
    />
  );
}

/** Those of some switches that are still on offer once the roll has changed. */
export const keptSwitches = (character: Roller, tags: readonly string[], ids?: string[]) =>
  ifAny(chosenSwitches(character, tags, ids).map(({ id }) => id));

export const checkSwitches = (character: Roller, check: Check) =>
  switchesFor(character, checkTags(character, { check }));
