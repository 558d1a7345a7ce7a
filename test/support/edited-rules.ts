import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RULES } from '../../shared/game/index.ts';
import { removeFolder } from './server.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export type Edit = [file: string, from: string | RegExp, to: string];

export const NEXT_VERSION: Edit = ['game/decide.ts', /(?<=RULES_VERSION = \d+)/, ' + 1'];

export const HARDER: Edit[] = [
  ['game/rules/steps/cast.ts', '=== undefined ? 15', '=== undefined ? 18'],
  ['game/rules/steps/harm.ts', "['base', 15]", "['base', 17]"],
  ['game/model/levels.ts', '=> 3 + Math.floor', '=> 1 + Math.floor'],
];

/** The rules of a later release. */
export const editedRules = async (...edits: Edit[]) =>
  (await importEdited<{ RULES: typeof RULES }>('game/index.ts', ...edits)).RULES;

/** A module from a copy of `shared/`, with these edits made to its source. */
export async function importEdited<Module>(path: string, ...edits: Edit[]): Promise<Module> {
  // Inside the project, so that the copy finds its dependencies.
  mkdirSync(join(ROOT, 'test-results'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'test-results', 'rules-'));
  try {
    cpSync(join(ROOT, 'shared'), folder, { recursive: true });
    for (const [file, from, to] of edits) {
      const source = readFileSync(join(folder, file), 'utf8');
      const edited = source.replace(from, to);
      if (edited === source) throw new Error(`${file} no longer has ${String(from)} in it.`);
      writeFileSync(join(folder, file), edited);
    }
    return (await import(join(folder, path))) as Module;
  } finally {
    removeFolder(folder);
  }
}
