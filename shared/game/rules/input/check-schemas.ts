import { z } from 'zod';
import { characterRef, distinctBy } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { SKILLS } from '../../content/heroes/skill-list.ts';
import { PLAIN_CHECKS } from '../../model/checks.ts';
import { SKILL_IDS } from '../../model/terms.ts';
import { HINDRANCE_IDS } from '../../model/traits.ts';
import { MODIFIABLE } from '../wording/condition-wording.ts';

const SPECIALISED = SKILL_IDS.filter((id) => SKILLS[id].specialties);

const oneOf = (kinds: readonly string[], what: string) =>
  z
    .string()
    .max(LIMITS.nameLength)
    .regex(
      new RegExp(`^(${kinds.join('|')}|(${SPECIALISED.join('|')}):[\\p{L}\\p{M}\\p{N}-]+)$`, 'u'),
      `must be ${what}, such as sense-motive or knowledge:sea-lore`,
    );

export const skillField = oneOf(SKILL_IDS, 'a skill');
export const checkField = oneOf(PLAIN_CHECKS, 'a save, an ability or a skill');
export const coreTraitField = oneOf([...PLAIN_CHECKS, 'power'], 'a save, an ability, "power" or a skill');

/** A feat's id, with any choice after a colon, or a feat in someone's own words. */
export const featField = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.featLength)
  .regex(/^\P{Cc}*$/u, 'must be one line, with no control characters');

/** The ids of the circumstances that apply to a roll. */
export const switchesField = z
  .array(featField)
  .max(LIMITS.switchesPerRoll)
  .refine(
    distinctBy((each) => each),
    'names one twice',
  );

/** S2: a number that stands for the die. */
export const takeField = z.literal([5, 10, 20]);

export const characterTargets = z
  .array(z.strictObject({ characterId: characterRef }))
  .max(LIMITS.targetsPerCast)
  .refine(
    distinctBy(({ characterId }: { characterId: string }) => characterId),
    'names a target twice',
  );

/** Retcon fills this in when a player acts for someone whom their hero controls. */
export const controlField = { controllerId: characterRef.optional() };

/** What the GM can make a condition do, be it a made-up one or a home-made power's. */
export const modifiedField = z.union([
  z.enum(Object.keys(MODIFIABLE) as (keyof typeof MODIFIABLE)[]),
  checkField,
]);

export const limitsField = z.array(z.enum(HINDRANCE_IDS)).max(LIMITS.modifiersPerCondition);
