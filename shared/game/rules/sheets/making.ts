import { capitalise, counted, signed } from '../../../english.ts';
import { ranksOf, readFeat, takenFeats, type TakenFeat } from '../../content/feats/find-feat.ts';
import { backgroundOf } from '../../content/heroes/backgrounds.ts';
import { listedPower } from '../../content/powers/find-power.ts';
import { checkName, ranksInSkill, skillsOf } from '../../model/checks.ts';
import { abilityOf, firstRoleOf, knownPower, levelOf, type Sheet } from '../../model/sheet.ts';
import { ABILITIES, HERO_ROLES, type HeroRole } from '../../model/terms.ts';
import { missingPrerequisite } from '../totals/casting.ts';
import { atRest, bonusOn } from '../totals/modifiers.ts';
import { isOpenTo, mayLearn, missingForFeat } from './eligibility.ts';

const SKILL_POINTS: Record<HeroRole, number> = { warrior: 4, adept: 4, generalist: 6, expert: 8 };
const RANKS_A_FIRST_SKILL = 4;
export const ABILITY_LEVELS = [6, 12, 18];
const FIRST_KI = 30;
const KI_A_LEVEL = 5;
const MOST_KI = 100_000;

export const ROLE_TEXTS: Record<HeroRole, string> = {
  warrior: 'The best in a fight. Conviction wipes away bruises and hurts.',
  expert: 'Twice the skills, and so the most stunts. Conviction finds 4 ranks in any skill.',
  adept: 'Takes powers in place of feats. Conviction casts one that you never learned.',
  generalist: 'Some skill, some fight and a power or two. Conviction makes one kind of roll a 20.',
};

/** H7, H8: the skills that a role starts with, which is also the ranks that each later level gives. */
export const skillPointsOf = (sheet: Sheet, role: HeroRole) =>
  Math.max(1, SKILL_POINTS[role] + abilityOf(sheet, 'int'));

export const mostRanksAt = (level: number) => level + 3;
export const raisesAbility = (level: number) => ABILITY_LEVELS.includes(level);

/** H7, H8: the pool of a hero who has had one from the start. */
export const usualKiPool = (level: number) => FIRST_KI + KI_A_LEVEL * (level - 1);

/** H8: a sheet with one more level. Its first role is written down, or a second could overtake it. */
export const withLevelIn = (sheet: Sheet, role: HeroRole): Sheet => ({
  ...sheet,
  firstRole: firstRoleOf(sheet) ?? role,
  levels: { ...sheet.levels, [role]: (sheet.levels[role] ?? 0) + 1 },
  ...(sheet.ki?.max && { ki: { ...sheet.ki, max: Math.min(MOST_KI, sheet.ki.max + KI_A_LEVEL) } }),
});

export interface Budget {
  spent: number;
  of: number;
}

const total = (amounts: (number | undefined)[]) =>
  amounts.reduce<number>((sum, each) => sum + (each ?? 0), 0);

/** H7, H8: what a hero of this sheet's levels has to spend, and has spent. A power costs a feat. */
export function budgetsOf(sheet: Sheet): Record<'abilities' | 'skills' | 'feats', Budget> {
  const level = levelOf(sheet);
  const first = firstRoleOf(sheet);
  const background = backgroundOf(sheet);
  const byLevel = HERO_ROLES.map(
    (role) =>
      ((sheet.levels[role] ?? 0) + (role === first ? RANKS_A_FIRST_SKILL - 1 : 0)) *
      skillPointsOf(sheet, role),
  );
  const freeRanks = RANKS_A_FIRST_SKILL * (background?.freeSkills.length ?? 0);
  const hasFreePick = takenFeats(sheet).some(({ feat }) => background?.oneFreeOf?.includes(feat.id));
  const freeFeats = (background?.freeFeats.length ?? 0) + Number(hasFreePick);
  return {
    abilities: {
      spent: total(Object.values(sheet.abilities ?? {})),
      of: 6 + ABILITY_LEVELS.filter((each) => each <= level).length,
    },
    skills: {
      spent: total(skillsOf(sheet).map((skill) => ranksInSkill(sheet, skill))),
      of: total([...byLevel, freeRanks, bonusOn(atRest(sheet), 'skill-ranks')]),
    },
    feats: {
      spent: total(sheet.feats?.map(ranksOf) ?? []) + (sheet.powers?.length ?? 0),
      of: 3 + level + freeFeats,
    },
  };
}

/** H8: the skill ranks that `budgetsOf` counts for the levels before this one, for each point that Int rises by at it. */
export const ranksBefore = (level: number) => level - 1 + RANKS_A_FIRST_SKILL - 1;

/** H8: what is left to spend of one level's gains. A rise in Int counts from that level on, and not for earlier ones. */
export function leftOfLevel(old: Sheet, next: Sheet, what: keyof ReturnType<typeof budgetsOf>): number {
  const before = budgetsOf(what === 'skills' ? { ...old, abilities: next.abilities } : old)[what];
  const after = budgetsOf(next)[what];
  return after.of - before.of - (after.spent - before.spent);
}

/** What a background or a first role gives for nothing, and so what the builder writes onto the sheet. */
export function givenFeats(sheet: Sheet): string[] {
  const background = backgroundOf(sheet);
  const isDrilled = firstRoleOf(sheet) === 'warrior' && sheet.background !== 'ninja';
  return [
    ...(background?.freeFeats ?? []),
    ...(background?.oneFreeOf?.slice(0, 1) ?? []),
    ...(isDrilled ? ['martial-weapon-training'] : []),
  ];
}

export const givenSkills = (sheet: Sheet): Record<string, number> =>
  Object.fromEntries(backgroundOf(sheet)?.freeSkills.map((skill) => [skill, RANKS_A_FIRST_SKILL]) ?? []);

function featProblem(sheet: Sheet, { feat, choice }: TakenFeat): string | undefined {
  const { freeFeats = [], oneFreeOf = [] } = backgroundOf(sheet) ?? {};
  if (feat.choice && !choice) return `${feat.name} needs a choice.`;
  if ([...freeFeats, ...oneFreeOf].some((free) => readFeat(free)?.feat === feat)) return undefined;
  const missing = missingForFeat(sheet, feat);
  if (missing) return `${feat.name} needs ${missing}.`;
  return isOpenTo(sheet, feat) ? undefined : `${feat.name} is on another role's list.`;
}

/** H8: a level's choices once its role has changed, without the feats and powers that only the other role opened. */
export function openChoices(grown: Sheet, chosen: Sheet): Pick<Sheet, 'feats' | 'powers'> {
  const sheet = { ...chosen, levels: grown.levels };
  const isOpen = (written: string) => {
    const feat = readFeat(written)?.feat;
    return !feat || isOpenTo(sheet, feat) || !isOpenTo(chosen, feat) || grown.feats?.includes(written);
  };
  const feats = chosen.feats?.filter(isOpen);
  const powers = chosen.powers?.filter(({ power }) => mayLearn(sheet, power) || knownPower(grown, power));
  return {
    feats: feats?.length ? feats : grown.feats && [],
    powers: powers?.length ? powers : grown.powers && [],
  };
}

const OVERSPENT = { abilities: 'ability point', skills: 'skill rank', feats: 'feat or power' };

/** H7: where a sheet breaks the rules for making a hero. They are warnings, and stop nothing. */
export function problemsWith(sheet: Sheet): string[] {
  const level = levelOf(sheet);
  const budgets = budgetsOf(sheet);
  const highest = 5 + ABILITY_LEVELS.filter((each) => each <= level).length;
  return [
    ...(Object.keys(OVERSPENT) as (keyof typeof OVERSPENT)[]).map((what) => {
      const over = budgets[what].spent - budgets[what].of;
      return (
        over > 0 &&
        `${counted(over, OVERSPENT[what], what === 'feats' ? 'feats or powers' : undefined)} too many.`
      );
    }),
    ...ABILITIES.map((ability) => {
      const score = abilityOf(sheet, ability);
      return (score < -5 || score > highest) && `${capitalise(ability)} is outside -5 to ${signed(highest)}.`;
    }),
    ...skillsOf(sheet).map(
      (skill) =>
        ranksInSkill(sheet, skill) > mostRanksAt(level) &&
        `${checkName(skill)} is past ${mostRanksAt(level)} ranks.`,
    ),
    ...takenFeats(sheet).map((taken) => featProblem(sheet, taken)),
    ...(sheet.powers ?? []).map(({ power: id }) => {
      const power = listedPower(id);
      const missing = power && missingPrerequisite([], sheet, power);
      if (!power) return false;
      return mayLearn(sheet, id)
        ? missing && `${power.name} needs ${missing}.`
        : `${power.name} is not open to this hero.`;
    }),
  ].filter((problem): problem is string => Boolean(problem));
}
