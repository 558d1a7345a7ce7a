import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

const MOST_FILES_IN_A_FOLDER = 30;

const FILES = ['shared', 'server', 'client']
  .flatMap((top) => readdirSync(top, { recursive: true, encoding: 'utf8' }).map((file) => `${top}/${file}`))
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(tsx?|css)$/.test(file));

const importsOf = (file: string) =>
  [...readFileSync(file, 'utf8').matchAll(/(?:from |import |import\()'(\.[^']*)'/g)].map(([, path = '']) =>
    posix.join(file, '..', path),
  );

/** The imports that lead from some folder back to itself, if any do. */
function findCycle(imports: [from: string, to: string][]): string[] | undefined {
  const cleared = new Set<string>();
  function follow(folder: string, path: [string, string][]): string[] | undefined {
    const start = path.findIndex(([from]) => posix.dirname(from) === folder);
    if (start >= 0) return path.slice(start).map((each) => each.join(' imports '));
    if (cleared.has(folder)) return undefined;
    for (const [from, to] of imports.filter(([each]) => posix.dirname(each) === folder)) {
      const cycle = posix.dirname(to) !== folder && follow(posix.dirname(to), [...path, [from, to]]);
      if (cycle) return cycle;
    }
    cleared.add(folder);
    return undefined;
  }
  return [...new Set(imports.map(([from]) => posix.dirname(from)))]
    .map((each) => follow(each, []))
    .find(Boolean);
}

test('no folder imports one that leads back to it, even for a type', () => {
  const imports = FILES.flatMap((file) => importsOf(file).map((to): [string, string] => [file, to]));
  expect(findCycle(imports)).toBeUndefined();
  const upward: [string, string] = ['shared/engine/model/table.ts', 'shared/engine/log/fold.ts'];
  expect(findCycle([upward, ...imports])).toContain(upward.join(' imports '));
});

test(`no folder has more than ${MOST_FILES_IN_A_FOLDER} files`, () => {
  const folders = FILES.map((file) => posix.dirname(file));
  const isCrowded = (folder: string) =>
    folders.filter((each) => each === folder).length > MOST_FILES_IN_A_FOLDER;
  expect([...new Set(folders)].filter(isCrowded)).toEqual([]);
});

test('no two files have names that differ only by an s', () => {
  const nameOf = (file: string) => posix.basename(file).replace(/\..*/, '');
  const byName = new Map(FILES.map((file) => [nameOf(file), file]));
  expect(FILES.flatMap((file) => byName.get(`${nameOf(file)}s`)?.concat(` and ${file}`) ?? [])).toEqual([]);
});
