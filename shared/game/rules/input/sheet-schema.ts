import { z } from 'zod';
import { distinctBy, name, whole } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { nameKey } from '../../../names.ts';
import { listedWeapon } from '../../content/gear/weapon-list.ts';
import { listedPower } from '../../content/powers/find-power.ts';
import { eachNullable } from '../../model/fields.ts';
import { GUN_TYPES } from '../../model/ship.ts';
import { stored } from '../../model/stored.ts';
import { ABILITIES, MOST_LEVELS, MOST_WEALTH, ROLES } from '../../model/terms.ts';
import { coreTraitField, featField, skillField } from './check-schemas.ts';
import { kiCap, technique } from './ki-schemas.ts';
import { homemadePower } from './power-schemas.ts';

const knownPower = z.strictObject({ power: name, bonusRanks: whole(-50, 50).optional() });

/** A listed weapon, a made-up one, or a listed one with a name and numbers of its own. */
const carriedWeapon = z
  .strictObject({
    ...stored.weapon.shape,
    weapon: name,
    name,
    threat: whole(2, 20),
    range: whole(5, 10_000),
    reach: whole(5, 100),
  })
  .partial()
  .refine(({ weapon, name }) => (weapon ?? name) !== undefined, 'needs a listed weapon, or a name of its own')
  .refine(
    ({ weapon }) => weapon === undefined || listedWeapon(weapon),
    'is not a listed weapon. Give a made-up one a name and no id',
  );

const battery = z.strictObject({ count: whole(1, 100), type: z.enum(GUN_TYPES) });

const ship = stored.optionalSheetFields.ship.extend({
  speed: whole(0, 1000),
  toughness: whole(0, 50),
  maneuver: whole(0, 16),
  crew: whole(1, 2000),
  quality: whole(-2, 2),
  guns: z.strictObject({ fore: battery, aft: battery, broadside: battery }).partial().optional(),
});

/** What a supernatural item holds. */
export const itemContents = z
  .strictObject({
    feat: featField,
    power: name.refine((id) => listedPower(id), 'is not a listed power, such as mind-link'),
    charges: whole(1, 100),
    bonus: whole(1, 50),
  })
  .partial()
  .refine(({ feat, power }) => (feat ?? power) !== undefined, 'must each hold a feat or a power')
  .refine(
    ({ power, charges, bonus }) => power !== undefined || (charges ?? bonus) === undefined,
    'can have charges or a bonus only with a power',
  );

const optionalFields = {
  ...stored.optionalSheetFields,
  abilities: z.partialRecord(z.enum(ABILITIES), whole(-50, 50)),
  powers: z
    .array(knownPower)
    .max(LIMITS.powersPerSheet)
    .refine(
      distinctBy(({ power }: { power: string }) => power),
      'lists a power twice',
    ),
  feats: z.array(featField).max(LIMITS.featsPerSheet),
  traits: z
    .array(stored.trait.extend({ trait: name, name: name.optional(), of: name.optional() }))
    .max(LIMITS.traitsPerSheet),
  coreTrait: coreTraitField,
  virtue: name,
  vice: name,
  skills: z
    .record(skillField, whole(0, 100))
    .refine(
      (skills) => Object.keys(skills).length <= LIMITS.skillsPerSheet,
      `must be at most ${LIMITS.skillsPerSheet}`,
    ),
  weapons: z.array(carriedWeapon).max(LIMITS.weaponsPerSheet),
  gear: z.array(name).max(LIMITS.gearPerSheet),
  items: z
    .array(itemContents.safeExtend({ name }))
    .max(LIMITS.itemsPerSheet)
    .refine(
      distinctBy((item: { name: string }) => nameKey(item.name)),
      'must each have a name of its own',
    ),
  wealth: whole(0, MOST_WEALTH),
  trade: skillField,
  notes: z.string().max(LIMITS.sheetNotesLength),
  resilienceBonus: whole(0, 5),
  speed: whole(0, 1000),
  ship,
  group: name,
};

const requiredFields = { name, levels: z.partialRecord(z.enum(ROLES), whole(0, MOST_LEVELS)) };

export const sheet = z.strictObject({
  ...requiredFields,
  levels: requiredFields.levels.default({}),
  ...z.object(optionalFields).partial().shape,
});

export const sheetChanges = z.strictObject({ ...requiredFields, ...eachNullable(optionalFields) }).partial();

const HIGHEST_LEVEL = MOST_LEVELS * ROLES.length;

/** The Ki tries spent at each level, less any that the GM granted. */
const triesSpent = z
  .array(z.strictObject({ level: whole(1, HIGHEST_LEVEL), tries: whole(-1000, 2) }))
  .max(HIGHEST_LEVEL);

export const progress = z
  .strictObject({
    techniques: z.array(technique.omit({ id: true })).max(LIMITS.techniquesPerCharacter),
    triesSpent,
    kiCap,
    conviction: whole(0, 1000),
    ranksOnResilience: whole(0, 200),
    /** The home-made powers that the sheet names, by their ids at the table that they come from. */
    homemade: z.array(homemadePower).max(LIMITS.powersPerSheet),
  })
  .partial();
