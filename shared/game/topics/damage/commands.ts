import { z } from 'zod';
import { characterRef, ids, tagged } from '../../../engine/index.ts';
import { modifier } from '../../model/fields.ts';
import { EDITIONS } from '../../model/tracks.ts';
import { switchesField } from '../../rules/input/check-schemas.ts';
import { approachField, areaFields } from '../../rules/input/map-schemas.ts';

export const damageCommands = [
  tagged('DealDamage', {
    characterId: characterRef.optional(),
    characterIds: ids.optional(),
    ...areaFields,
    damageBonus: modifier,
    lethal: z.boolean(),
    area: z.boolean().optional(),
    switches: switchesField.optional(),
  })
    .refine(
      ({ characterId, characterIds, at }) =>
        at ? !characterId || !characterIds : !characterId !== !characterIds,
      'needs either characterId or characterIds, or a point on the map',
    )
    .refine(({ at, radius }) => !at || radius !== undefined, 'needs a radius with its point')
    .describe(
      'Calls for a Toughness save against a blow, from those named and from everyone within `radius` feet of `at`. With `area`, a Reflex save first halves it, and `switches` may give cover.',
    ),
  tagged('FirstAid', {
    characterId: characterRef,
    targetId: characterRef,
    ...approachField,
    switches: switchesField.optional(),
  }).describe(
    'Rolls Medicine against 15, as a standard action, to stabilise the dying or to rouse the unconscious, stunned or dazed.',
  ),
  tagged('ChooseEdition', { fatigue: z.enum(EDITIONS) }).describe(
    'Sets what a failed Resilience roll costs from now on: a step of fatigue, or a mark of damage.',
  ),
] as const;

export type DamageCommand = z.infer<(typeof damageCommands)[number]>;
