import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { CAUSES } from '../distraction-causes.ts';
import { ENDINGS } from '../effect.ts';
import { DURATIONS, UPKEEPS } from '../power.ts';
import { MOST_TARGETS, stored } from '../stored.ts';
import { POWER_SAVES } from '../terms.ts';

const effect = { effectId: stored.id, characterId: stored.characterRef, powerName: stored.name };
const ending = { ...effect, targets: stored.targets, cause: z.enum(ENDINGS) };

export const upkeepEvents = [
  tagged('EffectBegan', {
    ...effect,
    power: stored.name,
    ranks: z.int(),
    targets: stored.list(stored.target.extend({ riding: z.boolean().optional() }), MOST_TARGETS),
    upkeep: z.enum(UPKEEPS).optional(),
    lasts: z.enum(DURATIONS).optional(),
    rounds: z.int().optional(),
    choice: stored.name.optional(),
    ward: z.int().optional(),
    recurs: z.int().optional(),
    save: z.strictObject({ kind: z.enum(POWER_SAVES), difficulty: z.int() }).optional(),
  }),
  tagged('WardMarked', { ...effect, targets: stored.targets }),
  tagged('BonusShifted', { ...effect, choice: stored.name }),
  tagged('TargetsFreed', ending),
  tagged('EffectEnded', ending),
  tagged('UpkeepPaid', effect),
  /** Someone whom they were linked to has died. */
  tagged('DeathFelt', { characterId: stored.characterRef }),
  tagged('Distracted', {
    characterId: stored.characterRef,
    cause: z.enum(CAUSES),
    damageBonus: stored.modifier.optional(),
  }),
] as const;

export type UpkeepEvent = z.infer<(typeof upkeepEvents)[number]>;
