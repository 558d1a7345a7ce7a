import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { linkTo, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('the story follows a burst of entries, until its reader scrolls back', async ({
  visit,
  table,
  backstage,
}) => {
  const line = (number: number) =>
    backstage.say(`Line ${number}. ${'And so on. '.repeat((number * 7) % 30)}`);
  await Promise.all(Array.from({ length: 60 }, (_, number) => line(number)));
  const gm = await visit(linkTo(table, table.tokens.gm));
  await expect(gm.entries('Line 59.')).toBeInViewport();
  for (let number = 60; number < 140; number++) await Promise.all([line(number), pause(25)]);
  await expect(gm.entries('Line 139.')).toBeAttached();
  expect(await gm.button('Jump to the latest').count()).toBe(0);
  await expect(gm.entries('Line 139.')).toBeInViewport();

  // Nearly at the end is following again, but nothing jumps from under the reader.
  const story = gm.page.getByRole('group', { name: 'Entries' });
  const scrollBy = (pixels: number) => story.evaluate((box, top) => box.scrollBy({ top }), pixels);
  await scrollBy(-600);
  await expect(gm.button('Jump to the latest')).toBeVisible();
  await scrollBy(580);
  await expect(gm.button('Jump to the latest')).toBeHidden();
  expect(await story.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight)).toBeGreaterThan(
    10,
  );

  await gm.feed.hover();
  await gm.page.mouse.wheel(0, -600);
  await expect(gm.button('Jump to the latest')).toBeVisible();
  await line(140);
  await expect(gm.entries('Line 140.')).toBeAttached();
  await expect(gm.entries('Line 140.')).not.toBeInViewport();
});

test('a refusal stays while it is true, and no longer', async ({ player: mika, backstage }) => {
  const characterId = backstage.idOf('Kana');
  await backstage.do({ type: 'AdjustCharacter', characterId, damage: { unconscious: 1 } });
  await mika.menu('More actions', 'Total defense');
  const refusal = mika.card('Kana').getByRole('alert');
  await expect(refusal).toContainText('unconscious');
  await backstage.say('Is she breathing?');
  await mika.button('Save or check').click();
  await expect(
    mika.dialog.getByRole('list', { name: 'Rolls to come' }).or(mika.dialog.getByRole('status')).first(),
  ).toBeVisible();
  await mika.close();
  await expect(refusal).toBeVisible();
  await backstage.do({ type: 'Rest' });
  await expect(refusal).toBeHidden();
});

test('a tick goes with its character, from the desk and from an open form', async ({
  visit,
  table,
  backstage,
}) => {
  const gm = await visit(linkTo(table, table.tokens.gm));
  const bar = gm.page.getByRole('group', { name: 'Selected characters' });
  for (const name of ['T-Rex', 'Goran', 'Kana']) await gm.field(`Select ${name}`).check();
  await backstage.do({ type: 'AdjustCharacter', characterId: backstage.idOf('Goran'), dead: true });
  await expect(bar).toContainText('2 selected');

  await gm.menu('More for the selected', 'Rest');
  const seq = await backstage.do({ type: 'RemoveCharacter', characterId: backstage.idOf('T-Rex') });
  await expect(gm.choice('T-Rex')).toBeHidden();
  await gm.submit('Rest');

  await backstage.do({ type: 'Undo', seq });
  await gm.field('Select T-Rex').check();
  await backstage.do({ type: 'Redo', seq });
  await expect(gm.field('Select T-Rex')).toBeHidden();
  await backstage.do({ type: 'Undo', seq });
  await expect(gm.field('Select T-Rex')).not.toBeChecked();

  await gm.field('Select Kana').check();
  await backstage.do({ type: 'EndScene' });
  await expect(bar).toContainText('No one selected');
  await expect(button(bar, 'Clear the selection')).toBeHidden();
});
