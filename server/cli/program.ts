import { Command } from 'commander';
import { VERSION } from '../package.ts';
import { SERVE_FLAGS, STORE_FLAGS, type ServeFlags, type StoreFlags } from './flags.ts';

export const program = new Command('retcon')
  .description('A live table for tabletop role-playing, where the GM can take back anything.')
  .version(VERSION)
  .showSuggestionAfterError(false);

// Each command is loaded when it runs, so that --help and a bad flag answer at once.
const serve = program.command('serve').description('run the server');
SERVE_FLAGS.forEach((option) => serve.addOption(option));
serve.action(async (flags: ServeFlags) => (await import('./serve.ts')).serve(flags));

const HOST_COMMANDS = [
  ['tables', '', 'list the tables'],
  ['links', '<id>', "show a table's links, for a GM who has lost theirs"],
  ['export', '<id>', "write a table's log to standard output, as JSON Lines"],
  ['import', '<file>', 'make a new table from an export; - reads standard input'],
  ['verify', '<id>', "check every entry of a table's log, and its snapshots against them"],
] as const;

for (const [name, argument, description] of HOST_COMMANDS) {
  const command = program.command(`${name} ${argument}`.trim()).description(description);
  STORE_FLAGS.forEach((option) => command.addOption(option));
  command.action(async () => {
    const { runHostCommand } = await import('./host.ts');
    await runHostCommand(name, command.args[0] ?? '', command.opts<StoreFlags>());
  });
}
