import type { Character } from '../characters/character.ts';
import { levelOf } from '../characters/numbers.ts';
import type { Sheet } from '../characters/sheet.ts';

export const TRIES_PER_LEVEL = 2;

/** K1 */
export const kiSkillOf = (sheet: Sheet) => 50 + 10 * levelOf(sheet);

/** K2 */
export const triesLeft = ({ sheet, triesSpent }: Character) =>
  TRIES_PER_LEVEL - (triesSpent[levelOf(sheet)] ?? 0);
