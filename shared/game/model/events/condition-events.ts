import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { CONDITION_ENDINGS, CONDITION_ENDS } from '../condition.ts';
import { stored } from '../stored.ts';

const characterId = stored.characterRef;
const tags = stored.list(z.string().max(120), 30);

export const conditionEvents = [
  tagged('ConditionBegan', {
    characterId,
    conditionId: stored.id,
    key: stored.key,
    ends: z.enum(CONDITION_ENDS),
    ...z
      .object({
        detail: stored.feat,
        weapon: stored.feat,
        sourceId: stored.characterRef,
        versusId: stored.characterRef,
        modifiers: stored.list(z.strictObject({ amount: z.int(), on: tags }), 20),
        traits: tags,
        feat: stored.feat,
        usedBy: tags,
        face: stored.upTo(20),
        hold: z.enum(['body', 'mind']),
        isHolder: z.literal(true),
        turnOf: stored.characterRef,
        effectId: stored.id,
        rounds: z.int().min(0),
      })
      .partial().shape,
  }),
  tagged('ConditionsEnded', {
    characterId,
    conditions: stored.list(
      z.strictObject({ id: stored.id, key: stored.key, detail: stored.feat.optional() }),
      200,
    ),
    cause: z.enum(CONDITION_ENDINGS),
  }),
  /** No longer flat-footed, though their first turn has not come. */
  tagged('Alerted', { characterId }),
] as const;

export type ConditionEvent = z.infer<(typeof conditionEvents)[number]>;
