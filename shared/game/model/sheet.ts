import type { z } from 'zod';
import type { Allowances } from './character.ts';
import type { Part } from './roll.ts';
import type { stored } from './stored.ts';
import { HERO_ROLES, ROLES, type Ability, type HeroRole, type PowerSave } from './terms.ts';

export type Sheet = z.infer<typeof stored.sheet>;
export type KnownPower = NonNullable<Sheet['powers']>[number];
export type Ship = NonNullable<Sheet['ship']>;
export type CarriedWeapon = NonNullable<Sheet['weapons']>[number];
export type SupernaturalItem = NonNullable<Sheet['items']>[number];

/** Given fields replace the old ones, and null puts a field back to its default. */
export type SheetChanges = z.infer<typeof stored.sheetChanges>;

/** All that lasts of a character besides the sheet, and so goes with them to another table. */
export type Progress = z.infer<typeof stored.progress>;

export const kindOf = (sheet: Sheet) => sheet.kind ?? 'hero';

/** Y1: a thing, with no mind, actions, fatigue, Conviction or marks. A topic keeps what harm it takes. */
export const isObject = (sheet: Sheet) => sheet.ship !== undefined;

export const mindOf = (sheet: Sheet) => (isObject(sheet) ? 'none' : (sheet.mind ?? 'sentient'));

export const abilityOf = (sheet: Sheet, ability: Ability) => sheet.abilities?.[ability] ?? 0;

export const abilityPart = (sheet: Sheet, ability: Ability): Part => [ability, abilityOf(sheet, ability)];

export const keyAbilityPart = (sheet: Sheet) => abilityPart(sheet, sheet.keyAbility ?? 'wis');

export const levelOf = ({ levels }: Sheet) =>
  Math.max(
    1,
    ROLES.reduce((total, role) => total + (levels[role] ?? 0), 0),
  );

/** C2: the ranks in every power, unless the sheet states them. */
export function powerRanksOf({ powerRanks, levels: { adept, generalist } }: Sheet): number {
  if (powerRanks !== undefined) return powerRanks;
  const asAdept = adept ? adept + 3 : 0;
  const asGeneralist = generalist ? Math.floor(generalist / 2) + 3 : 0;
  return asAdept + asGeneralist - (adept && generalist ? 2 : 0);
}

export const knownPower = (sheet: Sheet, power: string) =>
  sheet.powers?.find((known) => known.power === power);

/** H1: each role's share of its levels, rounded down. */
export const combatBonusOf = ({ levels: { warrior = 0, expert = 0, generalist = 0, adept = 0 } }: Sheet) =>
  warrior + Math.floor((3 * expert) / 4) + Math.floor((3 * generalist) / 4) + Math.floor(adept / 2);

/** H3: unless the sheet says, it is the role with the most levels. */
export function firstRoleOf({ firstRole, levels }: Sheet): HeroRole | undefined {
  if (firstRole && levels[firstRole]) return firstRole;
  const most = Math.max(1, ...HERO_ROLES.map((role) => levels[role] ?? 0));
  return HERO_ROLES.find((role) => levels[role] === most);
}

export const goodSaveOf = (sheet: Sheet, role: HeroRole): PowerSave =>
  role === 'warrior' ? 'fortitude' : role === 'adept' ? 'will' : (sheet.goodSave ?? 'reflex');

/** H3: what the roles give to a save. */
export function baseSaveOf(sheet: Sheet, save: PowerSave): number {
  const first = firstRoleOf(sheet);
  return HERO_ROLES.reduce((total, role) => {
    const level = sheet.levels[role] ?? 0;
    if (goodSaveOf(sheet, role) !== save) return total + Math.floor(level / 3);
    return total + Math.floor(level / 2) + (role === first ? 2 : 0);
  }, 0);
}

export const maxKiOf = (sheet: Sheet) => sheet.ki?.max ?? 0;

/** N1: 3 at level 1, and 1 more at each odd level after. */
export const maxConvictionOf = (sheet: Sheet) => 3 + Math.floor((levelOf(sheet) - 1) / 2);

/** K1: the chance of inventing a technique, before what it asks for. */
export const kiSkillOf = (sheet: Sheet) => 50 + 10 * levelOf(sheet);

const TRIES_PER_LEVEL = 2;

export const allowancesOf = (sheet: Sheet): Allowances => ({
  level: levelOf(sheet),
  ki: maxKiOf(sheet),
  conviction: isObject(sheet) ? 0 : maxConvictionOf(sheet),
  tries: TRIES_PER_LEVEL,
});
