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

/** One term of a sum, kept with its reason so that every number can explain itself. */
export type Part = [reason: string, amount: number];

export const sum = (parts: readonly Part[]) => parts.reduce((total, [, amount]) => total + amount, 0);

export const parts = (...all: Part[]): Part[] => all.filter(([, amount]) => amount !== 0);

/** A roll before its die is thrown. A preview shows these, and resolving throws them. */
export interface Roll {
  characterId: string;
  name: DieName;
  /** What it is called at the table: "Will save". */
  label: string;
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
