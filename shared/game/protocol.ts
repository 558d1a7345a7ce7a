import { z } from 'zod';
import { correctionSchemas } from '../engine/model/corrections.ts';
import { unionOf, type MessageSchema } from '../engine/messages/fields.ts';
import { tableCommand, type HostCommand, type TableCommand } from '../engine/model/table-commands.ts';
import { skillField } from './rules/input/check-schemas.ts';
import { d20Name } from './rules/input/hand-dice.ts';
import { COMMAND_SCHEMAS, gameCommand, type GameCommand } from './topics/index.ts';

export const correction = z.discriminatedUnion('type', correctionSchemas(gameCommand, d20Name, skillField));

export type Command = GameCommand | TableCommand | z.infer<typeof correction>;

/** Everything that a client can ask for. */
export const COMMANDS: readonly MessageSchema<Command>[] = [
  ...COMMAND_SCHEMAS,
  ...tableCommand.options,
  ...correction.options,
];

export const command = unionOf(COMMANDS, 'is not a known command');

/** Everything that an entry can record. */
export type AnyCommand = Command | HostCommand;
