import type { Allowances } from './character.ts';
import { parts, sum, type Part } from './roll.ts';
import type { Sheet } from './sheet.ts';
import { ROLES, type Ability, type Save } from './terms.ts';

export const kindOf = (sheet: Sheet) => sheet.kind ?? 'hero';

export const mindOf = (sheet: Sheet) => sheet.mind ?? 'sentient';

export const abilityOf = (sheet: Sheet, ability: Ability) => sheet.abilities?.[ability] ?? 0;

export const abilityPart = (sheet: Sheet, ability: Ability): Part => [ability, abilityOf(sheet, ability)];

const keyAbilityPart = (sheet: Sheet) => abilityPart(sheet, sheet.keyAbility ?? 'wis');

export const hasFeat = (sheet: Sheet, feat: string) => sheet.feats?.includes(feat) ?? false;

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

/** C3: a power's bonus ranks count for that power only. */
export const ranksIn = (sheet: Sheet, power: string) =>
  powerRanksOf(sheet) + (knownPower(sheet, power)?.bonusRanks ?? 0);

/** P2: a power check adds the working ranks and the key ability. */
export const powerBonusParts = (sheet: Sheet, workingRanks: number) =>
  parts(['ranks', workingRanks], keyAbilityPart(sheet));

/** P3: the Difficulty of a save against a power with this many ranks. */
export const saveDifficultyParts = (sheet: Sheet, ranks: number) =>
  parts(['base', 9], ['half-ranks', Math.floor(ranks / 2), ranks], keyAbilityPart(sheet));

/** P4: every two ranks spent buy +1 on Resilience. */
export const spentRanksPart = (ranks: number): Part => ['half-ranks', Math.floor(ranks / 2), ranks];

/** A sheet's totals for a fatiguing power, with some ranks spent on Resilience. */
export function castingNumbers(sheet: Sheet, ranksOnResilience: number) {
  const powerRanks = powerRanksOf(sheet);
  const working = powerRanks - ranksOnResilience;
  return {
    powerRanks,
    ranksOnResilience,
    powerBonus: sum(powerBonusParts(sheet, working)),
    saveDifficulty: sum(saveDifficultyParts(sheet, working)),
    resilienceBonus:
      sum([abilityPart(sheet, 'wis'), spentRanksPart(ranksOnResilience)]) + (sheet.resilienceBonus ?? 0),
  };
}

// C4: a total that the sheet leaves out comes from an ability.
const SAVE_ABILITY = { fortitude: 'con', reflex: 'dex', will: 'wis', toughness: 'con' } as const;
export const saveOf = (sheet: Sheet, save: Save) =>
  sheet.saves?.[save] ?? abilityOf(sheet, SAVE_ABILITY[save]);
export const attackOf = (sheet: Sheet) => sheet.attack ?? abilityOf(sheet, 'dex');
export const defenseOf = (sheet: Sheet) => sheet.defense ?? 10 + abilityOf(sheet, 'dex');
export const damageOf = (sheet: Sheet) => sheet.damage ?? abilityOf(sheet, 'str');
export const initiativeOf = (sheet: Sheet) => sheet.initiative ?? abilityOf(sheet, 'dex');

export const concentrationParts = (sheet: Sheet) =>
  parts(['ranks', sheet.concentrationRanks ?? 0], abilityPart(sheet, 'wis'));

export const maxKiOf = (sheet: Sheet) => sheet.ki?.max ?? 0;

/** N1: 3 at level 1, and 1 more at each odd level after. */
export const maxConvictionOf = (sheet: Sheet) => 3 + Math.floor((levelOf(sheet) - 1) / 2);

/** K1: the chance of inventing a technique, before what it asks for. */
export const kiSkillOf = (sheet: Sheet) => 50 + 10 * levelOf(sheet);

const TRIES_PER_LEVEL = 2;

export const allowancesOf = (sheet: Sheet): Allowances => ({
  level: levelOf(sheet),
  ki: maxKiOf(sheet),
  conviction: maxConvictionOf(sheet),
  tries: TRIES_PER_LEVEL,
});
