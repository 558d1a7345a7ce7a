import { z } from 'zod';
import { tagged } from '../../engine/fields.ts';
import { stored } from '../core/stored.ts';

const characterId = stored.id;

export const convictionEvents = [
  tagged('ConvictionSpent', {
    characterId,
    on: z.enum(['reroll', 'life', 'story']),
    note: stored.note.optional(),
  }),
  tagged('ConvictionGained', { characterId, points: stored.upTo(100), note: stored.note.optional() }),
] as const;

export type ConvictionEvent = z.infer<(typeof convictionEvents)[number]>;
