import { capitalise } from '../english.ts';
import type { OfType } from '../unions.ts';
import { sortFaces, totalOf, type RolledTerm } from '../rules/dice/terms.ts';
import { oddsOf, sum, type Part, type Roll } from '../rules/dice/roll.ts';
import type { Told } from './disclose.ts';
import { ifSeen, type Lens } from './lens.ts';
import type { PlannedRoll, RollView } from './types.ts';

/** " + Wis 2 - winded 1" */
function addends(parts: readonly Part[]): string {
  let text = '';
  for (const [reason, amount] of parts) text += ` ${amount < 0 ? '-' : '+'} ${reason} ${Math.abs(amount)}`;
  return text;
}

/** "15", or "19 (base 15 + 2 more targets 4)" */
export function workedOut(parts: readonly Part[]): string {
  const [first, ...rest] = parts;
  return first && rest.length ? `${sum(parts)} (${first[0]} ${first[1]}${addends(rest)})` : `${sum(parts)}`;
}

const isSecret = (lens: Lens, { sourceId }: Pick<Roll, 'sourceId'>) =>
  sourceId !== undefined && lens.sight(sourceId) !== 'whole';

function againstText(roll: Partial<Roll>, lens: Lens): string {
  if (!roll.against || isSecret(lens, roll)) return '';
  return `, ${roll.name === 'percentile' ? 'needing less than' : 'against'} ${workedOut(roll.against)}`;
}

/** "Will save", or "power check on the T-Rex" */
export const aimedLabel = ({ label, characterId, targetId }: OfType<Told, 'DieRolled'>, lens: Lens) =>
  targetId === undefined || targetId === characterId ? label : `${label} on ${lens.name(targetId)}`;

export const knownDifficulty = (roll: Partial<Roll>, lens: Lens) =>
  isSecret(lens, roll) ? undefined : roll.against && sum(roll.against);

export function viewRoll(roll: OfType<Told, 'DieRolled'>, lens: Lens): RollView {
  const { name, success, characterId, die, bonus, nth, rerolled, byHand = false } = roll;
  const target = ifSeen(lens, roll.targetId);
  if (die === undefined || !bonus) return { name, target, success };

  const total = die + sum(bonus);
  const how = `${rerolled ? ` (${rerolled.join(', re-rolled ')}${rerolled[1] <= 10 ? ' + 10' : ''})` : ''}${byHand ? ' by hand' : ''}`;
  const arithmetic = `${name === 'percentile' ? 'd%' : 'd20'} ${die}${how}${bonus.length ? `${addends(bonus)} = ${total}` : ''}`;
  return {
    name,
    target,
    characterId,
    nth,
    die,
    bonus: sum(bonus),
    total,
    difficulty: knownDifficulty(roll, lens),
    success,
    byHand,
    rerolled: rerolled && true,
    text: `${lens.name(characterId)}'s ${aimedLabel(roll, lens)}: ${arithmetic}${againstText(roll, lens)}`,
  };
}

function writeFaces(term: RolledTerm): string {
  const [kept, dropped] = sortFaces(term);
  return ` (${kept.join(', ')}${dropped.length ? `; not ${dropped.join(', ')}` : ''})`;
}

/** "4d6kh3 - 1", and with faces "4d6kh3 (5, 4, 4; not 2) - 1" */
export function writeTerms(terms: readonly RolledTerm[], withFaces = false): string {
  const written = terms.map((term) => {
    const { sides, factor, faces, keep } = term;
    const size = Math.abs(factor);
    const kept = keep ? `k${keep.lowest ? 'l' : 'h'}${keep.count}` : '';
    const dice = `${faces.length > 1 ? faces.length : ''}d${sides}${kept}${size === 1 ? '' : `x${size}`}`;
    return `${factor < 0 ? '-' : '+'} ${faces.length ? `${dice}${withFaces ? writeFaces(term) : ''}` : size}`;
  });
  return written.join(' ').replace(/^\+ /, '');
}

/** Dice that are only added up: a plain roll, or a technique's points. */
export function viewTally(name: 'roll' | 'damage' | 'attacks', terms: readonly RolledTerm[]): RollView {
  const total = totalOf(terms);
  const die = totalOf(terms.filter(({ faces }) => faces.length));
  const text = `${name === 'roll' ? '' : `${capitalise(name)}: `}${writeTerms(terms, true)} = ${total}`;
  return { name, die, bonus: total - die, total, difficulty: null, success: null, byHand: false, text };
}

/** A roll's odds, or nothing if they would give away a sheet that the viewer may not see. */
export const knownOdds = (roll: Roll, lens: Lens) =>
  lens.sight(roll.characterId) === 'whole' && !isSecret(lens, roll) ? oddsOf(roll) : undefined;

export function viewPlannedRoll(roll: Roll, lens: Lens): PlannedRoll {
  const { name, label } = roll;
  const difficulty = knownDifficulty(roll, lens);
  const outward = { name, target: ifSeen(lens, roll.targetId), label, difficulty };
  if (lens.sight(roll.characterId) !== 'whole') return outward;
  const bonus = sum(roll.bonus);
  return {
    ...outward,
    bonus,
    odds: knownOdds(roll, lens),
    needs: typeof difficulty === 'number' && name !== 'percentile' ? difficulty - bonus : undefined,
    text: `${name === 'percentile' ? 'd%' : 'd20'}${addends(roll.bonus)}${againstText(roll, lens)}`,
  };
}
