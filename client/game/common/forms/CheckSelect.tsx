import { signed } from '../../../../shared/english.ts';
import {
  ABILITIES,
  bonusPartsOf,
  checkName,
  isTrained,
  mayTry,
  SAVES,
  skillOf,
  sum,
  type Check,
  type Roller,
} from '../../../../shared/game/client.ts';
import { skillChoices } from '../../../table/index.ts';
import { Field, type Bound } from '../../../ui/fields/index.ts';

interface CheckSelectProps extends Bound<Check> {
  label: string;
  /** Whose bonuses to show. With several, it shows none, and offers the specialties of them all. */
  rollers: readonly Roller[];
  saves?: boolean;
  abilities?: boolean;
  /** Options to offer first, by their values. */
  more?: Record<string, string>;
}

export function CheckSelect({
  label,
  rollers,
  saves,
  abilities,
  more = {},
  value,
  onChange,
}: CheckSelectProps) {
  const [only] = rollers.length === 1 ? rollers : [];
  const skills = skillChoices(...rollers.map(({ sheet }) => sheet));
  const isKnown = (skill: Check) => only !== undefined && isTrained(only, skill);
  const groups: Record<string, readonly Check[]> = {
    Saves: saves ? SAVES : [],
    'Trained skills': skills.filter(isKnown),
    [only ? 'Other skills' : 'Skills']: [...new Set([...skills, ...(skillOf(value) ? [value] : [])])].filter(
      (skill) => !isKnown(skill),
    ),
    Abilities: abilities ? ABILITIES : [],
  };
  const bonusOf = (check: Check) =>
    only && (mayTry(only, check) ? signed(sum(bonusPartsOf(only, check))) : '(needs a rank)');
  return (
    <Field label={label}>
      {(control) => (
        <select
          className="input"
          {...control}
          value={value}
          onChange={({ target }) => onChange(target.value)}
        >
          {Object.entries(more).map(([id, words]) => (
            <option key={id} value={id}>
              {words}
            </option>
          ))}
          {Object.entries(groups).map(
            ([title, checks]) =>
              checks.length > 0 && (
                <optgroup key={title} label={title}>
                  {checks.map((check) => (
                    <option key={check} value={check}>
                      {[checkName(check), bonusOf(check)].filter(Boolean).join(' ')}
                    </option>
                  ))}
                </optgroup>
              ),
          )}
        </select>
      )}
    </Field>
  );
}
