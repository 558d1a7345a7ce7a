import { expect } from '@playwright/test';
import { getNote } from '../../client/connection/index.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { painting } from './support/paintings.ts';
import { button, type Screen } from './support/screen.ts';

const openNotes = ({ page }: Screen) =>
  button(page.getByRole('group', { name: 'Story, notes or sessions' }), 'Notes').click();

test('a pictured handout to one player, a private note that links to it, and a picture in the story', async ({
  visit,
  table,
}) => {
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  const gm = await visit(linkTo(table, table.tokens.gm));
  const file = await painting(gm.page, 'harbour');
  const choosePicture = async () => {
    await gm.page.locator('input[type=file]').setInputFiles(file);
    await expect(gm.page.getByRole('img', { name: 'The chosen picture' })).toBeVisible();
  };

  await gm.button('Put a picture in the story').click();
  await choosePicture();
  await gm.fill({ Caption: 'The harbour at dusk.' });
  await gm.submit('Show it');
  await mika.pane('Story').click();
  await expect(mika.feed.getByRole('img', { name: 'The harbour at dusk.' })).toBeVisible();

  await openNotes(gm);
  await gm.button('New note or handout').click();
  await gm.field('Title').fill('A sketch');
  await gm.page.getByText('Add a picture').click();
  await choosePicture();
  await gm.button('Save').click();
  await gm.button('Hand it out').click();
  await gm.dialog.getByRole('radio', { name: 'Some players' }).check();
  await gm.dialog.getByRole('checkbox', { name: 'Mika' }).check();
  await gm.submit('Hand it out');
  await expect(gm.card('A sketch')).toContainText('Only you and Mika can read it.');
  await expect(mika.entries('to you').getByRole('img', { name: 'A sketch' })).toBeVisible();

  await openNotes(mika);
  await mika.button('New private note').click();
  await expect(mika.page.getByText('Only you and the GM can read it.')).toBeVisible();
  await mika.field('Title').fill('Doubts');
  await mika.field('Text').fill('Whose ship is in ');
  await mika.field('Link to a note').selectOption('[[A sketch]]');
  await mika.button('Save').click();
  await button(mika.card('Doubts'), 'A sketch').click();
  await button(mika.card('A sketch'), 'A sketch').click();
  await expect(mika.dialog).toHaveJSProperty('offsetHeight', mika.page.viewportSize()?.height);
  await audit(mika, 'a picture on the whole screen');

  await gm.button('Hide it again').click();
  await expect(mika.page.getByRole('img', { name: 'A sketch' })).toHaveCount(0);
  await expect(mika.page.getByText('This note is not here')).toBeVisible();
});

test('G7: a note is handed out as the GM reads it, and not with the old title of a note that it links to', async ({
  visit,
  table,
  backstage,
}) => {
  const basedOn = await backstage.do({ type: 'WriteNote', title: 'Zed the traitor', text: '' });
  const letter = await backstage.do({
    type: 'WriteNote',
    title: 'A letter',
    text: 'Trust [[Zed the traitor]].',
  });
  await backstage.do({ type: 'WriteNote', noteId: `n${basedOn}`, basedOn, title: 'Zed', text: '' });
  const gm = await visit(linkTo(table, table.tokens.gm));
  await openNotes(gm);
  await gm.page.getByRole('button', { name: /^A letter/ }).click();
  await gm.button('Hand it out').click();
  await gm.submit('Hand it out');
  const access = { base: table.server.url, tableId: table.id, token: table.tokens.spectator };
  expect((await getNote(access, `n${letter}`)).text).toBe('Trust Zed.');
});
