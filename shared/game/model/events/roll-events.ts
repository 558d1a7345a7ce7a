import { z } from 'zod';
import { storedTerms, tagged } from '../../../engine/index.ts';
import { DIE_NAMES, ROLL_KINDS } from '../roll.ts';
import { stored } from '../stored.ts';

const characterId = stored.characterRef;

export const rollEvents = [
  tagged('DieRolled', {
    characterId,
    kind: z.enum(ROLL_KINDS),
    specialty: stored.name.optional(),
    name: z.enum(DIE_NAMES),
    purpose: stored.key.optional(),
    detail: stored.detail.optional(),
    bonus: stored.parts,
    against: stored.parts.nullable(),
    targetId: stored.characterRef.optional(),
    sourceId: stored.characterRef.optional(),
    secret: z.boolean().optional(),
    /** Why the clock threw it, if it did. */
    occasion: z.string().max(100).optional(),
    die: stored.upTo(99),
    take: stored.upTo(20).optional(),
    nth: z.int().min(0),
    byHand: z.boolean().optional(),
    boosted: z.boolean().optional(),
    rerolled: z.tuple([stored.upTo(20), stored.upTo(20)]).optional(),
    success: z.boolean().nullable(),
  }),
  tagged('PointsRolled', { characterId, name: z.enum(['damage', 'attacks']), terms: storedTerms }),
  tagged('StuntMade', { characterId, skill: stored.check, bonus: stored.upTo(1000), note: stored.note }),
  tagged('CouldNotTry', {
    characterId,
    check: stored.check,
    secret: z.boolean().optional(),
    isUnable: z.boolean().optional(),
  }),
  tagged('CheckAsked', {
    characterId,
    askId: stored.id,
    check: stored.check,
    difficulty: z.int().optional(),
    modifier: stored.modifier.optional(),
    sourceId: stored.characterRef.optional(),
  }),
  tagged('AskClosed', {
    characterId,
    askId: stored.id,
    check: stored.check,
    isDismissed: z.boolean().optional(),
  }),
] as const;

export type RollEvent = z.infer<(typeof rollEvents)[number]>;
