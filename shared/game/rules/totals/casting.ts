import { listed } from '../../../english.ts';
import { featsUsedIn } from '../../content/feats/casting-feats.ts';
import { PHILOSOPHY_RULES } from '../../content/heroes/philosophies.ts';
import { listedPower, powerName } from '../../content/powers/find-power.ts';
import type { PowerRules } from '../../content/powers/power-rules.ts';
import type { CastRequest } from '../../model/casting.ts';
import type { Roller } from '../../model/condition.ts';
import type { Power } from '../../model/power.ts';
import { parts, sum, type Part } from '../../model/roll.ts';
import { keyAbilityPart, knownPower, levelOf, powerRanksOf, type Sheet } from '../../model/sheet.ts';
import { bonusPartsOf } from './basis.ts';
import { atRest, modifierParts } from './modifiers.ts';

/** C3, H4, H6: a power's own ranks. Bonus ranks on the sheet stand for what a philosophy and feats would give. */
export function rankParts(caster: Roller, power: string): Part[] {
  const { sheet } = caster;
  const typed = knownPower(sheet, power)?.bonusRanks;
  const school = typed === undefined && listedPower(power) ? sheet.philosophy : undefined;
  const fromSchool: Part[] = school
    ? [[school, PHILOSOPHY_RULES[school].canonical.includes(power) ? 1 : -1]]
    : [];
  const fromFeats = modifierParts(caster, { tags: [`ranks:${power}`], isTyped: typed !== undefined });
  return [['ranks', powerRanksOf(sheet) + (typed ?? 0)], ...fromSchool, ...fromFeats];
}

export const ranksIn = (caster: Roller, power: string) => sum(rankParts(caster, power));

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
    resilienceBonus: sum([...bonusPartsOf(atRest(sheet), 'resilience'), spentRanksPart(ranksOnResilience)]),
  };
}

/** P13: the prerequisite that a sheet lacks for a power, such as "Cure at 12 ranks". */
export function missingPrerequisite(
  homemade: readonly Power[],
  sheet: Sheet,
  { needs }: PowerRules,
): string | undefined {
  if (!needs) return undefined;
  const { anyOf, ranks } = needs;
  if (
    anyOf.some((id) => knownPower(sheet, id) && (ranks === undefined || ranksIn(atRest(sheet), id) >= ranks))
  ) {
    return undefined;
  }
  const names = anyOf.map((id) => powerName(homemade, id));
  return `${listed(names, 'or')}${ranks === undefined ? '' : ` at ${ranks} ranks`}`;
}

const WIDENED_FEET_A_RANK = 2;

/** For an area whose power states no size. */
const USUAL_RADIUS = 5;

const isWidened = (request: CastRequest) => featsUsedIn(request).some(({ anyTargets }) => anyTargets);

/** P8, P9: whether a cast costs the same however many are in it. */
export const coversArea = (power: PowerRules, request: CastRequest) =>
  power.area === true || isWidened(request);

/** B6: the radius of a cast's area. Until its check is thrown, that is the least that a success gives. */
export const radiusOfCast = (
  { sheet }: Pick<Roller, 'sheet'>,
  power: PowerRules,
  request: CastRequest,
  ranks: number,
  check = Number(power.check) || 0,
) =>
  Math.max(
    power.radius?.({ ranks, level: levelOf(sheet), check }) ?? 0,
    isWidened(request) ? WIDENED_FEET_A_RANK * ranks : 0,
  ) || USUAL_RADIUS;
