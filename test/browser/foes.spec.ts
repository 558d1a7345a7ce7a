import { expect, type Locator } from '@playwright/test';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import type { TestClient } from '../support/client.ts';
import { audit } from './support/audit.ts';
import { LAPTOP, PHONE } from './support/devices.ts';
import { linkTo, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

/** Adds NPCs in sight, and gives their ids. */
async function bring(gm: TestClient, sheet: Sheet, count = 1) {
  await gm.do({ type: 'CreateCharacter', sheet: { kind: 'npc', ...sheet }, count });
  const characterIds = Object.values(gm.state.characters).flatMap(({ id, name }) =>
    name.startsWith(sheet.name) ? id : [],
  );
  await gm.do({ type: 'RevealCharacter', characterIds });
  return characterIds;
}

/** Their blows land, but are too weak to leave a mark, so that no die changes the story. */
const minions = (name: string, weapon: string): Sheet => ({
  name,
  levels: { warrior: 2 },
  minion: true,
  damage: -20,
  weapons: [{ weapon }],
});

test('a round against twelve minions and a villain takes the GM eight presses', async ({
  visit,
  table,
  backstage,
  player: mika,
}) => {
  const pirates = await bring(backstage, minions('Pirate', 'sword'), 6);
  const ninjas = await bring(backstage, minions('Ninja', 'short-bow'), 6);
  const villain = await bring(backstage, {
    name: 'Captain Vane',
    levels: { warrior: 6 },
    damage: -20,
    notes: 'Flees if the ship burns.',
  });
  const sides = [pirates, ninjas, villain, [backstage.idOf('Kana')], [backstage.idOf('Goran')]];
  await backstage.do(
    { type: 'StartCombat', characterIds: sides.flat() },
    {
      dice: Object.fromEntries(
        [20, 19, 15, 8, 1].map((face, index) => [`initiative:${sides[index]?.[0] ?? ''}`, face]),
      ),
    },
  );
  await backstage.do({ type: 'DealDamage', characterIds: pirates.slice(4), damageBonus: 30, lethal: false });
  const gm = await visit(linkTo(table, table.tokens.gm));
  const rows = gm.page.getByRole('list', { name: 'In the fight' }).locator('> li');
  await expect(rows).toHaveCount(5);
  await expect(rows.first()).toContainText('Pirate 1 to 6, 4 up');
  await expect(rows.first().getByRole('definition')).toHaveText(['13', '+1', '+2']);
  await expect(mika.page.getByRole('list', { name: 'Turn order' }).getByRole('listitem')).toHaveCount(5);
  await expect(mika.tile('Pirate 1 to 6')).toContainText('4 up');
  await rows.getByText('Notes').click();
  await expect(rows.nth(2)).toContainText('Flees if the ship burns.');

  let presses = 0;
  const press = async (control: Locator) => {
    presses++;
    await control.click();
  };
  await press(gm.button('All attack with Sword'));
  await expect(gm.dialog).toContainText('2 attacks on Goran');
  await audit(gm, 'a group attacks');
  await press(button(gm.dialog, 'All attack'));
  await expect(mika.entries('Pirate 1 to 4 attack Kana and Goran')).toHaveCount(1);
  await press(gm.button('All attack with Short bow'));
  await press(button(gm.dialog, 'All attack'));
  await expect(mika.entries('Ninja 1 to 6 attack')).toContainText(/\d+ dice/);
  await expect(mika.entries('Ninja 1 to 6 attack').locator('.die')).toHaveCount(0);
  await press(gm.button('Attack with Usual attack'));
  await press(gm.choice('Kana'));
  await press(button(gm.dialog, 'Attack'));
  await expect(gm.dialog).toBeHidden();
  await press(gm.button('End turn'));
  await expect(mika.region('Turn')).toContainText('Your turn');
  expect(presses).toBe(8);
  await audit(gm, 'the desk with groups');

  await button(mika.card('Kana'), 'Attack').click();
  await mika.choice('Ninja 2').check();
  await expect(mika.choice('Strike further minions')).toBeChecked();
  await mika.close();
  await audit(mika, 'a player against groups');

  await gm.page.setViewportSize(PHONE.viewport);
  await gm.button('Show each of Pirate 1 to 6').click();
  await audit(gm, 'an open group on a phone');
  await gm.button('Act for Pirate 1').click();
  await expect(gm.button('Save or check')).toBeVisible();
  await expect(gm.button(/Spend Conviction|Ki workshop/)).toHaveCount(0);
  await gm.button('End scene').click();
  await expect(gm.choice('Pirate 5')).toBeChecked();
  await expect(gm.choice('Ninja 1 to 6')).not.toBeChecked();
  await gm.submit('End the scene');
  await expect(mika.tile('Pirate 1 to 4')).toContainText('4 up');
  await gm.field('Select Ninja 1 to 6').check();
  await gm.menu('More for the selected', 'Remove');
  await gm.submit('Remove from the game');
  await expect(mika.tile('Ninja 1 to 6')).toBeHidden();
});

test('a chase, from its start to the quarry’s escape', async ({ visit, table, backstage, player: mika }) => {
  const [pirate = ''] = await bring(backstage, minions('Pirate', 'sword'), 4);
  const kana = backstage.idOf('Kana');
  const [gm, spectator] = await Promise.all([
    visit(linkTo(table, table.tokens.gm), LAPTOP),
    visit(linkTo(table, table.tokens.spectator), PHONE),
    mika.page.setViewportSize(PHONE.viewport),
  ]);
  const at = (range: string) => spectator.region('Chase').getByRole('listitem', { name: range });
  await gm.field('Select Kana').check();
  await gm.button('Start chase').click();
  await gm.dialog.getByRole('group', { name: 'Who pursues' }).getByLabel('T-Rex').uncheck();
  await gm.choice('Long').check();
  await audit(gm, 'starting a chase');
  await gm.throwDice({ 'Kana’s initiative': 20, 'Pirate 1’s initiative': 1, 'Kana’s obstacle': 1 });
  await gm.submit('Start the chase');
  await expect(at('Long')).toContainText('Pirate 1 to 4');
  await expect(at('Point-blank')).toContainText('Kana fleeing obstacle');
  await expect(spectator.region('Chase').getByRole('button')).toHaveCount(0);

  await mika.field('Die, if thrown').fill('20');
  await expect(mika.button(/^Avoid the obstacle \d+%$/)).toBeVisible();
  await audit(mika, 'an obstacle on a phone');
  await mika.button(/^Avoid the obstacle/).click();
  await expect(at('Point-blank')).not.toContainText('obstacle');
  await backstage.do({ type: 'EndTurn', characterId: kana }, { dice: { [`obstacle:${pirate}`]: 20 } });

  await expect(gm.button('Gain ground 30%')).toBeVisible();
  await gm.field('Speed').selectOption('Twice as fast');
  await expect(gm.button('Gain ground 50%')).toBeVisible();
  await audit(gm, 'a chase at the desk');
  await gm.button('Gain ground 50%').click();
  await expect(gm.entries('4 dice')).toHaveCount(1);
  await gm.menu('GM tools for the chase', 'Place someone');
  await gm.choice('Extreme').check();
  await gm.submit('Place in the chase');
  await expect(at('Extreme')).toContainText('Pirate 1 to 4');
  await backstage.do({ type: 'EndTurn', characterId: pirate }, { dice: { [`obstacle:${kana}`]: 20 } });

  await mika.field('Die, if thrown').fill('20');
  await mika.button(/^Pull away \d+%$/).click();
  await expect(spectator.entries('The quarry gets away')).toContainText('Pirate 1 to 4 lose the trail');
  await expect(spectator.region('Chase')).toBeHidden();
});
