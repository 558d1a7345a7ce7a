import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { linkTo, test } from './support/fixtures.ts';

const ASSETS = new URL('../../dist/web/assets/', import.meta.url);

/** The build lowers newer syntax. These it cannot, and each is missing from one of the oldest browsers. */
const TOO_NEW = {
  js: /\.(toSorted|toReversed|toSpliced|with|groupBy|withResolvers|fromAsync|isWellFormed|toWellFormed|union|intersection|isSubsetOf|checkVisibility|showPopover|hidePopover)\(|AbortSignal\.(any|timeout)|URL\.parse\(|popoverTarget:(?!null)/,
  css: /:has\(|light-dark\(|:popover-open|@scope|@starting-style|field-sizing|subgrid|&/,
};

test('the built client uses nothing that the oldest supported browsers lack', () => {
  const files = readdirSync(ASSETS);
  const found = Object.entries(TOO_NEW).flatMap(([extension, pattern]) =>
    files
      .filter((file) => file.endsWith(`.${extension}`))
      .map((file) => [file, pattern.exec(readFileSync(new URL(file, ASSETS), 'utf8'))?.[0]]),
  );
  expect(found.length).toBeGreaterThan(5);
  expect(found.filter(([, feature]) => feature)).toEqual([]);
});

test('the overlay takes the custom CSS that OBS adds to it', async ({ visit, table }) => {
  const overlay = await visit(linkTo(table, table.tokens.spectator, undefined, 'overlay'));
  await overlay.page.addStyleTag({ content: 'h2 { color: rgb(1, 2, 3); }' });
  await expect(overlay.heading('Kana')).toHaveCSS('color', 'rgb(1, 2, 3)');
});
