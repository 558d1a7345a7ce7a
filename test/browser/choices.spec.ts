import { expect } from '@playwright/test';
import { isWhole } from '../../shared/game/view/types.ts';
import { TestTable, type TestClient } from '../support/client.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { hand, painting } from './support/paintings.ts';
import { button } from './support/screen.ts';

function wholeOf(gm: TestClient, name: string) {
  const character = gm.state.characters[gm.idOf(name)];
  return character && isWhole(character) ? character : undefined;
}

/** Kana holds the T-Rex by Beast Link and Dominate. */
async function dominate(gm: TestClient) {
  const [kana, rex] = [gm.idOf('Kana'), gm.idOf('T-Rex')];
  for (const power of ['beast-link', 'dominate'])
    await gm.do(
      { type: 'CastPower', characterId: kana, power, targets: [{ characterId: rex }] },
      { dice: { resilience: 20, [`save:${rex}`]: 1 } },
    );
  return [kana, rex] as const;
}

test('Again leaves out what was for one moment, and shows what it will roll', async ({
  visit,
  table,
  backstage,
}) => {
  await backstage.do({ type: 'ChangeSettings', handDice: false });
  const characterId = backstage.idOf('Kana');
  await backstage.do({
    type: 'UpdateCharacter',
    characterId,
    sheet: { attack: 5, weapons: [{ weapon: 'club' }] },
  });
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  await mika.button(/^Attack with Club/).click();
  await mika.choice('T-Rex').check();
  await mika.unfold('more options');
  await mika.fill({ 'Attack modifier': -30 });
  await mika.submit('Attack');
  await expect(mika.button('Again: Club on T-Rex')).toHaveAccessibleDescription('+5');

  await mika.beginCast('Combat Sense');
  await mika.unfold('More options');
  await mika.choice('Casting time').selectOption({ index: 3 });
  await mika.submit('Begin casting');
  await mika.button('Abandon').click();
  await expect(mika.button('Again: Combat Sense')).toHaveAccessibleDescription(/^Resilience \+\d+, \d+%$/);
  await audit(mika, 'again');
  await mika.button('Again: Combat Sense').click();
  await expect(mika.region('Latest entry')).toContainText(/Kana.* Combat Sense/);

  await mika.pane('Story').click();
  await mika.field('Who sees it').selectOption('To the GM');
  await expect(mika.region('Story')).toContainText('not for rolls on a card');
  await audit(mika, 'whispering');
});

test('upkeep shows its odds, and a chase offers each only what they may choose', async ({
  visit,
  table,
  backstage,
  player: mika,
}) => {
  const [kana, rex] = await dominate(backstage);
  const goran = backstage.idOf('Goran');
  const order = { [`initiative:${rex}`]: 20, [`initiative:${kana}`]: 10, [`initiative:${goran}`]: 1 };
  await backstage.do(
    {
      type: 'StartChase',
      characterIds: [rex, kana],
      targets: [{ characterId: goran }],
      range: 'long',
      terrain: 'open',
    },
    { dice: { ...order, [`obstacle:${rex}`]: 20 } },
  );
  await expect(mika.button(/^Gain ground/)).toBeVisible();
  await expect(mika.region('Chase').getByLabel(/Speed|Die/)).toHaveCount(0);

  await backstage.do({ type: 'ChangeSettings', handDice: false });
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.field('Speed').selectOption('Faster');
  await gm.field('Die, if thrown').fill('20');
  await gm.button(/^Gain ground/).click();
  await expect
    .poll(() => [...backstage.entries.values()].at(-1)?.rolls[0])
    .toMatchObject({ die: 20, byHand: true });

  await backstage.do({ type: 'EndChase' });
  await backstage.do({ type: 'EndTurn', characterId: rex });
  await expect(mika.button('Try as a move').first()).toHaveAccessibleDescription(/^\+\d+, \d+%$/);
  await audit(mika, 'upkeep');
});

test('a waiver reaches the preview of All attack, and a group in a chase takes the GM’s dice', async ({
  visit,
  table,
  backstage,
}) => {
  const sheet = { name: 'Pirate', kind: 'npc', minion: true, levels: { warrior: 1 } } as const;
  await backstage.do({ type: 'CreateCharacter', sheet, count: 2 });
  const [kana, first, second] = [
    backstage.idOf('Kana'),
    backstage.idOf('Pirate 1'),
    backstage.idOf('Pirate 2'),
  ];
  const dice = { [`initiative:${kana}`]: 20, [`initiative:${first}`]: 1 };
  await backstage.do({ type: 'StartCombat', characterIds: [kana, first, second] }, { dice });
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.button(/^Act for Pirate/).click();
  await gm.button(/^All attack with/).click();
  await expect(gm.dialog.getByRole('status')).toContainText('turn');
  await gm.unfold('waivers');
  await gm.choice('Waive the rules').check();
  await expect(gm.dialog.getByRole('list', { name: 'Rolls to come' })).toContainText('2 attacks');
  await gm.discard();

  await backstage.do({
    type: 'StartChase',
    characterIds: [first, second],
    targets: [{ characterId: kana }],
    range: 'long',
    terrain: 'open',
  });
  await backstage.do(
    { type: 'EndTurn', characterId: kana },
    { dice: { [`obstacle:${first}`]: 20, [`obstacle:${second}`]: 20 } },
  );
  await gm.region('Chase').getByText('Physical dice').click();
  await gm.field('Pirate 2’s check die').fill('20');
  await audit(gm, 'a group’s dice in a chase');
  await gm.button(/^Gain ground/).click();
  await expect
    .poll(() => [...backstage.entries.values()].at(-1)?.rolls[1])
    .toMatchObject({ die: 20, byHand: true });
});

test('the workshop offers a pool first, and a level keeps no power of another role', async ({
  visit,
  table,
  backstage,
}) => {
  await backstage.do({ type: 'CreateCharacter', sheet: { name: 'Brak', levels: { warrior: 3 } } });
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Brak')), PHONE);
  await mika.button('Ki workshop').click();
  await expect(mika.dialog.getByText('Brak has no Ki pool')).toBeInViewport();
  await audit(mika, 'a workshop with no pool');
  await mika.button('Take a pool of 40 Ki').click();
  await expect(mika.dialog.getByText('Brak has no Ki pool')).toBeHidden();
  await mika.close();
  await expect(mika.track('Brak', 'Ki: 40 of 40')).toBeVisible();

  await mika.button('Gain a level').click();
  await mika.choice('Adept').check();
  await mika.tab('Powers');
  await mika.choice('Cure').check();
  await mika.choice('Warrior').check();
  await mika.submit('Become level 4');
  await backstage.until(() => wholeOf(backstage, 'Brak')?.level === 4);
  expect(wholeOf(backstage, 'Brak')?.sheet.powers).toBeUndefined();
});

test('a hero’s file takes her portrait to another table', async ({ server, player: mika }) => {
  await mika.button('Change Kana’s portrait').click();
  await expect(mika.choice('Portrait')).toBeVisible();
  await hand(mika.page, 'paste', await painting(mika.page, 'sorceress'));
  await expect(mika.dialog.getByRole('img', { name: 'The chosen picture' })).toBeVisible();
  await mika.submit('Save the portrait');
  await mika.button('Edit sheet').click();
  const file = await mika.download(mika.button('Save file'));

  const other = await TestTable.create(server, { name: 'Elsewhere' });
  await mika.page.goto(linkTo(other, other.tokens.invite));
  await mika.join('Mika');
  for (const name of ['Make a hero', 'Sheet or file']) await mika.button(name).click();
  await mika.upload(button(mika.dialog, 'Load file'), file);
  await expect(mika.dialog).toContainText('The file also brings a portrait');
  await mika.submit('Create character');
  await expect(mika.card('Kana').locator('img')).toHaveJSProperty('naturalWidth', 400);
});

test('the orders for a group in a chase go by one who is up', async ({ backstage, player: mika }) => {
  const sheet = { name: 'Wolf', kind: 'npc', minion: true, mind: 'animal', levels: { warrior: 1 } } as const;
  await backstage.do({ type: 'CreateCharacter', sheet, count: 2 });
  const [kana, first, second] = [backstage.idOf('Kana'), backstage.idOf('Wolf 1'), backstage.idOf('Wolf 2')];
  await backstage.do({ type: 'RevealCharacter', characterIds: [first, second] });
  await backstage.do(
    {
      type: 'StartChase',
      characterIds: [first, second],
      targets: [{ characterId: kana }],
      range: 'long',
      terrain: 'open',
    },
    { dice: { [`initiative:${kana}`]: 20, [`initiative:${first}`]: 1, [`obstacle:${kana}`]: 20 } },
  );
  await backstage.do({ type: 'AdjustCharacter', characterId: first, damage: { unconscious: 1 } });
  await backstage.do({ type: 'EndTurn', characterId: kana }, { dice: { [`obstacle:${second}`]: 1 } });
  for (const characterId of [first, second])
    for (const power of ['beast-link', 'dominate'])
      await backstage.do(
        { type: 'CastPower', characterId: kana, power, targets: [{ characterId }] },
        { force: true, dice: { resilience: 20, [`save:${characterId}`]: 1 } },
      );
  await expect(button(mika.region('Orders for Wolf 2'), 'Avoid the obstacle')).toBeVisible();
});

test('with everyone down the GM passes the round, and can throw an encounter away', async ({
  visit,
  table,
  backstage,
}) => {
  const characterIds = [backstage.idOf('Kana'), backstage.idOf('Goran')];
  const sheet = { name: 'Wolf', kind: 'npc', levels: { warrior: 1 } } as const;
  await backstage.do({ type: 'PrepareEncounter', name: 'Pack', members: [{ sheet, count: 1 }] });
  await backstage.do({ type: 'StartCombat', characterIds });
  for (const characterId of characterIds)
    await backstage.do({ type: 'AdjustCharacter', characterId, damage: { unconscious: 1 } });
  if (backstage.state.turn?.acting[0])
    await backstage.do({ type: 'EndTurn', characterId: backstage.state.turn.acting[0] });
  const round = backstage.state.combat?.round ?? 0;
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.button('Next round').click();
  await expect.poll(() => backstage.state.combat?.round).toBe(round + 1);
  await gm.menu('More for Pack', 'Throw away');
  await expect.poll(() => backstage.state.encounters).toEqual([]);
});
