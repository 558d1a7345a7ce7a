import { z } from 'zod';
import { distinctBy, modifier, name, whole } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { ABILITIES, KEY_ABILITIES, MINDS, PHILOSOPHIES, ROLES, SAVES } from './terms.ts';

const knownPower = z.strictObject({ power: name, bonusRanks: whole(-50, 50).optional() });
export type KnownPower = z.infer<typeof knownPower>;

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
  feats: z.array(name).max(LIMITS.featsPerSheet),
  resilienceBonus: whole(0, 5),
  concentrationRanks: whole(0, 100),
  saves: z.partialRecord(z.enum(SAVES), modifier),
  mind: z.enum(MINDS),
  attack: modifier,
  defense: modifier,
  damage: modifier,
  initiative: modifier,
  philosophy: z.enum(PHILOSOPHIES),
  minion: z.boolean(),
  group: name,
  ki: z.strictObject({ max: whole(0, 100_000), charge: whole(0, 100_000).optional() }),
};

const requiredFields = { name, levels: z.partialRecord(z.enum(ROLES), whole(0, 50)) };

export const sheet = z.strictObject({ ...requiredFields, ...z.object(optionalFields).partial().shape });
export type Sheet = z.infer<typeof sheet>;

type Clearable = { [Field in keyof typeof optionalFields]: z.ZodNullable<(typeof optionalFields)[Field]> };
const clearable = Object.fromEntries(
  Object.entries(optionalFields).map(([field, schema]) => [field, schema.nullable()]),
) as Clearable;

/** Given fields replace the old ones, and null puts a field back to its default. */
export const sheetChanges = z.strictObject({ ...requiredFields, ...clearable }).partial();
export type SheetChanges = z.infer<typeof sheetChanges>;
