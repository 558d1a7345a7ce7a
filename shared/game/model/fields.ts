import { z } from 'zod';
import { whole } from '../../engine/index.ts';
import { LIMITS } from '../../limits.ts';

export const note = z.string().trim().min(1).max(LIMITS.noteLength);
export const pictureId = z
  .string()
  .regex(/^(gm|player)-[\da-f]{32}$/, 'must be the id that an upload was answered with');

export const modifier = whole(-100, 100);

export const eachNullable = <Shape extends Record<string, z.ZodType>>(shape: Shape) =>
  Object.fromEntries(Object.entries(shape).map(([field, schema]) => [field, schema.nullable()])) as {
    [Field in keyof Shape]: z.ZodNullable<Shape[Field]>;
  };
