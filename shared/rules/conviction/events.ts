import { z } from 'zod';
import { madeId, note, tagged, whole } from '../../protocol/fields.ts';

export const convictionEvents = [
  tagged('ConvictionSpent', {
    characterId: madeId,
    on: z.enum(['reroll', 'life', 'story']),
    note: note.optional(),
  }),
  tagged('ConvictionGained', { characterId: madeId, points: whole(1, 10), note: note.optional() }),
] as const;

export type ConvictionEvent = z.infer<(typeof convictionEvents)[number]>;
