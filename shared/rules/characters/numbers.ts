import { capitalise, counted } from '../../english.ts';
import { parts, sum, type Part } from '../dice/roll.ts';
import type { Sheet } from './sheet.ts';
import { ROLES, type Ability, type AdeptFeat, type Save } from './terms.ts';

export const kindOf = (sheet: Sheet) => sheet.kind ?? 'hero';

export const mindOf = (sheet: Sheet) => sheet.mind ?? 'sentient';

export const abilityOf = (sheet: Sheet, ability: Ability) => sheet.abilities?.[ability] ?? 0;

export const abilityPart = (sheet: Sheet, ability: Ability): Part => [
  capitalise(ability),
  abilityOf(sheet, ability),
];

const keyAbilityPart = (sheet: Sheet) => abilityPart(sheet, sheet.keyAbility ?? 'wis');

export const hasFeat = (sheet: Sheet, feat: AdeptFeat) => sheet.feats?.includes(feat) ?? false;

export const levelOf = ({ levels }: Sheet) =>
  Math.max(
    1,
    ROLES.reduce((total, role) => total + (levels[role] ?? 0), 0),
  );

/** C2 */
export function powerRanksOf({ powerRanks, levels: { adept, generalist } }: Sheet): number {
  if (powerRanks !== undefined) return powerRanks;
  const asAdept = adept ? adept + 3 : 0;
  const asGeneralist = generalist ? Math.floor(generalist / 2) + 3 : 0;
  return asAdept + asGeneralist - (adept && generalist ? 2 : 0);
}

export const knownPower = (sheet: Sheet, power: string) =>
  sheet.powers?.find((known) => known.power === power);

/** C3 */
export const ranksIn = (sheet: Sheet, power: string) =>
  powerRanksOf(sheet) + (knownPower(sheet, power)?.bonusRanks ?? 0);

/** P2 */
export const powerBonusParts = (sheet: Sheet, workingRanks: number) =>
  parts(['ranks', workingRanks], keyAbilityPart(sheet));

/** P3 */
export const saveDifficultyParts = (sheet: Sheet, ranks: number) =>
  parts(['base', 9], [counted(ranks, 'rank'), Math.floor(ranks / 2)], keyAbilityPart(sheet));

/** P4 */
export const resilienceParts = (sheet: Sheet, ranksSpent: number) =>
  parts(
    abilityPart(sheet, 'wis'),
    [counted(ranksSpent, 'rank'), Math.floor(ranksSpent / 2)],
    ['Resilient', sheet.resilienceBonus ?? 0],
  );

/** A sheet's totals for a fatiguing power, with some ranks spent on Resilience. */
export function castingNumbers(sheet: Sheet, ranksOnResilience: number) {
  const powerRanks = powerRanksOf(sheet);
  const working = powerRanks - ranksOnResilience;
  return {
    powerRanks,
    ranksOnResilience,
    powerBonus: sum(powerBonusParts(sheet, working)),
    saveDifficulty: sum(saveDifficultyParts(sheet, working)),
    resilienceBonus: sum(resilienceParts(sheet, ranksOnResilience)),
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

/** N1 */
export const maxConvictionOf = (sheet: Sheet) => 3 + Math.floor((levelOf(sheet) - 1) / 2);
