import { capitalise, counted, listed, signed, titled } from '../../../english.ts';
import type { Feat } from '../../content/feats/feat.ts';
import { featName, takenFeats } from '../../content/feats/find-feat.ts';
import { backgroundOf } from '../../content/heroes/backgrounds.ts';
import { isBarred } from '../../content/heroes/philosophies.ts';
import { checkName, ranksInSkill } from '../../model/checks.ts';
import { abilityOf, combatBonusOf, knownPower, powerRanksOf, type Sheet } from '../../model/sheet.ts';

/** H7: whether a feat is on a list that is open to a sheet. */
export function isOpenTo(sheet: Sheet, { id, lists }: Feat): boolean {
  const { warrior, expert, generalist, adept } = sheet.levels;
  const open = { general: 1, warrior, expert: (expert ?? 0) + (generalist ?? 0), adept };
  const background = backgroundOf(sheet);
  const adeptFeats = generalist ? (background?.adeptFeats ?? ['resilient']) : [];
  return lists.some((list) => open[list]) || [...(background?.alsoFeats ?? []), ...adeptFeats].includes(id);
}

/** The first prerequisite of a feat that a sheet lacks, such as "Cleave" or "Dex +3". */
export function missingForFeat(sheet: Sheet, { needs = {} }: Feat): string | undefined {
  const { feat, ability, skills = {}, powers = [], powerRanks = 0, combat = 0, background } = needs;
  const skill = Object.entries(skills).find(([id, ranks]) => ranksInSkill(sheet, id) < ranks);
  const power = powers.find((id) => !knownPower(sheet, id));
  if (feat && !takenFeats(sheet).some((taken) => feat.includes(taken.feat.id)))
    return listed(feat.map(featName), 'or');
  if (ability && abilityOf(sheet, ability[0]) < ability[1])
    return `${capitalise(ability[0])} ${signed(ability[1])}`;
  if (skill) return `${counted(skill[1], 'rank')} in ${checkName(skill[0])}`;
  if (power) return titled(power);
  if (powerRanksOf(sheet) < powerRanks) return `${powerRanks} power ranks`;
  if (combatBonusOf(sheet) < combat) return `a combat bonus of ${signed(combat)}`;
  return background && sheet.background !== background ? `a ${background} background` : undefined;
}

/** H6, H7: whether a listed power is one that a sheet may learn. */
export function mayLearn(sheet: Sheet, power: string): boolean {
  if (isBarred(sheet, power)) return false;
  const { adept, generalist } = sheet.levels;
  return Boolean(adept) || (Boolean(generalist) && (backgroundOf(sheet)?.powers.includes(power) ?? true));
}
