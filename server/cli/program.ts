import { Command } from 'commander';
import { VERSION } from '../package/paths.ts';
import {
  refuseTwoStores,
  RELAY_FLAGS,
  SERVE_FLAGS,
  STORE_FLAGS,
  type RelayFlags,
  type ServeFlags,
  type StoreFlags,
} from './flags.ts';
import { useDatabaseUrl } from './store-choice.ts';

export const program = new Command('retcon')
  .description('A live table for tabletop role-playing, where the GM can take back anything.')
  .version(VERSION)
  .showSuggestionAfterError(false)
  // The value of a mistyped or misplaced flag may be a secret.
  .configureOutput({
    outputError: (text, write) => write(text.replace(/(unknown option '[^=']*)=.*'/s, "$1'")),
  })
  .hook('preAction', (_program, command) => refuseTwoStores(command))
  .hook('preAction', (_program, command) => useDatabaseUrl(command));

// Each command is loaded when it runs, so that --help and a bad flag answer at once.
const serve = program.command('serve').description('run the server');
SERVE_FLAGS.forEach((option) => serve.addOption(option));
serve.action(async (flags: ServeFlags) => (await import('./serve.ts')).serve(flags));

const relay = program
  .command('relay')
  .description("post a table's story to a Discord channel, and say whose turn it is")
  .argument('[link]', "the table's spectator link (env: RETCON_RELAY_LINK)")
  // Commander's own error would quote them, and one may be the webhook.
  .allowExcessArguments();
RELAY_FLAGS.forEach((option) => relay.addOption(option));
relay.action(async (link: string | undefined, flags: RelayFlags) => {
  if (relay.args.length > 1) throw new Error('Give one link, and the webhook after --discord.');
  await (await import('./relay-command.ts')).relay(link ?? process.env.RETCON_RELAY_LINK, flags);
});

function hostCommand(usage: string, description: string): Command {
  const command = program.command(usage).description(description);
  STORE_FLAGS.forEach((option) => command.addOption(option));
  return command;
}

const tables = () => import('./table-commands.ts');
const backups = () => import('./backup-commands.ts');

hostCommand('tables', 'list the tables').action(async (flags: StoreFlags) => (await tables()).list(flags));

hostCommand('links <id>', "show a table's links, for a GM who has lost theirs").action(
  async (id: string, flags: StoreFlags) => (await tables()).links(id, flags),
);

hostCommand('export <id>', "write a table's log as JSON Lines")
  .option('--out <file>', 'write to this file, and not to standard output')
  .action(async (id: string, flags: StoreFlags) => (await tables()).exportOne(id, flags));

hostCommand('import <file>', 'make a new table from an export; - reads standard input').action(
  async (file: string, flags: StoreFlags) => (await tables()).importOne(file, flags),
);

hostCommand('verify <id>', "check every entry of a table's log, and its snapshots against them").action(
  async (id: string, flags: StoreFlags) => (await tables()).verify(id, flags),
);

hostCommand(
  'backup <folder>',
  'save every table with its links, in place of the backup in that folder',
).action(async (folder: string, flags: StoreFlags) => (await backups()).backup(folder, flags));

hostCommand('restore <folder>', "put a backup's tables in the store")
  .option('--table <id>', 'only this table')
  .option('--overwrite', 'replace tables that the store has, and lose what was played since')
  .option('--new-links', 'issue new links, so that none of the old ones works')
  .action(async (folder: string, flags: StoreFlags) => (await backups()).restore(folder, flags));
