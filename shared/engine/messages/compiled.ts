import { z } from 'zod';
import type { MessageSchema } from './fields.ts';

/**
 * Gives the compiled schema for a message's `type`, if it is one of these. One function for them all would be too
 * large for V8 to optimise, and compiling each before it is needed would slow every start.
 */
export function compiledByType<Message, Value>(
  schemas: readonly MessageSchema<Message>[],
  within: (schema: MessageSchema<Message>) => z.ZodType<Value>,
): (message: unknown) => z.ZodType<Value> | undefined {
  const byType = new Map<unknown, { schema: MessageSchema<Message>; compiled?: z.ZodType<Value> }>(
    schemas.map((schema) => [schema.shape.type.value, { schema }]),
  );
  return (message) => {
    const found = byType.get((message as { type?: unknown } | null | undefined)?.type);
    return found && (found.compiled ??= z.compile(within(found.schema)));
  };
}
