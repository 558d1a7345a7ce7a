import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, tempFolder } from '../support/server.ts';
import { PROJECT } from './node.ts';

/** How to take a piece out of the built server, to show that the checker notices. */
export const PIECES = {
  // A command's id is neither stored nor looked up.
  dedup: [['live/queued-command.js', /this\.key = .*;/, 'this.key = undefined;']],
  // A node no longer turns to the log at a gap in the news, after a cut subscription, or every few seconds.
  'gap-filling': [
    ['live/live-table.js', /(?<=replica\.hear\(after, entries\)\)\)\s+)this\.#mustCheck = true;/, ';'],
    ['live/live-table.js', /(?<=else\s+)this\.#check\(\);/, ';'],
    ['live/live-table.js', /this\.replica\.mayBeBehind \|\| (?=this\.#room\.owesWelcome)/, ''],
  ],
  // A node tells of an entry as soon as the master has it.
  'replica-wait': [['stores/redis/master-socket.js', /upToDate\.length < replicas\.wanted/, 'false']],
} satisfies Record<string, [file: string, find: RegExp, replacement: string][]>;

export type Piece = keyof typeof PIECES;

/** Makes a scratch folder that holds the built server without that piece. The caller removes it. */
export function copyWithout(piece: Piece): string {
  const copy = tempFolder();
  for (const name of ['dist', 'package.json'])
    cpSync(join(PROJECT, name), join(copy, name), { recursive: true });
  symlinkSync(join(PROJECT, 'node_modules'), join(copy, 'node_modules'));
  for (const [file, find, replacement] of PIECES[piece]) {
    const path = join(copy, 'dist/server', file);
    const parts = readFileSync(path, 'utf8').split(find);
    if (parts.length !== 2) {
      removeFolder(copy);
      throw new Error(`Cannot take out ${piece}: ${String(find)} no longer fits just one place in ${file}.`);
    }
    writeFileSync(path, parts.join(replacement));
  }
  return copy;
}
