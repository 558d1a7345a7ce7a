import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../stored.ts';
import { EDITIONS, FATIGUE_STEPS, MARKS } from '../tracks.ts';

const characterId = stored.characterRef;
const mark = z.enum(MARKS);

export const damageEvents = [
  tagged('EditionChosen', { edition: z.enum(EDITIONS) }),
  tagged('FatigueTaken', { characterId }),
  /** The step just taken was the last one. */
  tagged('Collapsed', { characterId }),
  tagged('FatigueEased', { characterId, to: z.enum(FATIGUE_STEPS) }),
  /** A rage has worn off. */
  tagged('Wearied', { characterId, to: z.enum(FATIGUE_STEPS) }),
  tagged('DamageDealt', { characterId, damageBonus: stored.modifier, lethal: z.boolean() }),
  tagged('Unaffected', { characterId, why: z.enum(['immune', 'untouched']) }),
  tagged('Marked', { characterId, mark, over: mark.optional(), costsTurn: z.boolean().optional() }),
  tagged('MarkHealed', { characterId, mark, to: mark.optional() }),
  tagged('DamageCleared', { characterId }),
  /** `marks` are the counts that it sets. */
  tagged('Stabilised', { characterId, marks: stored.marks }),
  tagged('HurtsLingered', { characterId, marks: stored.marks }),
  tagged('Died', { characterId }),
  tagged('Revived', { characterId, marks: stored.marks }),
] as const;

export type DamageEvent = z.infer<(typeof damageEvents)[number]>;
