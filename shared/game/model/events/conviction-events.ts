import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { stored } from '../stored.ts';

const characterId = stored.characterRef;

export const convictionEvents = [
  tagged('ConvictionSpent', {
    characterId,
    on: z.enum(['reroll', 'life', 'story', 'surge', 'core', 'feat', 'recover', 'shake-off']),
    /** An NPC's point makes the scene climactic (V4). */
    isClimactic: z.boolean().optional(),
    note: stored.note.optional(),
  }),
  tagged('ConvictionGained', {
    characterId,
    points: stored.upTo(100),
    cause: z.enum(['setback', 'climax']).optional(),
    note: stored.note.optional(),
  }),
] as const;

export type ConvictionEvent = z.infer<(typeof convictionEvents)[number]>;
