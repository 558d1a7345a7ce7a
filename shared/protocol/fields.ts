import { z } from 'zod';
import { LIMITS } from './limits.ts';

export const whole = (min: number, max: number) => z.int().min(min).max(max);

/** An id as a client names it. It may be anything, so look it up with `own`. */
export const id = z.string().min(1).max(LIMITS.idLength);

/** An id as the rules made it: a letter for its kind, then the seq of its entry. */
export const madeId = z.string().regex(/^[cet]\d{1,12}(-\d{1,3})?$/);

export const madeIds = z.array(madeId).max(LIMITS.charactersPerTable);

export const seq = z.int().min(1);

export const name = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.nameLength)
  .regex(/^\P{Cc}*$/u, 'must be one line, with no control characters');

export const note = z.string().trim().min(1).max(LIMITS.noteLength);

export const modifier = whole(-100, 100);

export const distinctBy =
  <Item>(key: (item: Item) => unknown) =>
  (items: Item[]) =>
    new Set(items.map(key)).size === items.length;

export const ids = z
  .array(id)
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
  tagged(type, { characterId: id.optional(), characterIds: ids.optional(), ...shape }).refine(
    (command) => 'characterId' in command !== 'characterIds' in command,
    'needs either characterId or characterIds',
  );
