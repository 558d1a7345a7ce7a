import { z } from 'zod';
import { tableCommand } from '../../shared/engine/model/table-commands.ts';
import { protocolOf } from '../../shared/engine/protocol/messages.ts';
import { whoMay } from '../../shared/engine/table/permission.ts';
import { progress, sheet } from '../../shared/game/rules/input/sheet-schema.ts';
import { RULES } from '../../shared/game/index.ts';
import { TOPICS } from '../../shared/game/topics/index.ts';
import { inCode } from './markdown.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const SECTIONS = [
  ...TOPICS,
  { title: 'The table', commands: tableCommand.options },
  { title: 'Corrections', commands: protocolOf(RULES).corrections },
];

const WHO = { gm: 'GM', owner: 'owner', player: 'any player' };

/** Fields whose types are too long for a line, and are described once. */
const NAMED: Record<string, string> = {
  sheet: 'SHEET',
  from: 'SHEET',
  progress: 'PROGRESS',
  command: 'COMMAND',
};

function typeOf(schema: Schema): string {
  const { anyOf, items, properties, propertyNames, additionalProperties, minimum, maximum } = schema;
  const choices = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (choices) return choices.map((choice) => JSON.stringify(choice)).join(' | ');
  if (anyOf) return anyOf.map(typeOf).join(' | ');
  if (items) return `[${typeOf(items as Schema)}]`;
  if (properties) return `{${fieldsOf(schema).join(', ')}}`;
  if (propertyNames) return `{${typeOf(propertyNames as Schema)}: ${typeOf(additionalProperties as Schema)}}`;
  if (schema.type !== 'integer') return String(schema.type);
  return `${minimum ?? ''}..${maximum === Number.MAX_SAFE_INTEGER ? '' : (maximum ?? '')}`;
}

function fieldsOf({ properties = {}, required = [] }: Schema): string[] {
  return Object.entries(properties)
    .filter(([field, schema]) => field !== 'type' || (schema as Schema).const === undefined)
    .map(([field, schema]) => {
      const type =
        ((schema as Schema).anyOf && field === 'from' ? undefined : NAMED[field]) ?? typeOf(schema as Schema);
      return `${field}${required.includes(field) ? '' : '?'}${type === 'string' ? '' : `: ${type}`}`;
    });
}

export function commandReference(): string {
  const topics = SECTIONS.map(({ title, commands }) => {
    const items = commands.map((command) => {
      const type = command.shape.type.value;
      const fields = inCode(fieldsOf(z.toJSONSchema(command)));
      return `- **${type}** (${WHO[whoMay(RULES, type)]}). ${command.description ?? ''}${fields && `\n\n  ${fields}`}`;
    });
    return `## ${title}\n\n${items.join('\n\n')}`;
  });
  const named = Object.entries({ SHEET: sheet, PROGRESS: progress }).map(
    ([name, schema]) => `## ${name}\n\n${inCode(fieldsOf(z.toJSONSchema(schema)))}`,
  );
  return [...topics, ...named].join('\n\n');
}
