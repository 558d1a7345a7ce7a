import { z } from 'zod';
import { tagged } from '../../engine/fields.ts';
import { storedTerms } from '../../engine/stored-fields.ts';
import { DIE_NAMES, ROLL_KINDS } from '../core/roll.ts';
import { stored } from '../core/stored.ts';

const characterId = stored.id;

export const rollEvents = [
  tagged('DieRolled', {
    characterId,
    kind: z.enum(ROLL_KINDS),
    name: z.enum(DIE_NAMES),
    purpose: stored.key.optional(),
    detail: stored.detail.optional(),
    bonus: stored.parts,
    against: stored.parts.nullable(),
    targetId: stored.id.optional(),
    sourceId: stored.id.optional(),
    die: stored.upTo(99),
    nth: z.int().min(0),
    byHand: z.boolean().optional(),
    boosted: z.boolean().optional(),
    rerolled: z.tuple([stored.upTo(20), stored.upTo(20)]).optional(),
    success: z.boolean().nullable(),
  }),
  tagged('PointsRolled', { characterId, name: z.enum(['damage', 'attacks']), terms: storedTerms }),
  tagged('ConditionBegan', {
    characterId,
    conditionId: stored.id,
    key: stored.key,
    amount: stored.modifier,
    on: stored.list(z.enum(ROLL_KINDS), 100),
    ofDifficulty: z.boolean().optional(),
  }),
  tagged('ConditionEnded', { characterId, conditionId: stored.id }),
] as const;

export type RollEvent = z.infer<(typeof rollEvents)[number]>;
