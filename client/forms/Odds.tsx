import { capitalise } from '../../shared/english.ts';
import type { PlannedRoll } from '../connection/index.ts';
import { useTable } from '../table/context.ts';
import { nameOf } from '../table/names.ts';
import './Odds.css';
import { isSave } from './dieFields.ts';

export const percent = (odds: number) => `${Math.round(odds * 100)}%`;

function describeNeed({ needs, odds, difficulty }: PlannedRoll): string {
  if (odds === 0) return 'cannot succeed';
  if (odds === 1) return 'cannot fail';
  // An attack's 1 always misses and its 20 always hits, wherever the arithmetic points.
  if (needs !== undefined) return `needs ${Math.min(20, Math.max(2, needs))}`;
  if (difficulty === null) return 'open roll';
  return difficulty === undefined ? 'secret odds' : `Difficulty ${difficulty}`;
}

/** The rolls that a command is about to make. */
export function Odds({ rolls = [] }: { rolls: readonly PlannedRoll[] | undefined }) {
  const { state } = useTable();
  if (!rolls.length) return null;

  function title(roll: PlannedRoll) {
    if (roll.target === undefined) return capitalise(roll.label);
    const target = nameOf(state, roll.target);
    return isSave(roll) ? `${target}’s ${roll.label}` : `${capitalise(roll.label)} on ${target}`;
  }

  return (
    <ul className="odds" aria-label="Rolls to come">
      {rolls.map((roll, index) => (
        <li key={index}>
          <div className="grow">
            <strong>{title(roll)}</strong>
            <p className="hint">{roll.text}</p>
          </div>
          <div className="odds-chance">
            {typeof roll.odds === 'number' && <strong>{percent(roll.odds)}</strong>}
            <p className="hint">{describeNeed(roll)}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
