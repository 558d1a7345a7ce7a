import { z } from 'zod';
import { characterRef, distinctBy, name, whole } from '../../../engine/index.ts';
import { modifier, note } from '../../model/fields.ts';
import { LIMITS } from '../../../limits.ts';
import { READY_MADE_IDS } from '../../model/condition.ts';
import { targetKey } from '../../model/effect.ts';
import { FAMILIARITIES } from '../../model/familiarity.ts';
import { POWER_TIMES } from '../../model/power.ts';
import { stored } from '../../model/stored.ts';
import { limitsField, modifiedField, switchesField } from './check-schemas.ts';
import { areaFields } from './map-schemas.ts';

const castTarget = z
  .strictObject({
    characterId: characterRef,
    label: name,
    familiarity: z.enum(FAMILIARITIES),
    willing: z.boolean(),
  })
  .partial()
  .refine(
    ({ characterId, label }) => (characterId === undefined) !== (label === undefined),
    'needs either a characterId or a label',
  );

const castOptions = z
  .strictObject({
    ...stored.castOptions,
    targets: z
      .array(castTarget)
      .max(LIMITS.targetsPerCast)
      .refine(distinctBy(targetKey), 'names a target twice'),
    ...areaFields,
    empower: whole(0, 5),
    choice: name,
    count: whole(1, LIMITS.copiesPerCommand),
    switches: switchesField,
  })
  .partial();

export const castRequest = z.strictObject({ power: name, ...castOptions.shape });

export const powerDefinition = z.strictObject({
  name,
  text: note,
  time: z.enum(POWER_TIMES).optional(),
  ...stored.powerOptions,
  needs: z.strictObject({ anyOf: z.array(name).min(1).max(10), ranks: whole(1, 100).optional() }).optional(),
  gives: z
    .strictObject({
      condition: z.enum([...READY_MADE_IDS, 'power']),
      rounds: whole(1, 1000).optional(),
      modifiers: z
        .array(
          z.strictObject({
            amount: modifier,
            on: z.array(modifiedField).min(1).max(10),
          }),
        )
        .max(LIMITS.modifiersPerCondition)
        .optional(),
      limits: limitsField.optional(),
    })
    .optional(),
});

export const homemadePower = powerDefinition.extend({ id: name, time: z.enum(POWER_TIMES) });
