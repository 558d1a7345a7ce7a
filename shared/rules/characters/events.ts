import { z } from 'zod';
import { madeId, tagged, whole } from '../../protocol/fields.ts';
import { FATIGUE_STEPS, MARKS } from '../damage/tracks.ts';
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
  tagged('SheetChanged', { characterId: madeId, from: sheetChanges, to: sheetChanges }),
  tagged('CharacterRemoved', { characterId: madeId }),
  tagged('CharacterAdjusted', { characterId: madeId, ...adjustment.shape }),
] as const;

export type CharacterEvent = z.infer<(typeof characterEvents)[number]>;
