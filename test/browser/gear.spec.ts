import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { linkTo, test } from './support/fixtures.ts';

test('a hero shops, sells, throws what she bought and uses an item', async ({ player, backstage }) => {
  const characterId = backstage.idOf('Kana');
  const items = [{ name: 'Jade idol', power: 'cure', charges: 2 }];
  const sheet = { wealth: 10, feats: ['ninja-weapon-training'], gear: ['Spyglass'], items };
  await backstage.do({ type: 'UpdateCharacter', characterId, sheet });

  await player.button('Shop').click();
  await player.fill({ 'Search the shop': 'smoke bomb' });
  await expect(player.choice('Smoke grenade')).toHaveAccessibleDescription('Cost 10, 100%');
  await player.submit('Buy');

  await player.button('Shop').click();
  await player.tab('Sell');
  await player.choice('Spyglass').check();
  await expect(player.dialog).toContainText('Wealth 10, and then 13');
  await audit(player, 'selling');
  await player.submit('Sell');

  await player.button('Smoke grenade').click();
  await player.choice('Kana').check();
  await player.submit('Throw');
  await expect(player.card('Kana')).toContainText('Smoke screen');
  await expect(player.button('Smoke grenade')).toHaveCount(0);

  await player.button('Use Jade idol').click();
  await player.choice('Goran').check();
  await player.submit('Cast');
  await expect(player.button('Use Jade idol')).toHaveAccessibleDescription('Cure, 1 charge');
});

test('the GM launches a ship that a hero has bought', async ({ visit, table, backstage }) => {
  const characterId = backstage.idOf('Kana');
  await backstage.do({ type: 'Buy', characterId, item: 'sloop', cost: 0 });
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.button('Launch Kana’s sloop').click();
  await expect(gm.button('GM tools for Sloop')).toBeVisible();
  await expect(gm.button('Launch Kana’s sloop')).toHaveCount(0);
});
