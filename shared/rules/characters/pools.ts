import type { Character } from './character.ts';
import { maxConvictionOf, maxKiOf } from './numbers.ts';
import type { Sheet } from './sheet.ts';

/** What a character spends, up to a maximum that follows from the sheet. */
export const POOLS = ['ki', 'conviction'] as const;
export type Pool = (typeof POOLS)[number];

const maxOf = (pool: Pool, sheet: Sheet) => (pool === 'ki' ? maxKiOf : maxConvictionOf)(sheet);

const growthOf = (character: Character, pool: Pool, sheet: Sheet) =>
  maxOf(pool, sheet) - maxOf(pool, character.sheet);

/** A pool under a new sheet, if it gains what its maximum gains and shrinks only as far as it must. */
export function resized(character: Character, pool: Pool, sheet: Sheet): number {
  const growth = growthOf(character, pool, sheet);
  return growth >= 0 ? character[pool] + growth : Math.min(character[pool], maxOf(pool, sheet));
}

/** C7: a pool under a new sheet, if what has been spent stays spent. It may be below zero. */
export const balanceAfter = (character: Character, pool: Pool, sheet: Sheet) =>
  (character[pool] || -character.spentAboveMax[pool]) + growthOf(character, pool, sheet);
