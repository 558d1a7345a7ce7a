import { z } from 'zod';
import { characterRef, distinctBy, id, tagged } from '../../../engine/index.ts';
import { LIMITS } from '../../../limits.ts';
import { MAP_LIMITS } from '../../model/map.ts';
import { controlField } from '../../rules/input/check-schemas.ts';
import { mapFields, point, sketchFields } from '../../rules/input/map-schemas.ts';

export const mapCommands = [
  tagged('SetMap', { ...mapFields, place: z.boolean().optional() }).describe(
    'Gives the scene a map, in feet, or changes the one that it has. Any `sketches` are added to it. With `place`, everyone in sight is put on it. If only the scale of its picture changes, all that is on it keeps its spot.',
  ),
  tagged('RemoveMap', {}).describe('Takes the map away, as the end of its scene does.'),
  tagged('PlaceToken', { characterId: characterRef, at: point.nullable() }).describe(
    'Puts a character anywhere, at no cost. Null takes them off the map.',
  ),
  tagged('PlaceTokens', {
    tokens: z
      .array(z.strictObject({ characterId: characterRef, at: point.nullable().optional() }))
      .min(1)
      .max(LIMITS.charactersPerTable)
      .refine(
        distinctBy(({ characterId }: { characterId: string }) => characterId),
        'names a character twice',
      ),
  }).describe('The same for several. One with no `at` gets a free place, with their side.'),
  tagged('Move', {
    characterId: characterRef,
    to: point,
    via: z.array(point).max(MAP_LIMITS.via).optional(),
    ...controlField,
  }).describe(
    'Walks to a point, by way of any others. In a fight it takes the actions that its length needs.',
  ),
  tagged('DrawOnMap', sketchFields).describe(
    'Draws a line, or a shape that is `filled`. With `text` it is a label at its first point. Everyone sees it.',
  ),
  tagged('EraseFromMap', { sketchIds: z.array(id).min(1).max(MAP_LIMITS.sketches).optional() }).describe(
    "Rubs out these of the map's `sketches`, or else all of them.",
  ),
] as const;

export type MapCommand = z.infer<(typeof mapCommands)[number]>;
