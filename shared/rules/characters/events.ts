import { z } from 'zod';
import { madeId, name, tagged, whole } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { FATIGUE_STEPS, MARKS } from '../damage/tracks.ts';
import { POOLS } from './pools.ts';
import { progress, triesSpent } from './progress.ts';
import { sheet, sheetChanges } from './sheet.ts';

export const adjustment = z
  .strictObject({
    fatigue: z.enum(FATIGUE_STEPS),
    damage: z.partialRecord(z.enum(MARKS), whole(0, 3)),
    dead: z.boolean(),
    ki: whole(0, 1_000_000),
    tries: whole(0, 100),
    conviction: whole(0, 100),
  })
  .partial();

export const characterEvents = [
  tagged('CharacterCreated', { characterId: madeId, sheet }),
  tagged('SheetChanged', {
    characterId: madeId,
    from: sheetChanges,
    to: sheetChanges,
    /** The points that a pool goes without, as they had been spent. */
    withheld: z.partialRecord(z.enum(POOLS), z.int().min(1)).optional(),
    powerNames: z
      .array(z.strictObject({ id: name, name }))
      .max(LIMITS.homemadePowersPerTable)
      .optional(),
  }),
  tagged('ProgressBrought', { characterId: madeId, triesSpent, conviction: progress.shape.conviction }),
  tagged('CharacterRemoved', { characterId: madeId }),
  tagged('CharacterAdjusted', { characterId: madeId, ...adjustment.shape }),
] as const;

export type CharacterEvent = z.infer<(typeof characterEvents)[number]>;
