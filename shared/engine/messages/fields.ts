import { z } from 'zod';
import { LIMITS } from '../../limits.ts';

export const whole = (min: number, max: number) => z.int().min(min).max(max);

/** An id as a client names it. It may be anything, so look it up with `own`. */
export const id = z.string().min(1).max(LIMITS.idLength);

export const NAMES_A_CHARACTER = { title: 'character id' };

/** A character's id. Every field that names one must use it, or its sender's right to see them goes unchecked (G7). */
export const characterRef = id.meta(NAMES_A_CHARACTER);

export const isCharacterRef = (schema: z.core.$ZodType) =>
  z.globalRegistry.get(schema)?.title === NAMES_A_CHARACTER.title;

export const seq = z.int().min(1);

export const pictureId = z
  .string()
  .regex(/^(gm|player)-[\da-f]{32}$/, 'must be the id that an upload was answered with');

export const name = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.nameLength)
  .regex(/^\P{Cc}*$/u, 'must be one line, with no control characters');

export const distinctBy =
  <Item>(key: (item: Item) => unknown) =>
  (items: Item[]) =>
    new Set(items.map(key)).size === items.length;

export const ids = z
  .array(characterRef)
  .min(1)
  .max(LIMITS.charactersPerTable)
  .refine(
    distinctBy((each) => each),
    'names a character twice',
  );

/** A command or an event: a `type` and exactly these fields. */
export const tagged = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

/** A command about one character, or about several at once. */
export const aboutOneOrMore = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  tagged(type, { characterId: characterRef.optional(), characterIds: ids.optional(), ...shape }).refine(
    (command) => 'characterId' in command !== 'characterIds' in command,
    'needs either characterId or characterIds',
  );

/** The schema of one command or event. */
export type MessageSchema<Value> = z.ZodType<Value> & z.ZodObject<{ type: z.ZodLiteral<string> }>;

/** Any one of some commands or events, told apart by `type`. `error` is what to say of an unknown one. */
export function unionOf<Value>(schemas: readonly MessageSchema<Value>[], error?: string): z.ZodType<Value> {
  return z.discriminatedUnion('type', schemas as [MessageSchema<Value>], { error }) as z.ZodType<Value>;
}
