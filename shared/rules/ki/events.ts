import { z } from 'zod';
import { madeId, name, note, tagged, whole } from '../../protocol/fields.ts';
import { kiCap, technique } from './schemas.ts';

const characterId = madeId;

export const kiEvents = [
  tagged('TriesSpent', { characterId, tries: whole(1, 2) }),
  tagged('TriesGranted', { characterId, tries: whole(1, 2) }),
  tagged('TechniqueLearned', {
    characterId,
    technique,
    how: z.enum(['invented', 'improved', 'taught', 'brought']),
  }),
  tagged('InventionFailed', { characterId, techniqueName: name, improving: z.boolean() }),
  tagged('TechniqueUsed', {
    characterId,
    targetId: madeId.optional(),
    techniqueName: name,
    again: z.boolean(),
    cost: z.int().min(0),
    specials: technique.shape.specials,
    risk: note.optional(),
  }),
  tagged('RestrikeOpened', {
    characterId,
    techniqueId: madeId,
    targetId: madeId.optional(),
    lethal: z.boolean(),
  }),
  tagged('KiCharged', { characterId, ki: z.int().min(0) }),
  tagged('TechniquesCapped', { characterId, cap: kiCap.nullable() }),
] as const;

export type KiEvent = z.infer<(typeof kiEvents)[number]>;
