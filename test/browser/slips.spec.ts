import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('no confirmation takes the second half of a double tap', async ({ visit, table }) => {
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  await mika.pane('Story').tap();
  for (const name of ['Notes', 'New party page']) await mika.button(name).tap();
  await mika.field('Text').fill('The bell is under the temple');
  // Wherever the question's buttons will be, and however slow this machine, the tap was there and just now.
  await mika.button('Cancel').tap();
  const { x = 0, y = 0 } = (await mika.button('Discard my words').boundingBox()) ?? {};
  await audit(mika, 'discarding a note');
  await mika.submit('Keep editing');
  const lands = await mika.button('Cancel').evaluate(
    async (cancel: HTMLElement, [clientX, clientY]) => {
      const now = performance.now();
      performance.now = () => now;
      cancel.dispatchEvent(new PointerEvent('pointerup', { clientX, clientY }));
      cancel.click();
      // One microtask draws the question and the next guards it. No frame passes.
      for (let step = 0; step < 2; step++) await Promise.resolve();
      return document.elementFromPoint(clientX, clientY)?.closest('button, dialog')?.tagName;
    },
    [x + 10, y + 10] as const,
  );
  expect(lands).toBe('DIALOG');
  await mika.submit('Discard my words');
  await expect(mika.button('New party page')).toBeVisible();
});

test('a half-made hero is not discarded unasked from the whole sheet', async ({ visit, table }) => {
  const mika = await visit(linkTo(table, table.tokens.invite));
  await mika.join('Mika');
  for (const name of ['Make a hero', 'Make my own', /^Ninja/, 'Back', 'Sheet or file'])
    await mika.button(name).click();
  await expect(mika.button('Load file')).toBeVisible();
  await button(mika.dialog, 'Close').click();
  await expect(mika.heading('Discard your changes?')).toBeVisible();
});

test('Back closes a form, a note, a result and a pane before it leaves the table', async ({
  visit,
  table,
  backstage,
}) => {
  await backstage.do({ type: 'WriteNote', party: true, title: 'Debts', text: 'We owe Orla.' });
  await backstage.say('Orla waves.');
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  await mika.button('Save or check').tap();
  await expect(mika.dialog).toBeVisible();
  await mika.page.goBack();
  await expect(mika.dialog).toBeHidden();

  await mika.pane('Story').tap();
  await mika.button('Search').tap();
  await mika.field('Search the campaign').fill('orla');
  const results = mika.page.getByRole('list', { name: 'Results' });
  for (const result of [/We owe/, /waves/]) {
    await button(results, result).tap();
    await expect(results).toBeHidden();
    await mika.page.goBack();
    await expect(results).toBeVisible();
  }
  for (const next of [mika.feed, mika.card('Kana')]) {
    await mika.page.goBack();
    await expect(next).toBeVisible();
  }
  expect(mika.loads).toBe(1);
  await mika.page.goBack();
  await expect(mika.page).toHaveURL('about:blank');
});

test('a page whose Save was never answered is made once, with the latest words', async ({
  visit,
  table,
  backstage,
}) => {
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')));
  let socket = { isDeaf: false };
  await mika.page.routeWebSocket(/./, (page) => {
    const own: typeof socket = (socket = { isDeaf: false });
    page.connectToServer().onMessage((frame) => {
      if (!own.isDeaf) page.send(frame);
    });
  });
  mika.page.on('dialog', (leaving) => void leaving.accept());
  await mika.page.reload();
  for (const name of ['Notes', 'New party page']) await mika.button(name).click();
  await mika.field('Title').fill('Debts');
  await mika.field('Text').fill('Orla');
  socket.isDeaf = true;
  await mika.button('Save').click();
  const titles = () => Object.values(backstage.state.notes).map(({ title }) => title);
  await backstage.until(() => titles().includes('Debts'));

  await mika.page.reload();
  for (const name of ['Notes', 'Debts Not saved']) await mika.button(name).click();
  await mika.field('Text').fill('Orla, 3 silver');
  await mika.button('Save').click();
  await expect(mika.card('Debts').locator('.note-body')).toHaveText('Orla, 3 silver');
  expect(titles()).toEqual(['Party page', 'Debts']);
});
