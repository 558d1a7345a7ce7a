import { statedTotals } from '../../content/creatures/minion-chart.ts';
import { skillOf, SKILLS } from '../../content/heroes/skill-list.ts';
import { sheetNow } from '../../model/ability-loss.ts';
import { isConscious } from '../../model/character.ts';
import { isSkill, joinCheck, ranksInSkill, splitCheck, type Check } from '../../model/checks.ts';
import type { Roller } from '../../model/condition.ts';
import { parts, sum, type Part, type RollKind } from '../../model/roll.ts';
import { abilityOf, abilityPart, baseSaveOf, combatBonusOf, levelOf, type Sheet } from '../../model/sheet.ts';
import { asTag, type Tag } from '../../model/tags.ts';
import { isSave, type Ability, type Save, type SkillId } from '../../model/terms.ts';
import { canDodge, isHelpless } from './guard.ts';
import { abilityFor, atRest, bonusOn, hasTrait, modifierParts, type Situation } from './modifiers.ts';

/** What a sheet itself gives to a number, before modifiers, and the tags by which those find it. */
export interface Basis {
  parts: Part[];
  tags: Tag[];
  isTyped?: boolean;
}

/** H4: a typed total replaces the parts. It still rests on its ability, so enhancing that changes it. */
export function basis(
  key: string,
  typed: number | undefined,
  worked: Part[],
  ability: Ability | undefined,
  ...tags: Tag[]
): Basis {
  return {
    parts: typed === undefined ? worked : [[key, typed]],
    tags: ability ? [...tags, `${ability}-score`] : tags,
    isTyped: typed !== undefined,
  };
}

const SAVE_ABILITY = { fortitude: 'con', reflex: 'dex', will: 'wis', toughness: 'con' } as const;

/** X3: the Dex of someone who cannot move. */
const HELPLESS_DEX = -5;

function saveBasis(character: Roller, save: Save): Basis {
  const { sheet } = character;
  const ability = abilityFor(character, save, SAVE_ABILITY[save]);
  const base = save === 'toughness' ? 0 : baseSaveOf(sheet, save);
  const tags: Tag[] = [save, 'saves', 'd20'];
  if (save === 'toughness' && canDodge(character)) tags.push('dodging-toughness');
  const usual = basis(
    save,
    statedTotals(sheet).saves?.[save],
    [['base', base], abilityPart(sheet, ability)],
    ability,
    ...tags,
  );
  if (save !== 'reflex' || !isHelpless(character)) return usual;
  return {
    ...usual,
    parts: [
      ...usual.parts,
      ['helpless', Math.min(0, HELPLESS_DEX - abilityOf(sheetNow(character), ability))],
    ],
  };
}

function skillBasis(character: Roller, kind: SkillId, specialty?: string): Basis {
  const { ability: usual, needsTools } = SKILLS[kind];
  const skill = joinCheck({ kind, specialty });
  const ability = abilityFor(character, kind, usual);
  const tags: Tag[] = [kind, asTag(skill), 'skills', `${usual}-skills`, 'checks', `${usual}-checks`, 'd20'];
  if (needsTools && !hasTrait(character, 'needs-no-tools')) tags.push('needs-tools');
  const worked: Part[] = [
    ['ranks', ranksInSkill(character.sheet, skill)],
    abilityPart(character.sheet, ability),
  ];
  const { minion, skills } = character.sheet;
  const stated = minion && kind === 'notice' && !skills?.notice ? levelOf(character.sheet) : undefined;
  return basis(kind, stated, worked, ability, ...tags);
}

/** H2, H3, S1: what a character's sheet gives to a kind of roll. */
export function basisOf(character: Roller, kind: RollKind, specialty?: string): Basis {
  const { sheet } = character;
  const combat = (): Part => ['combat', combatBonusOf(sheet)];
  if (isSave(kind)) return saveBasis(character, kind);
  if (isSkill(kind)) return skillBasis(character, kind, specialty);
  const stated = statedTotals(sheet);
  switch (kind) {
    case 'attack':
      return basis(kind, stated.attack, [combat(), abilityPart(sheet, 'dex')], 'dex', kind, 'd20');
    case 'maneuver': {
      const ability = abilityFor(character, kind, 'str');
      return basis(kind, stated.maneuver, [combat(), abilityPart(sheet, ability)], ability, kind, 'd20');
    }
    case 'combat':
      return basis('attack', stated.attack, [combat()], undefined, 'checks', 'd20');
    case 'initiative':
      return basis(kind, stated.initiative, [abilityPart(sheet, 'dex')], 'dex', kind, 'checks', 'd20');
    case 'resilience': {
      const { resilienceBonus } = sheet;
      const worked: Part[] = [abilityPart(sheet, 'wis'), ['resilient', resilienceBonus ?? 0]];
      return { parts: worked, tags: [kind, 'd20', 'wis-score'], isTyped: resilienceBonus !== undefined };
    }
    // These rest on the ranks of one cast, on Wealth or on a chance, which the roll's own topic gives.
    case 'power':
      return { parts: [], tags: [kind, 'checks', 'd20'] };
    case 'invention':
    case 'buying':
    case 'concealment':
    case 'obstacle':
    case 'seamanship':
      return { parts: [], tags: [] };
    default: {
      const ability = isConscious(character) ? abilityFor(character, kind, kind) : kind;
      return basis(
        kind,
        undefined,
        [abilityPart(sheet, ability)],
        ability,
        kind,
        'checks',
        `${kind}-checks`,
        'd20',
      );
    }
  }
}

/** A number's whole sum. `situation` adds tags to those of its basis. */
export const partsOf = (
  character: Roller,
  { parts: own, tags, isTyped }: Basis,
  { tags: more = [], switches, opponentId }: Partial<Situation> = {},
) => parts(...own, ...modifierParts(character, { tags: [...tags, ...more], isTyped, switches, opponentId }));

/** The sum that a character adds to a save, a check or any other kind of roll. */
export function bonusPartsOf(character: Roller, check: Check): Part[] {
  const { kind, specialty } = splitCheck(check);
  return partsOf(character, basisOf(character, kind, specialty));
}

/** H9: a sheet that gives no Wealth has what a hero starts with. */
export const wealthOf = (sheet: Sheet) =>
  sheet.wealth ?? Math.max(0, 5 + abilityOf(sheet, 'cha') + bonusOn(atRest(sheet), 'wealth'));

/** S1: a trained-only skill needs a rank, or something that stands for one. */
export const isTrained = (character: Roller, skill: Check) =>
  ranksInSkill(character.sheet, skill) > 0 || hasTrait(character, `trained:${skill}`);

export const mayTry = (character: Roller, check: Check) =>
  !skillOf(check)?.trainedOnly || isTrained(character, check) || hasTrait(character, 'any-skill');

/** The check with the highest bonus. Of equals, the first. */
export const bestCheck = (character: Roller, checks: readonly Check[]) =>
  checks.reduce((one, other) =>
    sum(bonusPartsOf(character, other)) > sum(bonusPartsOf(character, one)) ? other : one,
  );
