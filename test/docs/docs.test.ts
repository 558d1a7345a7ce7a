import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { generatedDocs } from '../../scripts/docs/generated.ts';
import { LIMIT_NAMES } from '../../scripts/docs/limits.ts';
import { SERVE_FLAGS } from '../../server/cli/flags.ts';
import { LIMITS } from '../../shared/limits.ts';

const read = (path: string) => readFileSync(path, 'utf8');

test('the command reference, the limits and the JSON Schemas are current (`npm run docs` writes them)', async () => {
  for (const [path, text] of await generatedDocs()) expect(read(path), path).toBe(text);
});

test('the page of limits has each of them once', () => {
  const listed = Object.values(LIMIT_NAMES).flatMap((names) => Object.keys(names));
  expect(listed.sort()).toEqual(Object.keys(LIMITS).sort());
});

test('the hosting page names every flag and its variable', () => {
  const words = SERVE_FLAGS.flatMap(({ long, envVar }) => [long ?? '', envVar ?? '']);
  expect(words.filter((word) => !read('docs/hosting.md').includes(word))).toEqual([]);
});

const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

test('every heading that the manual links to is there', () => {
  const anchorsOf = (page: string) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading = '']) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...pages, 'CHANGELOG.md'].flatMap((page) =>
    [...read(page).matchAll(/\]\(([\w./-]*)#([^)]+)\)/g)]
      .filter(([, path, anchor = '']) => !anchorsOf(path ? join(dirname(page), path) : page).includes(anchor))
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('every file that the manual links to or names is there', () => {
  const named = pages.flatMap((page) => [
    ...[...read(page).matchAll(/(?:\]\(|src=")(?!https?:|#)([^)#"]+)/g)].map(([, path = '']) =>
      join(dirname(page), path),
    ),
    ...(read(page).match(/(?<=`)(?:shared|server|client|test|deploy|scripts)\/[\w./-]+(?=`)/g) ?? []),
  ]);
  expect(named.length).toBeGreaterThan(20);
  // NAME stands for any topic.
  expect(named.filter((path) => !existsSync(path.replace('NAME', 'chases')))).toEqual([]);
});
