// A block of code in the manual that opens with a comment naming a file is an excerpt of that file, which is compiled
// and tested. A line that holds only `// …` stands for whatever is left out.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(path, 'utf8');

/** On these pages all code must be an excerpt. */
const HOW_TO = /^(adding|building)-/;
const CODE = ['ts', 'tsx', 'js', 'html'];

const BLOCK = /^( *)```(\w*)\n([^]*?)^\1```$/gm;
const SOURCE = /^\s*(?:\/\/|<!--) ([\w.-]+(?:\/[\w.-]+)+\.\w+)(?: -->)?\n/;
const GAP = /^\s*(?:\/\/ …|<!-- … -->)$/m;

/** Prettier lays an excerpt out by itself, so it may break its lines and end them differently. */
const withoutLayout = (code: string) => code.replace(/\s+/g, '').replace(/[,;](?=[)\]}]|$)/g, '');

/** The first piece of an excerpt that is not in its source, in that order. */
function strayPiece(excerpt: string, source: string): string | undefined {
  const whole = withoutLayout(source);
  let from = 0;
  return excerpt.split(GAP).find((piece) => {
    const at = whole.indexOf(withoutLayout(piece), from);
    from = at + withoutLayout(piece).length;
    return at < 0;
  });
}

const problemsIn = (page: string, text: string) =>
  [...text.matchAll(BLOCK)].flatMap(([, , language = '', code = '']) => {
    const path = SOURCE.exec(code)?.[1];
    if (path === undefined)
      return HOW_TO.test(page) && CODE.includes(language) ? `${page}: this names no file:\n${code}` : [];
    const stray = strayPiece(code.replace(SOURCE, ''), read(path));
    return stray === undefined ? [] : `${page}: this is not in ${path}:\n${stray}`;
  });

test('the code in the manual is as its files have it', () => {
  const pages = readdirSync('docs', { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.md'),
  );
  expect(pages.flatMap((page) => problemsIn(page, read(`docs/${page}`)))).toEqual([]);
});

test('the check finds code that has changed, is out of order, or names no file', () => {
  const problems = (...lines: string[]) =>
    problemsIn('adding-it.md', ['```ts', ...lines, '```'].join('\n')).length;
  const [file, first, second] = [
    '// test/docs/excerpts.test.ts',
    'const HOW_' + 'TO =',
    'const BLO' + 'CK =',
  ];
  expect([
    problems(file, first, '// …', second),
    problems(file, first, second),
    problems(file, second, '// …', first),
    problems(first),
  ]).toEqual([0, 1, 1, 1]);
});
