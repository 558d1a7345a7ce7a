import { z } from 'zod';
import { characterRef, ids, tagged, whole } from '../../../engine/index.ts';
import { areaFields } from '../../rules/input/map-schemas.ts';

const flag = z.boolean().optional();

/** A command that befalls those who are named, and everyone within `radius` feet of `at`. */
const befalling = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  tagged(type, {
    characterId: characterRef.optional(),
    characterIds: ids.optional(),
    ...areaFields,
    ...shape,
  })
    .refine(
      (command) =>
        'at' in command
          ? !('characterId' in command && 'characterIds' in command)
          : 'characterId' in command !== 'characterIds' in command,
      'needs either characterId or characterIds, or a point on the map',
    )
    .refine((command) => !('at' in command) || 'radius' in command, 'needs a radius with its point');

export const hazardCommands = [
  befalling('Fall', {
    feet: whole(1, 10_000),
    onto: z.enum(['soft', 'water']).optional(),
    jumped: flag,
    dived: flag,
    byWall: flag,
  }).describe(
    'A fall, for those named and everyone within `radius` feet of `at`. `dived` is a jump into deep water, and `byWall` lets Slow Fall count.',
  ),
] as const;

export type HazardCommand = z.infer<(typeof hazardCommands)[number]>;
