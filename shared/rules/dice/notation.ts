import { LIMITS } from '../../protocol/limits.ts';
import { invalid, isRefusal, type Refusal } from '../refusal.ts';
import { deriveDie } from './derive.ts';

/** `count` dice of `sides`, their sum times `factor`. With no dice, the plain number `factor`. */
export interface Term {
  count: number;
  sides: number;
  factor: number;
}

const TERM = /^([+-]?)\s*(?:(\d*)d(\d+|%)(?:\s*[x×*]\s*(\d+))?|(\d+))$/;
const LARGEST_NUMBER = 1_000_000;

/** Reads sums such as `3d6x10`, `d20+5`, `2D6 - 1` and `d%`. */
export function parseNotation(notation: string): Term[] | Refusal {
  if (notation.length > LIMITS.notationLength) {
    return invalid`Dice notation is at most ${LIMITS.notationLength} characters long.`;
  }
  const pieces = notation.toLowerCase().replace(/[−–]/g, '-').trim();
  const terms: Term[] = [];
  for (const piece of pieces.split(/(?=[+-])/)) {
    const term = parseTerm(piece.trim());
    if (isRefusal(term)) return term;
    terms.push(term);
  }
  const dice = terms.reduce((total, term) => total + term.count, 0);
  if (dice === 0) return invalid`There is no die in that. Try d20+5, 3d6x10 or d%.`;
  return dice > LIMITS.dicePerRoll ? invalid`One roll takes at most ${LIMITS.dicePerRoll} dice.` : terms;
}

function parseTerm(piece: string): Term | Refusal {
  const match = TERM.exec(piece);
  if (!match) return invalid`"${piece}" is not dice notation. Try d20+5, 3d6x10 or d%.`;
  const [, sign, count, sides, times, plain] = match;
  const size = Number(plain ?? times ?? 1);
  if (size > LARGEST_NUMBER) return invalid`Numbers in a roll go up to ${LARGEST_NUMBER}.`;
  const factor = sign === '-' ? 0 - size : size;
  if (sides === undefined) return { count: 0, sides: 0, factor };
  const term = { count: count ? Number(count) : 1, sides: sides === '%' ? 100 : Number(sides), factor };
  if (term.count < 1) return invalid`"${piece}" rolls no dice.`;
  return term.sides < 2 || term.sides > LIMITS.sidesPerDie
    ? invalid`A die has 2 to ${LIMITS.sidesPerDie} sides.`
    : term;
}

export interface RolledTerm {
  sides: number;
  factor: number;
  faces: number[];
}

export const rollTerms = (terms: readonly Term[], seed: string): RolledTerm[] =>
  terms.map(({ count, sides, factor }, term) => ({
    sides,
    factor,
    faces: Array.from({ length: count }, (_, nth) => deriveDie(seed, `roll:${term}:${nth}`, sides)),
  }));

export const sumFaces = (faces: readonly number[]) => faces.reduce((total, face) => total + face, 0);

export const totalOf = (terms: readonly RolledTerm[]) =>
  terms.reduce((total, { faces, factor }) => total + (faces.length ? sumFaces(faces) : 1) * factor, 0);
