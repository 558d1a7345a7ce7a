import { z } from 'zod';
import { aboutOneOrMore, characterRef, id, name, whole } from '../../../engine/index.ts';
import { modifier } from '../../model/fields.ts';
import { LIMITS } from '../../../limits.ts';
import { READY_MADE_IDS } from '../../model/condition.ts';
import { featField, limitsField, modifiedField } from '../../rules/input/check-schemas.ts';

const madeUpModifier = z.strictObject({ amount: modifier, on: modifiedField });

export const CONDITION_SPANS = [
  'scene',
  'removed',
  'their-turn',
  'their-turn-end',
  'source-turn',
  'source-turn-end',
  'next-roll',
] as const;

export const conditionCommands = [
  aboutOneOrMore('ApplyCondition', {
    condition: z.enum(READY_MADE_IDS).optional(),
    name: name.optional(),
    modifiers: z.array(madeUpModifier).max(LIMITS.modifiersPerCondition).optional(),
    limits: limitsField.optional(),
    sourceId: characterRef.optional(),
    rounds: whole(1, 1000).optional(),
    until: z.enum(CONDITION_SPANS).optional(),
  }).describe(
    'Gives a ready-made `condition`, or one made up from a `name`, `modifiers` and `limits`. It lasts some `rounds`, or `until` what that says, or else the scene.',
  ),
  aboutOneOrMore('EndCondition', { condition: id, name: featField.optional() }).describe(
    "Ends a condition: every one of a kind, such as `prone`, or one alone by the `id` in a character's `conditions`. With `name`, only those of that name end: this is how a `made-up` one is ended for several.",
  ),
] as const;

export type ConditionCommand = z.infer<(typeof conditionCommands)[number]>;
