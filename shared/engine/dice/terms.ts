import { deriveDie } from './derive.ts';

/** `count` dice of `sides`, their sum times `factor`. With no dice, the plain number `factor`. */
export interface Term {
  count: number;
  sides: number;
  factor: number;
  /** Only this many of the highest dice count, or of the lowest. */
  keep?: { count: number; lowest: boolean };
}

export interface RolledTerm extends Omit<Term, 'count'> {
  faces: number[];
}

export const rollTerms = (terms: readonly Term[], seed: string): RolledTerm[] =>
  terms.map(({ count, ...term }, index) => ({
    ...term,
    faces: Array.from({ length: count }, (_, nth) => deriveDie(seed, `roll:${index}:${nth}`, term.sides)),
  }));

/** The faces that count, and then those that do not. */
export function sortFaces({ faces, keep }: RolledTerm): [kept: number[], dropped: number[]] {
  if (!keep) return [faces, []];
  const best = [...faces].sort((one, other) => (keep.lowest ? one - other : other - one));
  return [best.slice(0, keep.count), best.slice(keep.count)];
}

function valueOf(term: RolledTerm): number {
  const [kept] = sortFaces(term);
  return (kept.length ? kept.reduce((total, face) => total + face) : 1) * term.factor;
}

export const totalOf = (terms: readonly RolledTerm[]) =>
  terms.reduce((total, term) => total + valueOf(term), 0);
