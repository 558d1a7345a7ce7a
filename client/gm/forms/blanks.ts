import type { GmFormCommand } from './catalog.ts';

type Blank = (characterIds: string[]) => GmFormCommand;

/** What each form starts from, for one character or several. */
export const BLANKS = {
  damage: (characterIds) => ({ type: 'DealDamage', characterIds, damageBonus: 5, lethal: true }),
  distraction: (characterIds) => ({ type: 'Distract', characterIds, cause: 'vigorous-motion' }),
  check: (characterIds) => ({ type: 'CallForCheck', characterIds, check: 'notice', difficulty: 15 }),
  condition: (characterIds) => ({ type: 'ApplyCondition', characterIds, condition: 'shaken' }),
  award: (characterIds) => ({ type: 'AwardConviction', characterIds, points: 1 }),
} satisfies Record<string, Blank>;
