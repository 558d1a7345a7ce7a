import { capitalise, signed } from '../../../../shared/english.ts';
import type { PlannedRoll, RollsPreview } from '../../../../shared/game/client.ts';
import { nameOf, useTable } from '../../../table/index.ts';
import { isTargetsDie } from './dieFields.ts';
import './Odds.css';

export const percent = (odds: number) => `${Math.round(odds * 100)}%`;

export function describeNeed({ needs, odds, difficulty }: PlannedRoll): string {
  if (odds === 0) return 'cannot succeed';
  if (odds === 1) return 'cannot fail';
  // An attack's 1 always misses and its 20 always hits, wherever the arithmetic points.
  if (needs !== undefined) return `needs ${Math.min(20, Math.max(2, needs))}`;
  if (difficulty === null) return 'no Difficulty';
  if (typeof odds === 'number' && difficulty === undefined) return 'opposed';
  return difficulty === undefined ? 'secret odds' : `Difficulty ${difficulty}`;
}

/** "+5, 60%", for the first roll of a command that one press sends. It is named if there are others. */
export function describeOdds(preview: RollsPreview | undefined): string {
  const [first, ...others] = preview?.rolls ?? [];
  if (!first) return '';
  const { name, bonus, odds } = first;
  const numbers = [bonus !== undefined && signed(bonus), typeof odds === 'number' && percent(odds)];
  return `${others.length > 0 ? `${capitalise(name)} ` : ''}${numbers.filter(Boolean).join(', ')}`;
}

/** The rolls that a command is about to make. */
export function Odds({ rolls = [] }: { rolls: readonly PlannedRoll[] | undefined }) {
  const { state } = useTable();
  if (!rolls.length) return null;

  function title(roll: PlannedRoll) {
    const isShared = rolls.some(({ roller }) => roller !== roll.roller);
    if (roll.target === undefined)
      return isShared ? `${nameOf(state, roll.roller)}’s ${roll.label}` : capitalise(roll.label);
    const target = nameOf(state, roll.target);
    return isTargetsDie(roll) ? `${target}’s ${roll.label}` : `${capitalise(roll.label)} on ${target}`;
  }

  return (
    <ul className="odds" aria-label="Rolls to come">
      {rolls.map((roll, index) => (
        <li key={index}>
          <div className="grow">
            <strong className="story">{title(roll)}</strong>
            <p className="hint">{roll.text}</p>
          </div>
          <div className="odds-chance">
            {typeof roll.odds === 'number' && <strong className="story">{percent(roll.odds)}</strong>}
            <p className="hint">{describeNeed(roll)}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
