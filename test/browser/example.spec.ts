import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { test } from './support/fixtures.ts';

const inExample = (path: string) =>
  fileURLToPath(new URL(`../../examples/buried-gold/${path}`, import.meta.url));

test('the example game is played on its plain page', async ({ ownServer, visit }) => {
  const { url } = await ownServer({ flags: ['--game', inExample('game.js'), '--web', inExample('page')] });
  const gm = await visit(url);
  await gm.button('Open a table').click();
  await gm.field('Chest').fill('<b>Old Iron</b>');
  await gm.field('Depth').fill('1');
  await gm.button('Bury').click();
  await expect(gm.button('Reveal')).toBeVisible();

  const ana = await visit((await gm.page.getByRole('link', { name: 'Invite' }).getAttribute('href')) ?? '');
  await ana.field('Your name').fill('Ana');
  await ana.button('Join').click();
  await ana.button('Wade ashore').click();
  const beach = ana.page.getByRole('main');
  await expect(beach).toContainText('Ana has 0 gold.');
  await expect(beach).not.toContainText('Old Iron');
  await ana.button(/^Pace 1/).click();
  await expect(beach).toContainText('There is <b>Old Iron</b>, with 10 gold!');

  await gm.page.getByRole('listitem').filter({ hasText: 'Ana digs' }).getByRole('button').click();
  await expect(beach).toContainText('Ana has 0 gold.');
  await audit(gm, 'example');
});
