import type { Viewpoint } from '../../../engine/index.ts';
import { partLabel, rollLabel } from './labels.ts';
import { oddsOf, sum, type Part, type Roll } from '../../model/roll.ts';
import type { NarrationContext } from './story.ts';

/** " + Wis 2 - winded 1" */
export const addends = ({ labels }: Pick<NarrationContext, 'labels'>, terms: readonly Part[]) =>
  terms.map((part) => ` ${part[1] < 0 ? '-' : '+'} ${partLabel(labels, part)} ${Math.abs(part[1])}`).join('');

/** "15", or "19 (base 15 + 2 more targets 4)" */
export function workedOut(context: Pick<NarrationContext, 'labels'>, terms: readonly Part[]): string {
  const [first, ...rest] = terms;
  if (!first || rest.length === 0) return `${sum(terms)}`;
  return `${sum(terms)} (${partLabel(context.labels, first)} ${first[1]}${addends(context, rest)})`;
}

const hasSecretDifficulty = (viewpoint: Viewpoint, { sourceId }: Pick<Roll, 'sourceId'>) =>
  sourceId !== undefined && viewpoint.sight(sourceId) !== 'whole';

export function againstText(context: NarrationContext, roll: Partial<Roll>): string {
  if (roll.opponent)
    return `, against ${context.name(roll.opponent.characterId)}'s ${rollLabel(context.labels, roll.opponent)}`;
  if (!roll.against || hasSecretDifficulty(context, roll)) return '';
  return `, ${roll.name === 'percentile' ? 'needing less than' : 'against'} ${workedOut(context, roll.against)}`;
}

export const knownDifficulty = (viewpoint: Viewpoint, roll: Partial<Roll>) =>
  hasSecretDifficulty(viewpoint, roll) || roll.opponent ? undefined : roll.against && sum(roll.against);

/** A roll's odds, or nothing if they would give away a sheet that the viewer may not see. */
export const knownOdds = (viewpoint: Viewpoint, roll: Roll) =>
  viewpoint.sight(roll.characterId) === 'whole' && !hasSecretDifficulty(viewpoint, roll)
    ? oddsOf(roll)
    : undefined;

export const dieText = ({ name, take }: Pick<Roll, 'name' | 'take'>) =>
  take === undefined ? (name === 'percentile' ? 'd%' : 'd20') : 'taking';
