// A pirates' episode. No step depends on how a die falls: what must go one way is thrown by hand, or undone.
import { expect } from '@playwright/test';
import { SHIPS, shipSheet } from '../../shared/game/content/ships/ship-list.ts';
import { TestTable } from '../support/client.ts';
import { audit } from './support/audit.ts';
import { Board } from './support/board.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a sea fight, a boarding, a port and a mounted chase', async ({ visit, server }) => {
  const table = await TestTable.create(server, { name: 'Ninja Island', demo: true });
  const backstage = await table.gm();
  const whisper = backstage.idOf('Whisper');
  const items = [{ name: 'Jade idol', power: 'cure', charges: 2 }];
  const sheet = { wealth: 10, gear: ['Flash-bang', 'Spyglass'], items };
  await backstage.do({ type: 'UpdateCharacter', characterId: whisper, sheet });
  for (const row of SHIPS.filter(({ name }) => name === 'Brigantine'))
    await backstage.do({ type: 'CreateCharacter', sheet: shipSheet(row) });
  const foe = backstage.idOf('Brigantine');
  await backstage.do({ type: 'RevealCharacter', characterId: foe });

  const [gm, mika] = await Promise.all([
    visit(linkTo(table, table.tokens.gm)),
    visit(linkTo(table, await seatWith(table, 'Mika', 'Whisper')), PHONE),
  ]);
  const board = new Board(mika, 600);
  const gull = mika.card('Gull');
  const told = (words: string | RegExp) => expect(gm.entries(words)).toBeVisible();

  await test.step('the GM gives the party a ship, a captain, a sea and a wind', async () => {
    await gm.menu('Add', 'A ship');
    await gm.choice('Sloop').check();
    await gm.choice('The party’s').check();
    await gm.fill({ Name: 'Gull' });
    await gm.submit('Add the ship');
    await gm.button('Act for Gull').click();
    await gm.field('Captain').selectOption({ label: 'Whisper' });
    await gm.button('Party aboard').click();
    await gm.button('Sea map').click();
    await gm.submit('Remove the map');
    await told('Gull and Brigantine take new places');
    await gm.button('No wind set').click();
    await gm.choice('South-west').check();
    await gm.submit('Set the wind');
    await gm.button('Act for Goran').click();
    await gm.button('Lay the guns').click();
    await told(/Goran (lays|fails to lay) the guns/);
  });

  await test.step('a finger drags the ship past its reach, and it sails as far as it can', async () => {
    const characterIds = [whisper, backstage.idOf('Gull'), foe];
    const dice = { [`initiative:${whisper}`]: 20, [`initiative:${foe}`]: 1 };
    await backstage.do({ type: 'StartCombat', characterIds }, { dice });
    await mika.pane('Map').tap();
    await expect(board.token('Gull')).toHaveAccessibleName(/^Gull, ally ship, acting, heading north/);
    const touch = await board.fingers();
    for (const y of [200, 150, 100, 50]) await touch(await board.pixelAt({ x: 200, y }));
    await expect(board.window).toContainText('55 ft north, wind off the stern');
    await touch();
    await told('Gull sails 55 ft');
  });

  await test.step('a broadside is two presses, and an undo loads the guns again', async () => {
    // Not a tap, which can be lost so soon after a drag.
    await board.token('Brigantine').click();
    const fire = button(mika.panel, 'Fire the starboard broadside');
    await expect(fire).toHaveAccessibleDescription(/to hit · \d+ ft$/);
    await expect(button(mika.panel, 'Board')).toBeHidden();
    await audit(mika, 'a foe’s ship');
    await fire.tap();
    await expect(gm.tile('Gull')).toContainText(/starboard not loaded/i);
    await gm
      .button(/^Undo #/)
      .last()
      .click();
    await gm.submit('Undo');
    await expect(gm.tile('Gull')).not.toContainText('not loaded');
    await gm.menu('GM tools for Gull', 'Adjust the ship');
    await gm.dialog.getByLabel('Leak').selectOption('minor');
    await gm.submit('Adjust the ship');
  });

  await test.step('a boarding, with a grenade and a fall into the sea', async () => {
    await backstage.do({ type: 'PlaceToken', characterId: foe, at: { x: 225, y: 145 } });
    await expect(board.token('Goran')).toBeHidden();
    await board.token('Brigantine').tap();
    await button(mika.panel, 'Board').tap();
    await expect(board.token('Sailor 1')).toBeInViewport();
    await expect(board.token('Goran')).toBeInViewport();

    await mika.pane('Hero').tap();
    await expect(mika.button('Mend the leak')).toBeVisible();
    await mika.button('Flash-bang').tap();
    await mika.choice('Centre it on').selectOption({ label: 'Sailor 4' });
    await mika.submit('Throw');
    await expect(mika.button('Flash-bang')).toHaveCount(0);

    await gm.field('Select Goran').check();
    await gm.menu('More for the selected', 'Fall');
    await gm.choice('Water').check();
    await gm.submit('Fall');
    await told('Goran falls 20 ft into water');
    await expect(gull).not.toContainText('Goran');
  });

  await test.step('afterwards: a prize, a swim and a fire', async () => {
    await gm.button('Act for Brigantine').click();
    await button(gm.page.getByRole('group', { name: 'Brigantine’s actions' }), 'Edit the ship').click();
    await gm.choice('The party’s').check();
    await gm.submit('Save the ship');
    await told('Brigantine joins the party.');
    await backstage.do({ type: 'EndScene' });

    await gm.menu('GM tools for Goran', 'Hazard');
    await gm.choice('Under water').check();
    await audit(gm, 'a hazard');
    await gm.submit('Start the hazard');
    await gm.button('Let time pass').click();
    await gm.choice('Rounds').check();
    await gm.submit('Let time pass');
    await told('1 round passes.');

    await backstage.do(
      { type: 'Expose', characterId: whisper, hazard: 'burning' },
      { dice: { toughness: 20 } },
    );
    await mika.button('Put out the flames').tap();
    await told(/Whisper (puts|fails to put) out the flames/);
    await backstage.do({ type: 'EndScene' });
  });

  await test.step('in port, every price is in the shop', async () => {
    await mika.button('Shop').tap();
    await mika.tab('Sell');
    await mika.choice('Spyglass').check();
    await expect(mika.dialog).toContainText('Wealth 10, and then 13');
    await audit(mika, 'selling');
    await mika.submit('Sell');

    for (const [search, outcome] of [
      ['smoke bomb', 'buys Smoke grenade'],
      ['bribe', 'pays a bribe'],
      ['repairs', /pays for repairs|cannot afford repairs/],
    ] as const) {
      await mika.button('Shop').tap();
      await mika.fill({ 'Search the shop': search });
      await mika.submit('Buy');
      await told(outcome);
    }
    await expect(gull).toContainText('Minor leak');
    await gm.menu('GM tools for Gull', 'Refit in port');
    await gm.submit('Refit in port');
    await expect(gull).not.toContainText('leak');

    await mika.button('Use Jade idol').tap();
    await mika.choice('Goran').check();
    await mika.submit('Cast');
    await expect(mika.button('Use Jade idol')).toHaveAccessibleDescription('Cure, 1 charge');

    await backstage.do({ type: 'Buy', characterId: whisper, item: 'sloop', cost: 0 });
    await gm.button('Launch Whisper’s sloop').click();
    await expect(gm.button('GM tools for Sloop')).toBeVisible();
  });

  await test.step('next week the party still has its ship, and flees on dinosaurs', async () => {
    await backstage.do({ type: 'StartSession' });
    await told('Session 2 begins');
    await expect(gull).toContainText('Captain: Whisper');
    await gm.button('Act for Gull').click();
    await gm.button('Party ashore').click();
    await expect(mika.button(/^Lay the guns/)).toHaveCount(0);

    await gm.field('Select Goran').uncheck();
    await gm.field('Select Whisper').check();
    await gm.menu('More for the selected', 'Seat on mounts');
    await gm.choice('Deinonychus').check();
    await gm.submit('Seat on mounts');
    await gm.button('Start chase').click();
    await expect(gm.choice('Gull')).toHaveCount(0);
    await gm.throwDice({ 'Whisper’s initiative': 20, 'Whisper’s obstacle': 20, 'T-Rex’s initiative': 1 });
    await gm.submit('Start the chase');
    await expect(mika.region('Chase')).toContainText('Whisper on Deinonychus');
    await mika.button(/^Pull away/).tap();
    await expect(gm.region('Turn')).toContainText('No actions left');
  });
});
