import { maxConvictionOf, maxKiOf } from './numbers.ts';
import type { Sheet } from './sheet.ts';

/** What a character spends, up to a maximum that follows from the sheet. */
export const POOLS = ['ki', 'conviction'] as const;
export type Pool = (typeof POOLS)[number];

export const maxOf = (pool: Pool, sheet: Sheet) => (pool === 'ki' ? maxKiOf : maxConvictionOf)(sheet);
