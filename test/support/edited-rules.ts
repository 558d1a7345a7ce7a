import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, normalizePath } from 'vite';
import type * as release from './release.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const pathOf = (file: string) => normalizePath(join(ROOT, 'shared', file));

type Release = typeof release;

export type Edit = [file: string, from: string | RegExp, to: string];

export const NEXT_VERSION: Edit = ['game/decide.ts', /(?<=RULES_VERSION = \d+)/, ' + 1'];

export const HARDER: Edit[] = [
  ['game/rules/steps/cast.ts', '=== undefined ? 15', '=== undefined ? 18'],
  ['game/rules/steps/harm.ts', "['base', 15]", "['base', 17]"],
  ['game/model/sheet.ts', '=> 3 + Math.floor', '=> 1 + Math.floor'],
];

/** The rules of a later release: `shared/`, with these edits made to its source. It is bundled, which loads faster. */
export async function editedRelease(...edits: Edit[]): Promise<Release> {
  const unmade = new Set(edits);
  const transform = (source: string, id: string) =>
    edits.reduce((text, edit) => {
      const [file, from, to] = edit;
      const edited = id === pathOf(file) ? text.replace(from, to) : text;
      if (edited !== text) unmade.delete(edit);
      return edited;
    }, source);

  // Inside the project, so that the bundle finds its dependencies.
  mkdirSync(join(ROOT, 'test-results'), { recursive: true });
  const outDir = mkdtempSync(join(ROOT, 'test-results', 'rules-'));
  try {
    await build({
      configFile: false,
      logLevel: 'error',
      plugins: [{ name: 'edits', enforce: 'pre', transform }],
      build: {
        ssr: join(import.meta.dirname, 'release.ts'),
        outDir,
        rolldownOptions: { output: { entryFileNames: 'release.mjs' } },
      },
    });
    for (const [file, from] of unmade) throw new Error(`${file} no longer has ${String(from)} in it.`);
    return (await import(join(outDir, 'release.mjs'))) as Release;
  } finally {
    rmSync(outDir, { recursive: true });
  }
}
