import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { techniqueLearned, techniquesCapped } from '../../model/events/shared-events.ts';
import { stored } from '../../model/stored.ts';

const characterId = stored.characterRef;

export const kiEvents = [
  tagged('TriesSpent', { characterId, tries: stored.upTo(100) }),
  tagged('TriesGranted', { characterId, tries: stored.upTo(100) }),
  techniqueLearned,
  tagged('InventionFailed', { characterId, techniqueName: stored.name, improving: z.boolean() }),
  tagged('TechniqueUsed', {
    characterId,
    targetId: stored.characterRef.optional(),
    /** Everyone whom a wide radius takes in, in place of `targetId`. */
    targets: stored.list(stored.target, 21).optional(),
    techniqueName: stored.name,
    again: z.boolean(),
    cost: z.int().min(0),
    specials: stored.specials,
    risk: stored.note.optional(),
  }),
  tagged('RestrikeOpened', {
    characterId,
    techniqueId: stored.id,
    targetId: stored.characterRef.optional(),
    lethal: z.boolean(),
  }),
  tagged('KiCharged', { characterId, ki: z.int().min(0) }),
  techniquesCapped,
] as const;

export type KiEvent = z.infer<(typeof kiEvents)[number]>;
