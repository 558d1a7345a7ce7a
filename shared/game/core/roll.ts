import { CHECKS } from './terms.ts';

/** The names by which physical dice are given. Several kinds of roll may share one. */
export const DIE_NAMES = [
  'resilience',
  'check',
  'concentration',
  'toughness',
  'attack',
  'save',
  'initiative',
  'fatigue-recovery',
  'damage-recovery',
  'percentile',
] as const;
export type DieName = (typeof DIE_NAMES)[number];

/** What a roll is, which decides the modifiers that apply to it. */
export const ROLL_KINDS = [...CHECKS, 'attack', 'initiative', 'resilience', 'power', 'invention'] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** What a label needs besides its key: a count, or someone's own words. */
export type Detail = string | number;

/** One term of a sum. The key says why it is there, and `labels.ts` puts that into words. */
export type Part = [key: string, amount: number, detail?: Detail];

export const sum = (terms: readonly Part[]) => terms.reduce((total, [, amount]) => total + amount, 0);

/** Those that count for something. */
export const parts = (...all: Part[]): Part[] => all.filter(([, amount]) => amount !== 0);

export const flat = (difficulty: number): Part[] => [['base', difficulty]];

/** A roll before its die is thrown. A preview shows these, and a decision throws them. */
export interface Roll {
  characterId: string;
  kind: RollKind;
  name: DieName;
  /** The key of its label, where its kind does not say enough. */
  purpose?: string;
  detail?: Detail;
  bonus: Part[];
  /** The Difficulty, or a percentile roll's chance. Null when the roll is only reported. */
  against: Part[] | null;
  /** Who makes a save, or whom a check or attack is aimed at. */
  targetId?: string;
  /** Whose sheet the Difficulty comes from. It is as secret as that sheet. */
  sourceId?: string;
}

export interface Face {
  die: number;
  /** A re-rolled die that gained 10 (N1), and so is no natural 20. */
  boosted?: boolean;
}

export const isNatural20 = ({ die, boosted }: Face) => die === 20 && !boosted;

export const facesOf = (name: string) =>
  name === 'percentile' ? { low: 0, count: 100 } : { low: 1, count: 20 };

export function succeeds({ name, bonus, against }: Roll, face: Face): boolean | null {
  if (!against) return null;
  if (name === 'percentile') return face.die < sum(against);
  if (name === 'attack' && (face.die === 1 || isNatural20(face))) return face.die !== 1;
  return face.die + sum(bonus) >= sum(against);
}

export function oddsOf(roll: Roll): number | null {
  if (!roll.against) return null;
  const { low, count } = facesOf(roll.name);
  let successes = 0;
  for (let die = low; die < low + count; die++) if (succeeds(roll, { die })) successes++;
  return successes / count;
}
