import { expect } from '@playwright/test';
import type { TestClient } from '../support/client.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

const WIDE = { viewport: { width: 1440, height: 900 } };

/** Six heroes against a villain, a beast and a dozen minions, two of them down. Red Marlin is first, and the pirates next. */
async function startBrawl(gm: TestClient) {
  await gm.do({ type: 'ChangeSettings', handDice: false });
  for (const name of ['Pirate', 'Ninja']) {
    const sheet = { name, levels: { warrior: 2 }, minion: true, weapons: [{ weapon: 'sword' }] };
    await gm.do({ type: 'CreateCharacter', sheet: { ...sheet, kind: 'npc' }, count: 6 });
  }
  await gm.do({ type: 'RevealCharacter', characterIds: gm.state.hidden });
  const everyone = Object.values(gm.state.characters);
  const faceOf = (name: string) => (name === 'Red Marlin' ? 20 : name.startsWith('Pirate') ? 17 : 1);
  await gm.do(
    { type: 'StartCombat', characterIds: everyone.map(({ id }) => id) },
    { dice: Object.fromEntries(everyone.map(({ id, name }) => [`initiative:${id}`, faceOf(name)])) },
  );
  const characterIds = [gm.idOf('Pirate 5'), gm.idOf('Pirate 6')];
  await gm.do({ type: 'DealDamage', characterIds, damageBonus: 30, lethal: false });
}

test('everyone fits at a glance, and an attack or a group’s turn is two presses', async ({
  visit,
  table,
  backstage,
}) => {
  await startBrawl(backstage);
  const ravi = await visit(linkTo(table, await seatWith(table, 'Ravi', 'Red Marlin')), WIDE);
  const tiles = ravi.region('Party').locator('.sides').getByRole('button');
  await expect(tiles).toHaveCount(10);
  for (const { viewport } of [WIDE, PHONE]) {
    await ravi.page.setViewportSize(viewport);
    if (viewport === PHONE.viewport) await ravi.pane('Party').click();
    for (const tile of await tiles.all()) await expect(tile).toBeInViewport({ ratio: 1 });
  }

  await ravi.tile('T-Rex').press('Enter');
  await expect(ravi.panel).toBeFocused();
  // Its Defense is the GM's secret.
  await expect(ravi.button('Attack: Cutlass')).toHaveAccessibleDescription('+10 to hit · +7 damage');
  await audit(ravi, 'a pressed foe');
  await button(ravi.panel, 'Maneuver').click();
  await expect(ravi.choice('T-Rex')).toBeChecked();
  await expect(ravi.dialog.getByRole('group', { name: 'Friends' }).getByRole('radio')).toHaveCount(5);
  await expect(ravi.choice('Pirate 5 (down)')).toBeHidden();
  await ravi.button('The fallen (2)').click();
  await expect(ravi.choice('Pirate 5 (down)')).toBeVisible();
  await ravi.close();
  await ravi.button('Attack: Cutlass').press('Enter');
  await expect(ravi.region('Latest entry')).toContainText(/Red Marlin .*T-Rex/);
  await expect(ravi.tile('T-Rex')).toBeFocused();
  await ravi.button('End turn').click();
  await ravi.tile('Ninja 1 to 6').click();
  await expect(ravi.panel).toContainText('It is not your turn');

  const gm = await visit(linkTo(table, table.tokens.gm), WIDE);
  await button(gm.region('Desk'), /^Goran initiative/).click();
  await expect(gm.button('All attack: Sword')).toHaveAccessibleDescription(/^4 attacks, \d+% to hit/);
  await gm.button('All attack: Sword').click();
  await expect(gm.entries('Pirate 1 to 4 attack Goran')).toHaveCount(1);
  await expect(gm.region('Turn')).not.toContainText(/Pirate \d.* to act/);

  await gm.menu('GM tools for T-Rex', 'Make an ally');
  await expect(ravi.page.getByRole('list', { name: 'Party' })).toContainText('T-Rex');

  await backstage.do({ type: 'SetMap', width: 100, height: 80, place: true });
  await ravi.page.setViewportSize(WIDE.viewport);
  for (const part of [ravi.region('Map'), ravi.panel, ...(await tiles.all())])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(ravi.panel).toContainText(/\d+ ft from Red Marlin/);
  await ravi.button('More options for Flintlock pistol').click();
  await expect(ravi.choice('Ninja 1')).toHaveAccessibleDescription(/^\d+ ft$/);
  await expect(ravi.choice('Distance in feet')).toBeHidden();
  await audit(ravi, 'targets on a map');
});
