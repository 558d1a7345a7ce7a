import { z } from 'zod';
import { isCharacterRef, NAMES_A_CHARACTER } from './fields.ts';

type Collector = (value: unknown, found: Set<string>) => void;

const collectOne: Collector = (value, found) => {
  if (typeof value === 'string') found.add(value);
};

const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : Object.values(value ?? {}));

const PLAIN = [z.ZodString, z.ZodNumber, z.ZodBoolean, z.ZodLiteral, z.ZodEnum];

/** G7: one that was passed over would be checked for no one. */
function demandNoCharacter(schema: z.core.$ZodType): void {
  if (
    JSON.stringify(z.toJSONSchema(schema, { unrepresentable: 'any', io: 'input' })).includes(
      NAMES_A_CHARACTER.title,
    )
  )
    throw new Error(
      "A characterRef can be only in an object, an array, a union or a record's values, or be optional or nullable.",
    );
}

/** Gathers the characters that a value of this schema names. Nothing, if it can name none. */
function collectorOf(schema: z.core.$ZodType): Collector | undefined {
  if (isCharacterRef(schema)) return collectOne;
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable) return collectorOf(schema.unwrap());
  if (schema instanceof z.ZodUnion) {
    const options = schema.options.flatMap((option) => collectorOf(option) ?? []);
    return options.length > 0 ? (value, found) => options.forEach((each) => each(value, found)) : undefined;
  }
  if (schema instanceof z.ZodArray || schema instanceof z.ZodRecord) {
    if (schema instanceof z.ZodRecord) demandNoCharacter(schema.keyType);
    const inner = collectorOf(schema instanceof z.ZodArray ? schema.element : schema.valueType);
    return inner && ((value, found) => itemsOf(value).forEach((item) => inner(item, found)));
  }
  if (!(schema instanceof z.ZodObject)) {
    if (!PLAIN.some((plain) => schema instanceof plain)) demandNoCharacter(schema);
    return undefined;
  }
  const fields = Object.entries<z.ZodType>(schema.shape).flatMap(([field, inner]) => {
    const collect = collectorOf(inner);
    return collect ? { field, collect } : [];
  });
  if (fields.length === 0) return undefined;
  return (value, found) => {
    for (const { field, collect } of fields) {
      const held = (value as Record<string, unknown> | null)?.[field];
      if (held !== undefined) collect(held, found);
    }
  };
}

/** A function that lists everyone whom some commands or events name, once each, as their schemas say. */
export function characterFinder(schemas: readonly z.ZodObject<{ type: z.ZodLiteral<string> }>[]) {
  const collectors = new Map(schemas.map((schema) => [schema.shape.type.value, collectorOf(schema)]));
  return (...messages: readonly { type: string }[]): string[] => {
    const found = new Set<string>();
    for (const message of messages) collectors.get(message.type)?.(message, found);
    return [...found];
  };
}
