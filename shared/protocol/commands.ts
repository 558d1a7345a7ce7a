import { z } from 'zod';
import { correction } from '../history/commands.ts';
import { gameCommand } from '../rules/commands.ts';
import { hostCommand, tableCommand } from '../table/commands.ts';

/** Everything that a client can ask for. */
export const command = z.discriminatedUnion(
  'type',
  [...gameCommand.options, ...tableCommand.options, ...correction.options],
  { error: 'is not a known command' },
);
export type Command = z.infer<typeof command>;

/** Everything that an entry can record. */
export const anyCommand = z.discriminatedUnion('type', [...command.options, ...hostCommand.options]);
export type AnyCommand = z.infer<typeof anyCommand>;
