import { expect, type Locator } from '@playwright/test';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

const tokenIn = (dialog: Locator, name: string) => dialog.locator('[data-token]').and(button(dialog, name));

test('an area is placed by pointing, and lights up whom it catches', async ({ visit, table, backstage }) => {
  await backstage.do({ type: 'SetMap', width: 150, height: 100 });
  const places = { Kana: 20, Goran: 70, 'T-Rex': 90, 'The Pale Admiral': 100, Whisper: 140 };
  const tokens = Object.entries(places).map(([name, x]) => ({
    characterId: backstage.idOf(name),
    at: { x, y: 50 },
  }));
  await backstage.do({ type: 'PlaceTokens', tokens });

  const player = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  await player.pane('Hero').tap();
  await player.beginCast('Cloud Minds');
  await player.choice('Widen Power').check();
  await player.choice('Centre it on').selectOption('Kana');
  await expect(player.dialog.getByText('Catches Kana. Kana is inside it too.')).toBeVisible();
  await player.choice('Centre it on').selectOption('Goran');
  await player.choice('Widen Power').uncheck();
  await expect(player.choice('Goran')).toBeChecked();
  await player.choice('Widen Power').check();
  await tokenIn(player.dialog, 'T-Rex').tap();
  await expect(player.dialog.getByText('Catches T-Rex and Goran. Goran is on your side.')).toBeVisible();
  await audit(player, 'an area on a phone');
  await player.submit('Cast');
  await player.pane('Story').tap();
  await expect(player.entries('Kana casts Cloud Minds on T-Rex and Goran.')).toBeVisible();
  await expect(player.page.getByText(/Admiral|someone/)).toHaveCount(0);

  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.button('Area damage').click();
  await gm.choice('Centre it on').selectOption('T-Rex');
  await gm.unfold('Add or leave out anyone');
  await gm.dialog.getByRole('checkbox', { name: 'T-Rex' }).uncheck();
  await gm.dialog.getByRole('checkbox', { name: 'Whisper' }).check();
  await expect(gm.dialog.getByText('Catches The Pale Admiral and Whisper.')).toBeVisible();
  await audit(gm, 'area damage');
  await gm.submit('Deal damage');
  await expect(gm.entries(/Whisper.*Reflex.*Pale Admiral.*Reflex/)).toBeVisible();

  await backstage.do({ type: 'PlaceToken', characterId: backstage.idOf('The Pale Admiral'), at: null });
  await gm.menu('GM tools for The Pale Admiral', 'Reveal');
  await player.pane('Map').tap();
  await expect(player.region('Map').getByRole('button', { name: /^The Pale Admiral/ })).toBeAttached();
});

test('an encounter carries its map, and everyone starts where the GM put them', async ({
  visit,
  table,
  backstage,
}) => {
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.button('Prepare one').click();
  await gm.fill({ Name: 'Ambush' });
  await gm.button('From the shelf').click();
  await gm.submit('Add 6 NPCs');
  await gm.button('Add a map').click();
  await tokenIn(gm.dialog, 'Pirate 1').press('ArrowUp');
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter']) await gm.page.keyboard.press(key);
  await audit(gm, 'an encounter with a map');
  await gm.submit('Save encounter');

  await gm.button('Bring on and fight: Ambush').click();
  const placeOf = (name: string) =>
    Object.values(backstage.state.characters).find((each) => each.name === name)?.at;
  await expect.poll(() => placeOf('Pirate 1')).toEqual({ x: 102.5, y: 32.5 });
  expect(placeOf('Kana')).toEqual({ x: 52.5, y: 52.5 });
});
