import { idOf, spaced, titled } from '../../english.ts';
import { own } from '../../own.ts';
import type { Sheet } from './sheet.ts';
import { ABILITIES, SAVES, SKILL_IDS, type SkillId } from './terms.ts';

/** A save, an ability or a skill. A skill's specialty follows a colon, as in `knowledge:sea-lore`. */
export type Check = string;

export const PLAIN_CHECKS = [...SAVES, ...ABILITIES, ...SKILL_IDS] as const;
export type CheckKind = (typeof PLAIN_CHECKS)[number];

const SKILL_SET = new Set<string>(SKILL_IDS);

export const isSkill = (kind: string): kind is SkillId => SKILL_SET.has(kind);

/** The two halves of a check that its schema has passed. */
export function splitCheck(check: Check): { kind: CheckKind; specialty?: string } {
  const [kind, specialty] = check.split(':') as [CheckKind, string?];
  return { kind, specialty };
}

export const joinCheck = ({ kind, specialty }: { kind: string; specialty?: string }): Check =>
  specialty === undefined ? kind : `${kind}:${specialty}`;

/** "Sense Motive", or "Knowledge (sea lore)" */
export function checkName(check: Check): string {
  const { kind, specialty } = splitCheck(check);
  return specialty === undefined ? titled(kind) : `${titled(kind)} (${spaced(specialty)})`;
}

/** People write "Knowledge (Sea Lore)" where the rules say `knowledge:sea-lore`. */
export const checkIdOf = (words: string): Check => words.split(/[:(]/).map(idOf).filter(Boolean).join(':');

export const ranksInSkill = ({ skills = {}, concentrationRanks }: Sheet, skill: Check) =>
  (skill === 'concentration' ? concentrationRanks : undefined) ?? own(skills, skill) ?? 0;

/** The skills in which a sheet has a rank. */
export const skillsOf = (sheet: Sheet): Check[] =>
  [...new Set([...Object.keys(sheet.skills ?? {}), 'concentration'])]
    .filter((skill) => ranksInSkill(sheet, skill) > 0)
    .sort();
