import { listed, signed } from '../../../shared/english.ts';
import {
  conditionRules,
  hasFeat,
  ownEffects,
  type PlannedRoll,
  type PowerRules,
} from '../../../shared/game/client.ts';
import { namedOptions, PickOne } from '../../ui/fields/index.ts';
import { percent } from '../common/forms/index.ts';
import type { CastCommand } from './casting.ts';
import './Uses.css';

interface UsePickerProps {
  power: PowerRules;
  caster: Parameters<typeof hasFeat>[0];
  command: CastCommand;
  change: (fields: Partial<CastCommand>) => void;
}

/** W1: the ways to cast a power, if it has several. */
export function UsePicker({ power, caster, command, change }: UsePickerProps) {
  const { uses, usual } = power;
  if (!uses) return null;
  const value = command.choice ?? usual;
  return (
    <PickOne
      label="Use"
      hint={uses.find(({ id }) => id === value)?.text}
      options={namedOptions(
        uses.filter(({ id, needsFeat }) => !needsFeat || id === value || hasFeat(caster, needsFeat)),
      )}
      value={value}
      onChange={(choice) =>
        change({
          choice,
          difficulty: undefined,
          lethal: undefined,
          count: undefined,
          distance: undefined,
          time: undefined,
        })
      }
    />
  );
}

/** What each result of the check achieves, with the chance of reaching it. */
export function ResultTable({ power: { table }, check }: { power: PowerRules; check?: PlannedRoll }) {
  if (!table) return null;
  const { bonus, difficulty } = check ?? {};
  const oddsOfReaching = (total: number) =>
    bonus === undefined
      ? ''
      : percent(Math.min(20, Math.max(0, 21 - (Math.max(total, difficulty ?? total) - bonus))) / 20);
  return (
    <table className="results">
      <thead>
        <tr>
          <th scope="col">Check</th>
          <th scope="col">Result</th>
          <th scope="col">Odds</th>
        </tr>
      </thead>
      <tbody>
        {table.map(({ from, text }) => (
          <tr key={from}>
            <th scope="row">{from > 0 ? `${from}+` : 'Any'}</th>
            <td>{text}</td>
            <td>{oddsOfReaching(from)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What a home-made power does, since its text may not say. */
export function describeOutcome({ damage, heals, gives }: PowerRules): string {
  const deeds = [
    damage &&
      `deals ${signed(damage.bonus)} ${[damage.lethal ? 'lethal' : 'non-lethal', damage.type].filter(Boolean).join(' ')} damage`,
    heals && 'treats the worst mark',
    gives &&
      `gives ${ownEffects({ key: gives.condition, traits: gives.limits, modifiers: gives.modifiers?.map(({ amount, on }) => ({ amount, on: [...on] })) }) || conditionRules(gives.condition).name}`,
  ].filter((deed) => typeof deed === 'string');
  return deeds.length > 0 ? `It ${listed(deeds)}.` : '';
}
