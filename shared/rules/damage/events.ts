import { z } from 'zod';
import { madeId, modifier, tagged } from '../../protocol/fields.ts';
import { EDITIONS, FATIGUE_STEPS, MARKS } from './tracks.ts';

const characterId = madeId;
const mark = z.enum(MARKS);

export const damageEvents = [
  tagged('EditionChosen', { edition: z.enum(EDITIONS) }),
  tagged('FatigueTaken', { characterId }),
  /** The step just taken was the last one. */
  tagged('Collapsed', { characterId }),
  tagged('FatigueEased', { characterId, to: z.enum(FATIGUE_STEPS) }),
  tagged('Attacked', { characterId, targetId: madeId, lethal: z.boolean() }),
  tagged('Missed', { characterId, targetId: madeId }),
  tagged('DamageDealt', { characterId, damageBonus: modifier, lethal: z.boolean() }),
  tagged('Marked', { characterId, mark, over: mark.optional() }),
  tagged('MarkHealed', { characterId, mark, to: mark.optional() }),
  tagged('DamageCleared', { characterId }),
  tagged('Stabilised', { characterId }),
  tagged('Died', { characterId }),
  tagged('Revived', { characterId }),
] as const;

export type DamageEvent = z.infer<(typeof damageEvents)[number]>;
