import { z } from 'zod';
import { aboutOneOrMore, characterRef, tagged } from '../../../engine/index.ts';
import { modifier } from '../../model/fields.ts';
import { EDITIONS } from '../../model/tracks.ts';
import { switchesField } from '../../rules/input/check-schemas.ts';

export const damageCommands = [
  aboutOneOrMore('DealDamage', {
    damageBonus: modifier,
    lethal: z.boolean(),
    area: z.boolean().optional(),
    switches: switchesField.optional(),
  }).describe(
    'Calls for a Toughness save against a blow. With `area`, a Reflex save first halves it, and `switches` may give cover.',
  ),
  tagged('FirstAid', {
    characterId: characterRef,
    targetId: characterRef,
    switches: switchesField.optional(),
  }).describe(
    'Rolls Medicine against 15, as a standard action, to stabilise the dying or to rouse the unconscious, stunned or dazed.',
  ),
  tagged('ChooseEdition', { fatigue: z.enum(EDITIONS) }).describe(
    'Sets what a failed Resilience roll costs from now on: a step of fatigue, or a mark of damage.',
  ),
] as const;

export type DamageCommand = z.infer<(typeof damageCommands)[number]>;
