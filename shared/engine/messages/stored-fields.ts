// What is stored has schemas of its own. Their bounds belong to the stored format and only ever widen,
// so tightening a limit on input cannot make a log unreadable (G10).
import { z } from 'zod';
import { isCharacterRef, NAMES_A_CHARACTER } from './fields.ts';

/** An id as the rules made it: a letter for its kind, the seq of its entry, and what sets it apart there. */
const madeId = z.string().regex(/^[a-z]\d{1,12}(-[\w-]{1,50})?$/);
const characterRef = madeId.meta(NAMES_A_CHARACTER);

export const storedField = {
  id: madeId,
  /** An entry records how much could be seen of each character that a field of this kind names (G7). */
  characterRef,
  ids: z.array(characterRef).max(200),
  /** An id that a client or the server chose. */
  token: z.string().min(1).max(64),
  name: z
    .string()
    .min(1)
    .max(80)
    .regex(/^\P{Cc}*$/u),
  /** Stands for words, which a view supplies. */
  key: z.string().regex(/^[\w-]{1,60}$/),
  /** Its first word says whose quota it is in. */
  pictureId: z.string().regex(/^(gm|player)-[\da-f]{32}$/),
};

export const storedTerms = z
  .array(
    z.strictObject({
      sides: z.int().min(0).max(1000),
      factor: z.int(),
      faces: z.array(z.int().min(1).max(1000)).max(100),
      keep: z.strictObject({ count: z.int().min(1).max(100), lowest: z.boolean() }).optional(),
    }),
  )
  .max(200);

const anyCharacterRef = z.string().meta(NAMES_A_CHARACTER);

/**
 * A schema for input, with its shape and none of its limits: the schema of the same command once it is stored.
 * A stored command changes nothing until it is decided again, and it is checked against the limits then.
 */
export function withoutLimits(schema: z.core.$ZodType): z.ZodType {
  if (schema instanceof z.ZodObject) {
    const fields = Object.entries<z.ZodType>(schema.shape).map(([field, inner]) => [
      field,
      withoutLimits(inner),
    ]);
    return z.strictObject(Object.fromEntries(fields) as z.ZodRawShape);
  }
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return withoutLimits(schema.unwrap()).optional();
  if (schema instanceof z.ZodNullable) return withoutLimits(schema.unwrap()).nullable();
  if (schema instanceof z.ZodArray) return z.array(withoutLimits(schema.element));
  if (schema instanceof z.ZodRecord) return z.record(z.string(), withoutLimits(schema.valueType));
  if (schema instanceof z.ZodUnion) return z.union(schema.options.map(withoutLimits));
  if (schema instanceof z.ZodString) return isCharacterRef(schema) ? anyCharacterRef : z.string();
  if (schema instanceof z.ZodNumber) return schema.format?.includes('int') ? z.int() : z.number();
  return schema as z.ZodType;
}
