import { pointsLost } from '../../model/ability-loss.ts';
import type { Roller } from '../../model/condition.ts';
import { SHIELDS } from '../../content/gear/gear.ts';
import { canDodge, canParry, isHelpless, isOffGuard } from './guard.ts';
import { statedTotals } from '../../content/creatures/minion-chart.ts';
import { hasTrait, modifierParts } from './modifiers.ts';
import { abilityPart, combatBonusOf } from '../../model/sheet.ts';
import { largest, parts, sum, type Part } from '../../model/roll.ts';
import { basis, partsOf } from './basis.ts';

export const DEFENSES = ['defense', 'dodge', 'parry'] as const;
export type DefenseKind = (typeof DEFENSES)[number];

const RESTS_ON = { dodge: 'dex', parry: 'str' } as const;

/** H2, H4: base Defense, Dodge or Parry, whether or not the character can use it just now. */
export function defenseParts(character: Roller, kind: DefenseKind, opponentId?: string): Part[] {
  const { sheet } = character;
  // Z2: a sheet's one number for every Defense has its Dex in it.
  const lostDex: Part = ['ability-damaged', -pointsLost(character, 'dex')];
  if (sheet.minion) {
    const stated = basis('defense', statedTotals(sheet).defense, [], undefined, 'defense', kind);
    return parts(...partsOf(character, stated, { opponentId }), lostDex);
  }
  const base: Part[] =
    sheet.baseDefense === undefined
      ? [
          [`${kind}-base`, 10],
          ['combat', combatBonusOf(sheet)],
        ]
      : [[`${kind}-base`, sheet.baseDefense]];
  const of =
    kind === 'defense'
      ? basis(kind, sheet.baseDefense ?? sheet.defense, base, undefined, kind)
      : basis(
          kind,
          sheet[kind] ?? sheet.defense,
          [...base, abilityPart(sheet, RESTS_ON[kind])],
          RESTS_ON[kind],
          'defense',
          kind,
        );
  const found = partsOf(character, of, { opponentId });
  const isOneNumber = kind === 'defense' && sheet.baseDefense === undefined && sheet.defense !== undefined;
  return isOneNumber ? parts(...found, lostDex) : found;
}

/** What an attack gets past. */
export interface Piercing {
  shield?: boolean;
  /** A wide radius takes this off Dodge, and cannot be parried (A7). */
  radius?: number;
}

export interface Approach {
  reach: 'melee' | 'ranged' | 'maneuver';
  attackerId?: string;
  /** The defender cannot see it coming. */
  isUnseen?: boolean;
  piercing?: Piercing;
}

const HELPLESS_DEFENSE = 5;

/** A1, X3: the Difficulty of hitting a character, and whether they meet the blow with their Parry. */
export function defenseAgainst(target: Roller, approach: Approach): { against: Part[]; isParried: boolean } {
  if (isHelpless(target)) return { against: [['helpless', HELPLESS_DEFENSE]], isParried: false };
  const { reach, attackerId, isUnseen, piercing: { shield, radius = 0 } = {} } = approach;
  if (target.sheet.minion && isOffGuard(target, isUnseen))
    return {
      against: [...defenseParts(target, 'defense', attackerId), ['flat-footed', -2]],
      isParried: false,
    };
  const met = (kind: 'dodge' | 'parry'): Part[] => {
    const lost =
      shield && target.sheet.shield && !target.sheet.minion ? SHIELDS[target.sheet.shield][kind] : 0;
    return parts(
      ...defenseParts(target, kind, attackerId),
      ['shieldPiercing', -lost],
      ['wide-radius', -radius],
    );
  };
  const parry = reach !== 'ranged' && !radius && canParry(target, isUnseen) ? met('parry') : undefined;
  if (reach === 'maneuver' && parry) return { against: parry, isParried: true };
  // One who never parries meets a maneuver as they meet any blow.
  const dodge =
    (reach !== 'maneuver' || hasTrait(target, 'no-parry')) && canDodge(target, isUnseen)
      ? met('dodge')
      : undefined;
  const against = largest(defenseParts(target, 'defense', attackerId), dodge, parry);
  return { against, isParried: parry !== undefined && sum(parry) === sum(against) };
}

const HELPLESS_MARK: Part = ['target-helpless', 4];

/** What a target's posture adds to the roll of whoever attacks them. Lying helpless counts once. */
export function postureParts(target: Roller, reach: 'melee' | 'ranged'): Part[] {
  if (reach === 'melee' && isHelpless(target)) return [HELPLESS_MARK];
  return modifierParts(target, { tags: [`${reach}-attackers`] }).map(([key, amount]) => [
    `target-${key}`,
    amount,
  ]);
}
