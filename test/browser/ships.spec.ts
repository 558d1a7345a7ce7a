import { expect } from '@playwright/test';
import { SHIPS, shipSheet } from '../../shared/game/content/ships/ship-list.ts';
import { audit } from './support/audit.ts';
import { Board } from './support/board.ts';
import { demoWithoutMap, linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a ship comes off the shelf, sails, fires and boards', async ({ visit, server }) => {
  const table = await demoWithoutMap(server);
  const gm = await table.gm();
  const desk = await visit(linkTo(table, table.tokens.gm));
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Goran')));
  const board = new Board(mika, 600);
  const placeOf = (name: string) => gm.state.characters[gm.idOf(name)]?.at;
  for (const row of SHIPS.filter(({ name }) => name === 'Frigate'))
    await gm.do({ type: 'CreateCharacter', sheet: shipSheet(row) });
  await gm.do({ type: 'RevealCharacter', characterId: gm.idOf('Frigate') });

  await test.step('the GM gives the party a ship, a captain, a sea and a wind', async () => {
    await desk.menu('Add', 'A ship');
    await desk.choice('Sloop').check();
    await desk.choice('The party’s').check();
    await desk.submit('Add the ship');
    await desk.button('Act for Sloop').click();
    await desk.field('Captain').selectOption({ label: 'Goran' });
    await expect(mika.card('Sloop')).toContainText('Captain: Goran');
    await desk.button('Sea map').click();
    await desk.button('No wind set').click();
    await desk.choice('South-west').check();
    await desk.submit('Set the wind');
    await expect(mika.region('Map')).toContainText('Wind from the south-west');
    await expect(mika.card('Sloop')).not.toContainText('Conviction');
    await expect(button(mika.card('Goran'), 'Rouse the crew')).toBeVisible();
  });

  await test.step('a drag past its reach sails it as far as it can go', async () => {
    const [goran, sloop, frigate] = [gm.idOf('Goran'), gm.idOf('Sloop'), gm.idOf('Frigate')];
    const dice = { [`initiative:${goran}`]: 20, [`initiative:${frigate}`]: 1 };
    await gm.do({ type: 'StartCombat', characterIds: [goran, sloop, frigate] }, { dice });
    await expect(board.token('Sloop')).toHaveAccessibleName('Sloop, ally ship, acting, heading north');
    await board.hold({ x: 200, y: 200 }, { x: 200, y: 50 });
    await expect(board.window).toContainText('55 ft north, wind off the stern');
    await board.letGo();
    await expect.poll(() => placeOf('Sloop')?.y).toBe(145);
  });

  await test.step('a broadside is two presses', async () => {
    await board.token('Frigate').click();
    const fire = button(mika.panel, 'Fire the starboard broadside');
    await expect(fire).toHaveAccessibleDescription(/to hit · 185 ft$/);
    await expect(button(mika.panel, 'Board')).toBeHidden();
    await audit(mika, 'a foe’s ship');
    await fire.click();
    await expect(mika.card('Sloop').getByRole('list', { name: 'Guns' })).toContainText(
      'Starboard In 10 rounds',
    );
  });

  await test.step('a boarding brings both crews on deck, and the map closes in', async () => {
    await gm.do({ type: 'PlaceToken', characterId: gm.idOf('Frigate'), at: { x: 225, y: 145 } });
    await expect(board.token('Goran')).toBeHidden();
    await mika.tile('Frigate').click();
    await button(mika.panel, 'Board').click();
    await expect(board.token('Sailor 1')).toBeInViewport();
    await expect(board.token('Goran')).toBeInViewport();
  });
});
