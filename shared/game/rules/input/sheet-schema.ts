import { z } from 'zod';
import { distinctBy, eachNullable, modifier, name, whole } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { BACKGROUND_IDS } from '../../content/heroes/backgrounds.ts';
import { coreTraitField, featField, skillField } from './check-schemas.ts';
import { ARMOUR_IDS, SHIELD_IDS } from '../../content/gear/gear.ts';
import { PHILOSOPHIES } from '../../content/heroes/philosophies.ts';
import {
  ABILITIES,
  HERO_ROLES,
  KEY_ABILITIES,
  MINDS,
  MOST_LEVELS,
  MOST_WEALTH,
  POWER_SAVES,
  ROLES,
  SAVES,
} from '../../model/terms.ts';
import { listedWeapon, WEAPON_CLASSES } from '../../content/gear/weapon-list.ts';

const knownPower = z.strictObject({ power: name, bonusRanks: whole(-50, 50).optional() });
export type KnownPower = z.infer<typeof knownPower>;

/** A listed weapon, a made-up one, or a listed one with a name and numbers of its own. */
const carriedWeapon = z
  .strictObject({
    weapon: name,
    name,
    class: z.enum(WEAPON_CLASSES),
    bonus: modifier,
    damage: modifier,
    threat: whole(2, 20),
    critical: whole(0, 100),
    range: whole(5, 10_000),
    ranged: z.boolean(),
    noStrength: z.boolean(),
    nonLethal: z.boolean(),
    natural: z.boolean(),
    attackTotal: modifier,
    damageTotal: modifier,
  })
  .partial()
  .refine(({ weapon, name }) => (weapon ?? name) !== undefined, 'needs a listed weapon, or a name of its own')
  .refine(
    ({ weapon }) => weapon === undefined || listedWeapon(weapon),
    'is not a listed weapon. Give a made-up one a name and no id',
  );
export type CarriedWeapon = z.infer<typeof carriedWeapon>;

const optionalFields = {
  kind: z.enum(['hero', 'npc']),
  abilities: z.partialRecord(z.enum(ABILITIES), whole(-50, 50)),
  keyAbility: z.enum(KEY_ABILITIES),
  powerRanks: whole(0, 100),
  powers: z
    .array(knownPower)
    .max(LIMITS.powersPerSheet)
    .refine(
      distinctBy(({ power }: { power: string }) => power),
      'lists a power twice',
    ),
  feats: z.array(featField).max(LIMITS.featsPerSheet),
  traits: z
    .array(
      z.strictObject({
        trait: name,
        name: name.optional(),
        of: name.optional(),
        amount: modifier.optional(),
        difficulty: modifier.optional(),
      }),
    )
    .max(LIMITS.traitsPerSheet),
  firstRole: z.enum(HERO_ROLES),
  goodSave: z.enum(POWER_SAVES),
  coreTrait: coreTraitField,
  background: z.enum(BACKGROUND_IDS),
  virtue: name,
  vice: name,
  skills: z
    .record(skillField, whole(0, 100))
    .refine(
      (skills) => Object.keys(skills).length <= LIMITS.skillsPerSheet,
      `must be at most ${LIMITS.skillsPerSheet}`,
    ),
  weapons: z.array(carriedWeapon).max(LIMITS.weaponsPerSheet),
  armour: z.enum(ARMOUR_IDS),
  shield: z.enum(SHIELD_IDS),
  gear: z.array(name).max(LIMITS.gearPerSheet),
  wealth: whole(0, MOST_WEALTH),
  trade: skillField,
  notes: z.string().max(LIMITS.sheetNotesLength),
  resilienceBonus: whole(0, 5),
  concentrationRanks: whole(0, 100),
  saves: z.partialRecord(z.enum(SAVES), modifier),
  mind: z.enum(MINDS),
  attack: modifier,
  maneuver: modifier,
  defense: modifier,
  baseDefense: modifier,
  dodge: modifier,
  parry: modifier,
  damage: modifier,
  initiative: modifier,
  philosophy: z.enum(PHILOSOPHIES),
  minion: z.boolean(),
  group: name,
  ki: z.strictObject({ max: whole(0, 100_000), charge: whole(0, 100_000).optional() }),
};

const requiredFields = { name, levels: z.partialRecord(z.enum(ROLES), whole(0, MOST_LEVELS)) };

export const sheet = z.strictObject({ ...requiredFields, ...z.object(optionalFields).partial().shape });
export type Sheet = z.infer<typeof sheet>;

/** Given fields replace the old ones, and null puts a field back to its default. */
export const sheetChanges = z.strictObject({ ...requiredFields, ...eachNullable(optionalFields) }).partial();
export type SheetChanges = z.infer<typeof sheetChanges>;
