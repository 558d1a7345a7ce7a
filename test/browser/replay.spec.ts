import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { TestTable } from '../support/client.ts';
import { addPicture, png } from '../support/pictures.ts';
import { audit } from './support/audit.ts';
import { Board } from './support/board.ts';
import { LAPTOP, PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

const TRICKY = '</script><!--<script>alert(1)</script>\u2028<img src=x> $& ahoy';

test('a saved session plays from the disk, offline, with only what a spectator may see', async ({
  visit,
  server,
}, info) => {
  const table = await TestTable.create(server, { name: 'Isle </title>', demo: true });
  const gm = await table.gm();
  const [characterId, at] = [gm.idOf('Goran'), { x: 27.5, y: 52.5 }];
  const before = gm.state.characters[characterId]?.at ?? at;
  await gm.do({ type: 'SetPortrait', characterId, picture: await addPicture(table, png()) });
  await gm.do({ type: 'Narrate', text: TRICKY, picture: await addPicture(table, png('', 6)) });
  await gm.do({ type: 'Narrate', text: 'The butler did it.', to: 'gm' });
  const noteId = `n${await gm.do({ type: 'WriteNote', title: 'A letter', text: '<b>At dusk</b>' })}`;
  await gm.do({ type: 'RevealNote', noteId });
  await gm.do({ type: 'PlaceToken', characterId, at });
  const live = await visit(linkTo(table, table.tokens.gm));
  await live.button('Sessions').click();
  const { name, buffer } = await live.download(live.button('Save as a web page'));
  expect(name).toMatch(/session 1\.html$/);
  // A night of 500 entries adds about 65 KB, and the whole must stay under 1 MB.
  expect(buffer.length).toBeLessThan(900_000);
  expect(buffer.toString()).not.toContain(table.tokens.gm);
  const path = info.outputPath('saved.html');
  writeFileSync(path, buffer);

  const saved = await visit(pathToFileURL(path).href, { ...LAPTOP, offline: true });
  const board = new Board(saved);
  await expect(saved.heading('Isle </title>')).toBeVisible();
  await saved.field('Point in the session').press('End');
  await board.shows('Goran', at);
  await expect(saved.feed).toContainText(TRICKY);
  await expect(saved.page.locator('#root')).not.toContainText(/butler|Pale Admiral/);
  await expect(saved.tile('Goran').locator('img')).toHaveJSProperty('naturalWidth', 4);
  await expect(saved.entries('ahoy').locator('img')).toHaveJSProperty('naturalWidth', 6);
  await saved.entries('A letter').getByText('Read it').click();
  await expect(saved.feed).toContainText('<b>At dusk</b>');
  await saved.showCard('Kana');
  await audit(saved, 'a saved session');
  await saved.field('Point in the session').press('ArrowLeft');
  await board.shows('Goran', before);
  await saved.field('Point in the session').press('Home');
  await expect(saved.feed).not.toContainText('ahoy');
});

test('the GM plays a starred moment over a half-typed line, and a link leads to it', async ({
  visit,
  table,
  backstage,
}) => {
  await backstage.do({ type: 'Narrate', text: `The bell tolls. ${'And tolls. '.repeat(40)}` });
  const { seq } = backstage;
  const gm = await visit(linkTo(table, table.tokens.gm));
  const player = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  await player.pane('Story').click();
  const talk = player.region('Story').getByRole('textbox');
  await talk.fill('I was about to');

  await gm.button(`Star #${seq}`).click();
  await gm.button('Sessions').click();
  await gm.button('Play the stars for everyone').click();
  await gm.button('Pause').click();
  await expect(player.dialog).toContainText('The bell tolls.');
  await button(player.dialog, 'Return to live').click();
  await expect(talk).toHaveValue('I was about to');
  await gm.button('End it for everyone').click();
  await expect(player.button('Watch')).toBeHidden();

  await gm.button(`Go to entry ${seq}`).click();
  await gm.button(`Link to #${seq}`).click();
  const link = await gm.copy('Link');
  expect(link).toBe(`${table.server.url}/t/${table.id}?entry=${seq}`);
  await player.page.goto(link);
  await expect(player.page.locator('.entry[aria-current]')).toBeInViewport();
  await expect(player.page.getByRole('banner')).toContainText('Mika');
  await player.page.goto(link.replace(table.id, 'another'));
  await expect(player.heading('This browser has no seat at that table')).toBeVisible();
});
