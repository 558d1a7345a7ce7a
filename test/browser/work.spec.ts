import { expect } from '@playwright/test';
import { isWhole } from '../../shared/game/view/types.ts';
import { TestTable, type TestClient } from '../support/client.ts';
import { audit, auditDialog } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

function sheetOf(gm: TestClient, name: string) {
  const character = gm.state.characters[gm.idOf(name)];
  return character && isWhole(character) ? character.sheet : undefined;
}

test('a hero’s file takes her techniques, spent tries and home-made powers to another table', async ({
  visit,
  server,
  backstage,
  player: mika,
}) => {
  const characterId = backstage.idOf('Kana');
  await backstage.do({ type: 'DefinePower', name: 'Tide Call', text: 'Calls the sea.', fatiguing: true });
  await backstage.do({ type: 'UpdateCharacter', characterId, sheet: { powers: [{ power: 'tide-call' }] } });
  await backstage.do(
    { type: 'AttemptKiInvention', characterId, name: 'Dragon Wave', damage: '2d6x10' },
    { dice: { percentile: 0 } },
  );
  await expect(mika.button('Use Dragon Wave')).toBeVisible();
  await mika.button('Edit sheet').click();
  const file = await mika.download(mika.button('Save file'));

  const other = await TestTable.create(server, { name: 'Elsewhere' });
  const gm = await visit(linkTo(other, other.tokens.gm), PHONE);
  await mika.page.goto(linkTo(other, other.tokens.invite));
  await mika.join('Mika');
  await mika.button('Make a hero').click();
  await mika.button('Sheet or file').click();
  await mika.upload(mika.button('Load file'), file);
  await expect(mika.dialog).toContainText('The file also brings Dragon Wave and Tide Call');
  await audit(mika, 'a loaded file');
  await mika.submit('Create character');
  await expect(mika.button('Use Dragon Wave')).toContainText('2d6x10');
  await expect(mika.button('Cast Tide Call')).toBeHidden();

  await gm.button('Review Kana’s powers').click();
  await expect(gm.dialog).toContainText('Calls the sea.');
  await audit(gm, 'accepting a power');
  await gm.submit('Accept the ticked powers');
  await expect(mika.button('Cast Tide Call')).toContainText('Fatiguing');
  await mika.button('Ki workshop').click();
  await expect(mika.dialog).toContainText('Kana has 1 try left');
});

test('two people edit one sheet at once, and both changes stay', async ({ backstage, player: mika }) => {
  await mika.button('Edit sheet').click();
  await mika.fill({ Dex: 3 });
  const abilities = { ...sheetOf(backstage, 'Kana')?.abilities, str: 5 };
  await backstage.do({ type: 'UpdateCharacter', characterId: backstage.idOf('Kana'), sheet: { abilities } });
  await expect(mika.choice('Str')).toHaveValue('5');
  await mika.submit('Save sheet');
  await expect.poll(() => sheetOf(backstage, 'Kana')?.abilities).toEqual({ ...abilities, dex: 3 });
});

test('Escape, Back and a change of tab lose nothing unasked', async ({ visit, table, player: mika }) => {
  const asking = mika.heading('Discard your changes?');
  await mika.button('Edit sheet').click();
  await mika.fill({ Name: 'Kana the Bold' });
  await mika.page.keyboard.press('Escape');
  await audit(mika, 'asking before discarding');
  await mika.submit('Keep editing');
  for (let presses = 0; presses < 6; presses++) await mika.page.keyboard.press('Escape');
  await expect(mika.field('Name')).toHaveValue('Kana the Bold');
  if (await asking.isVisible()) await mika.submit('Keep editing');

  await mika.page.goBack();
  await expect(asking).toBeVisible();
  await mika.submit('Keep editing');
  await mika.submit('Save sheet');
  await expect(mika.card('Kana the Bold')).toBeVisible();
  await mika.button('Edit sheet').click();
  await expect(mika.choice('Name')).toBeVisible();
  await mika.page.keyboard.press('Escape');
  await expect(mika.dialog).toBeHidden();
  // With nothing to lose, one Back leaves the table.
  await mika.page.goBack();
  await expect(mika.page).toHaveURL('about:blank');

  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.settings('Rules');
  await gm.fill({ 'Table name': 'Renamed' });
  await gm.tab('Links');
  await gm.page.keyboard.press('Escape');
  await gm.submit('Keep editing');
  await gm.tab('Rules');
  await expect(gm.choice('Table name')).toHaveValue('Renamed');
});

test('what others do closes no one’s form', async ({ visit, table, backstage }) => {
  const [kana, goran] = [backstage.idOf('Kana'), backstage.idOf('Goran')];
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  const gm = await visit(linkTo(table, table.tokens.gm));
  await backstage.do({ type: 'StartCombat', characterIds: [kana] });
  await backstage.do({ type: 'RollCheck', characterId: kana, check: 'will', difficulty: 30 });
  await expect(mika.region('Latest entry')).toContainText('Will save');
  await button(mika.region('Latest entry'), 'Re-roll with Conviction').click();
  await backstage.say('Ouch.');
  await expect(mika.region('Latest entry')).toContainText('Ouch.');
  await mika.submit('Spend a point');

  await gm.menu('GM tools for Goran', 'Adjust');
  await gm.fill({ Conviction: 9 });
  await backstage.do({ type: 'JoinCombat', characterId: goran });
  await expect(gm.page.getByRole('list', { name: 'In the fight' })).toContainText('Goran');
  await gm.submit('Adjust');
  await expect(gm.entries('Goran to 9 Conviction')).toBeVisible();
});

test('a long paste is kept whole, and the field says by how much it is over', async ({ player: mika }) => {
  await mika.field('Message').focus();
  await mika.page.keyboard.insertText('x'.repeat(2345));
  await mika.page.keyboard.press('Enter');
  await expect(mika.region('Story').getByRole('alert')).toHaveText(/345 over the limit of 2,000 characters/);
  expect(await mika.field('Message').inputValue()).toHaveLength(2345);
  await audit(mika, 'a long paste');
  await mika.say('Shorter.');
  await expect(mika.entries('Mika:')).toHaveText([/Shorter/]);
});

test('home-made powers replace no namesake, and can be renamed and removed', async ({
  visit,
  table,
  backstage,
  player: mika,
}) => {
  await backstage.do({ type: 'DefinePower', name: 'Fire Bolt', text: 'The small one.' });
  const sheet = { powers: [{ power: 'fire-bolt' }] };
  await backstage.do({ type: 'UpdateCharacter', characterId: backstage.idOf('Kana'), sheet });
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.menu('Add', /^A home-made power/);
  await gm.fill({ Name: 'fire bolt', 'What it does': 'The large one.' });
  await expect(gm.dialog.getByRole('alert')).toHaveText('There is a power called Fire Bolt already.');
  await gm.fill({ Name: 'Fire Bolt+' });
  await gm.submit('Define the power');

  await gm.menu('Add', 'Change a home-made power');
  await gm.button('Change or rename Fire Bolt').click();
  await gm.fill({ Name: 'Flame Dart' });
  await gm.submit('Define the power');
  await expect(mika.button('Cast Flame Dart')).toBeVisible();
  await expect(gm.dialog.getByRole('listitem')).toContainText(['The large one.', 'The small one.']);
  await audit(gm, 'home-made powers');
  await gm.button('Remove Flame Dart').click();
  await expect(gm.dialog).toContainText('Known by Kana.');
  await auditDialog(gm, 'removing a power');
  await gm.button('Remove Flame Dart').click();
  await gm.submit('Remove the power');
  await expect(mika.button('Cast Flame Dart')).toBeHidden();
});
