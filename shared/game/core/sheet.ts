import { z } from 'zod';
import { distinctBy, eachNullable, modifier, name, whole } from '../../engine/fields.ts';
import { LIMITS } from '../../limits.ts';
import { ABILITIES, KEY_ABILITIES, MINDS, ROLES, SAVES } from './terms.ts';
import { PHILOSOPHIES } from './traits.ts';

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

/** Given fields replace the old ones, and null puts a field back to its default. */
export const sheetChanges = z.strictObject({ ...requiredFields, ...eachNullable(optionalFields) }).partial();
export type SheetChanges = z.infer<typeof sheetChanges>;
