import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { CONDITION_ENDINGS, CONDITION_ENDS } from '../condition.ts';
import { stored } from '../stored.ts';

const characterId = stored.characterRef;

export const conditionEvents = [
  tagged('ConditionBegan', {
    characterId,
    conditionId: stored.id,
    key: stored.key,
    ends: z.enum(CONDITION_ENDS),
    ...stored.conditionOptions.shape,
    rounds: z.int().min(0).optional(),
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
