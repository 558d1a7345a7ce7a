import { z } from 'zod';
import { madeId, modifier, name, tagged } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { POWER_SAVES } from '../characters/terms.ts';
import { DURATIONS, UPKEEPS } from '../powers/power.ts';
import { namedTarget, namedTargets } from '../powers/schemas.ts';
import { CAUSES } from './causes.ts';
import { ENDINGS } from './ending.ts';

const effect = { effectId: madeId, characterId: madeId, powerName: name };
const ending = { ...effect, targets: namedTargets, cause: z.enum(ENDINGS) };

export const upkeepEvents = [
  tagged('EffectBegan', {
    ...effect,
    power: name,
    ranks: z.int(),
    targets: z.array(namedTarget.extend({ riding: z.boolean().optional() })).max(LIMITS.targetsPerCast),
    upkeep: z.enum(UPKEEPS).optional(),
    lasts: z.enum(DURATIONS).optional(),
    save: z.strictObject({ kind: z.enum(POWER_SAVES), difficulty: z.int() }).optional(),
  }),
  tagged('TargetsFreed', ending),
  tagged('EffectEnded', ending),
  tagged('UpkeepPaid', effect),
  tagged('Distracted', { characterId: madeId, cause: z.enum(CAUSES), damageBonus: modifier.optional() }),
] as const;

export type UpkeepEvent = z.infer<(typeof upkeepEvents)[number]>;
