import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { LAPTOP, PHONE } from './support/devices.ts';
import { linkTo, test } from './support/fixtures.ts';

test('the GM fills an encounter from the shelf, and starts its fight in one press', async ({
  visit,
  table,
  player,
  backstage,
}) => {
  const gm = await visit(linkTo(table, table.tokens.gm));
  const onShelf = gm.page.getByRole('radiogroup', { name: 'On the shelf' }).getByRole('radio');
  const ambush = gm.region('Encounters').getByRole('listitem', { name: 'Ambush' });

  await gm.button('Prepare one').click();
  await gm.fill({ Name: 'Ambush' });
  await gm.button('From the shelf').click();
  await expect(onShelf.first()).toBeChecked();
  await gm.fill({ Level: 2 });
  await expect(gm.region('Its numbers')).toContainText('Cutlass: +3 to hit · +2 damage');
  await gm.submit('Add 6 NPCs');

  await gm.button('From the shelf').click();
  await gm.choice('Of type').selectOption('Undead');
  await expect(onShelf).toHaveCount(4);
  await gm.fill({ 'Search the shelf': 'level 6' });
  await expect(gm.choice('Hopping Vampire')).toBeChecked();
  await expect(gm.region('Its numbers')).toContainText('+2 Toughness against cold and electricity');
  await gm.choice('Tame').check();
  await gm.unfold('Private notes');
  await gm.fill({ Notes: 'Afraid of roosters' });
  await audit(gm, 'the shelf');
  await gm.submit('Add the NPC');

  await gm.page.setViewportSize(PHONE.viewport);
  await gm.button('From the shelf').click();
  await gm.choice('Quick villain').check();
  await gm.choice('Role').selectOption('Adept');
  await gm.fill({ Level: 5 });
  await gm.choice('Template').selectOption('Lich');
  await expect(gm.region('Its numbers')).toContainText('Life Drain');
  await audit(gm, 'a villain on a phone');
  await gm.submit('Add the NPC');

  await gm.button('Edit Hopping Vampire').click();
  await gm.tab('Traits');
  await gm.choice('Add a trait').selectOption('Fearful Cry');
  await expect(gm.dialog).toContainText('Will 16, or be shaken');
  await gm.submit('Put in the encounter');
  await audit(gm, 'an encounter on a phone');
  await gm.submit('Save encounter');

  await gm.page.setViewportSize(LAPTOP.viewport);
  await expect(ambush).toContainText(
    'Pirate ×6 (level 2 minion), Hopping Vampire (level 6), Lich Sea witch (level 5)',
  );
  await gm.menu('More for Ambush', 'Bring on another way');
  await gm.choice('Start a fight with the heroes').uncheck();
  await gm.choice('Hidden').check();
  await gm.choice('Keep it for later').check();
  await gm.submit('Bring them on');
  await expect(gm.region('Desk').getByRole('listitem', { name: 'Hopping Vampire' })).toBeVisible();
  await ambush.scrollIntoViewIfNeeded();
  await audit(gm, 'encounters on the desk');

  await gm.button('Bring on and fight: Ambush').click();
  await expect(ambush).toBeHidden();
  await expect(player.tile('Lich Sea witch')).toBeVisible();
  await expect(player.page.getByLabel('Turn order')).toContainText('Hopping Vampire');
  await expect.poll(() => backstage.state.characters[backstage.idOf('Hopping Vampire')]?.side).toBe('ally');
  await expect(player.tile('Hopping Vampire 2')).toBeHidden();
  await expect(player.page.getByText(/Ambush|roosters/)).toHaveCount(0);
});
