import { PLAIN_CHECKS } from './checks.ts';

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
  'concealment',
  'obstacle',
  'percentile',
] as const;
export type DieName = (typeof DIE_NAMES)[number];

/** What a roll is, which decides the modifiers that apply to it. */
export const ROLL_KINDS = [
  ...PLAIN_CHECKS,
  'attack',
  'maneuver',
  'combat',
  'initiative',
  'resilience',
  'power',
  'invention',
  'buying',
  'concealment',
  'obstacle',
  'seamanship',
] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** What a label needs besides its key: a count, or someone's own words. */
export type Detail = string | number;

/** One term of a sum. The key says why it is there, and `labels.ts` puts that into words. */
export type Part = [key: string, amount: number, detail?: Detail];

export const sum = (terms: readonly Part[]) => terms.reduce((total, [, amount]) => total + amount, 0);

/** Those that count for something. */
export const parts = (...all: Part[]): Part[] => all.filter(([, amount]) => amount !== 0);

/** The sum that comes to the most. Of equals, the first. */
export const largest = (first: Part[], ...others: (Part[] | undefined)[]) =>
  others.reduce<Part[]>((best, each) => (each && sum(each) > sum(best) ? each : best), first);

export const flat = (difficulty: number): Part[] => [['base', difficulty]];

/** A roll before its die is thrown. A preview shows these, and a decision throws them. */
export interface Roll {
  characterId: string;
  kind: RollKind;
  specialty?: string;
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
  /** A number that stands for the die (S2). */
  take?: number;
  /** The other side of an opposed check, whose total will be the Difficulty (S3). */
  opponent?: Roll;
  /** Only the GM is told of it. */
  secret?: boolean;
  /** How an attack or a maneuver must reach its target. */
  reach?: 'melee' | 'ranged';
  /** A re-roll of it is a 20. */
  isSure?: boolean;
  /** The conditions that end once it is thrown. */
  usesUp?: { characterId: string; conditionId: string }[];
}

export interface Face {
  die: number;
  /** A re-rolled die that gained 10 (N1), and so is no natural 20. */
  boosted?: boolean;
  /** It was not thrown at all. */
  take?: number;
}

/** The face that the die itself showed, if the result is that. */
export const naturalFace = ({ die, boosted, take }: Partial<Face>) =>
  boosted || take !== undefined ? undefined : die;

export const isNatural20 = (face: Face) => naturalFace(face) === 20;

export const facesOf = (name: string) =>
  name === 'percentile' ? { low: 0, count: 100 } : { low: 1, count: 20 };

export function succeeds({ name, kind, purpose, bonus, against }: Roll, face: Face): boolean | null {
  if (!against) return null;
  if (name === 'percentile') return face.die < sum(against);
  const isBlow = kind === 'attack' || purpose === 'maneuver';
  if (isBlow && (face.die === 1 || isNatural20(face))) return face.die !== 1;
  return face.die + sum(bonus) >= sum(against);
}

function possibleFaces({ name, take }: Roll): Face[] {
  const { low, count } = facesOf(name);
  return take === undefined
    ? Array.from({ length: count }, (_, index) => ({ die: low + index }))
    : [{ die: take, take }];
}

/** The roll of an opposed check, once the other side's total is known. */
export const opposedBy = (roll: Roll, total: number): Roll => ({
  ...roll,
  against: [['opposed', total], ...(roll.against ?? [])],
});

export function oddsOf(roll: Roll): number | null {
  const { opponent } = roll;
  if (!roll.against && !opponent) return null;
  const cases = opponent
    ? possibleFaces(opponent).map(({ die }) => opposedBy(roll, die + sum(opponent.bonus)))
    : [roll];
  const faces = possibleFaces(roll);
  let successes = 0;
  for (const each of cases) for (const face of faces) if (succeeds(each, face)) successes++;
  return successes / (cases.length * faces.length);
}
