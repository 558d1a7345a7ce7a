import { z } from 'zod';
import { correction } from '../../shared/history/commands.ts';
import { characterCommands } from '../../shared/rules/characters/commands.ts';
import { progress } from '../../shared/rules/characters/progress.ts';
import { sheet } from '../../shared/rules/characters/sheet.ts';
import { convictionCommands } from '../../shared/rules/conviction/commands.ts';
import { damageCommands } from '../../shared/rules/damage/commands.ts';
import { kiCommands } from '../../shared/rules/ki/commands.ts';
import { powerCommands } from '../../shared/rules/powers/commands.ts';
import { turnCommands } from '../../shared/rules/turns/commands.ts';
import { upkeepCommands } from '../../shared/rules/upkeep/commands.ts';
import { tableCommand } from '../../shared/table/commands.ts';
import { WHO_MAY } from '../../shared/table/permission.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const TOPICS = {
  Characters: characterCommands,
  Powers: powerCommands,
  Upkeep: upkeepCommands,
  Damage: damageCommands,
  Turns: turnCommands,
  Ki: kiCommands,
  Conviction: convictionCommands,
  'The table': tableCommand.options,
  Corrections: correction.options,
};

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
    .filter(([field]) => field !== 'type')
    .map(([field, schema]) => {
      const type = NAMED[field] ?? typeOf(schema as Schema);
      return `${field}${required.includes(field) ? '' : '?'}${type === 'string' ? '' : `: ${type}`}`;
    });
}

const inCode = (fields: string[]) => fields.map((field) => `\`${field}\``).join(', ');

export function commandReference(): string {
  const topics = Object.entries(TOPICS).map(([topic, commands]) => {
    const items = commands.map((command) => {
      const type = command.shape.type.value;
      const fields = inCode(fieldsOf(z.toJSONSchema(command)));
      return `- **${type}** (${WHO[WHO_MAY[type]]}). ${command.description ?? ''}${fields && `\n\n  ${fields}`}`;
    });
    return `### ${topic}\n\n${items.join('\n\n')}`;
  });
  const named = Object.entries({ SHEET: sheet, PROGRESS: progress }).map(
    ([name, schema]) => `### ${name}\n\n${inCode(fieldsOf(z.toJSONSchema(schema)))}`,
  );
  return [...topics, ...named].join('\n\n');
}
