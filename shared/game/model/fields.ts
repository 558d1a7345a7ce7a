import { z } from 'zod';
import { whole } from '../../engine/index.ts';
import { LIMITS } from '../../limits.ts';

export { pictureId } from '../../engine/index.ts';

export const note = z.string().trim().min(1).max(LIMITS.noteLength);

export const modifier = whole(-100, 100);

export const eachNullable = <Shape extends Record<string, z.ZodType>>(shape: Shape) =>
  Object.fromEntries(Object.entries(shape).map(([field, schema]) => [field, schema.nullable()])) as {
    [Field in keyof Shape]: z.ZodNullable<Shape[Field]>;
  };
