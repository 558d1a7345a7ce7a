import { z } from 'zod';
import { aboutOneOrMore, characterRef, ids, tagged } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { BANDS } from '../../model/terms.ts';
import { checkField, controlField, switchesField } from '../../rules/input/check-schemas.ts';
import { OBSTACLES, TERRAINS } from './state.ts';

const ground = {
  terrain: z.enum(TERRAINS),
  obstacles: z.enum(OBSTACLES).optional(),
  mounted: z.boolean().optional(),
};

export const chaseCommands = [
  tagged('StartChase', {
    characterIds: ids,
    targets: z
      .array(z.strictObject({ characterId: characterRef }))
      .min(1)
      .max(LIMITS.charactersPerTable),
    range: z.enum(BANDS),
    ...ground,
  }).describe(
    'Starts a chase, in which `characterIds` pursue `targets` from `range`. It starts a fight too, or takes over the one that is going on.',
  ),
  tagged('ChangeTerrain', ground).describe('Changes the ground that a chase runs over.'),
  aboutOneOrMore('PlaceInChase', { range: z.enum(BANDS), quarry: z.boolean().optional() }).describe(
    'Puts characters this far behind the front of a chase, as pursuers or with `quarry` among those who flee.',
  ),
  aboutOneOrMore('Sprint', { switches: switchesField.optional(), ...controlField }).describe(
    "A Str check, or a rider's Ride check, to gain a band or to pull away by one. `switches` may be `faster` or `twice-as-fast`, which is worked out for a mount.",
  ),
  aboutOneOrMore('AvoidObstacle', { check: checkField.optional(), ...controlField }).describe(
    'A check to get past the obstacle ahead. Without `check`, each uses their best of Dex, Acrobatics, Jump and Climb, or if mounted of Dex and Ride.',
  ),
  tagged('EndChase', {}).describe('Ends the chase. The fight goes on.'),
] as const;

export type ChaseCommand = z.infer<(typeof chaseCommands)[number]>;
