import { expect } from '@playwright/test';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

const pirate = (level: number, weapon: string, group?: string): Sheet => ({
  name: 'Pirate',
  kind: 'npc',
  minion: true,
  group,
  levels: { warrior: level },
  damage: -20,
  weapons: [{ weapon }],
});

for (const group of [undefined, 'Pirate'])
  test(`unlike Pirates have their own rows, and all attack, ${group ? 'in one place' : 'in two'}`, async ({
    visit,
    table,
    backstage,
  }) => {
    for (const sheet of [pirate(1, 'flintlock-pistol', group), pirate(8, 'sword', group)])
      await backstage.do({ type: 'CreateCharacter', sheet, count: 6 });
    const pirates = Object.values(backstage.state.characters).flatMap(({ id, name }) =>
      /^Pirate \d/.test(name) ? id : [],
    );
    const [kana, first, seventh] = [backstage.idOf('Kana'), pirates[0] ?? '', pirates[6] ?? ''];
    await backstage.do(
      { type: 'StartCombat', characterIds: [...pirates, kana] },
      { dice: { [`initiative:${first}`]: 20, [`initiative:${seventh}`]: 19, [`initiative:${kana}`]: 1 } },
    );
    const gm = await visit(linkTo(table, table.tokens.gm));
    const row = (name: string) =>
      gm.page.getByRole('list', { name: 'In the fight' }).getByLabel(name, { exact: true });
    await expect(row('Pirate 1 to 6').getByRole('definition')).toHaveText(['12', '+1', '+1']);
    await expect(row('Pirate 7 to 12').getByRole('definition')).toHaveText([group ? '19' : '17', '+4', '+8']);

    await gm.button('All attack with Flintlock pistol').click();
    await expect(gm.dialog).toContainText(group ? 'Still to act: Pirate 7 to 12.' : '6 attacks on Kana');
    await gm.submit('All attack');
    await gm.button('All attack with Sword').click();
    await gm.submit('All attack');
    await expect(gm.entries(/Pirate (1 to 6|7 to 12) attack Kana/)).toHaveCount(2);

    await backstage.do({ type: 'EndTurn', characterId: kana });
    await backstage.do({ type: 'ApplyCondition', characterIds: pirates.slice(6), condition: 'prone' });
    await expect(gm.button('All reload Flintlock pistol')).toBeVisible();
    if (group) await audit(gm, 'unlike minions in one place');
    await gm.button('All reload Flintlock pistol').click();
    await gm.submit('Act together');
    await expect(gm.entries('Pirate 1 to 6 start to reload')).toHaveCount(1);
    if (!group) await gm.button('End turn').click();
    await gm.button('All stand up').click();
    await expect(gm.entries('Pirate 7 to 12 get up')).toHaveCount(1);

    for (const name of ['Blessed', 'Cursed'])
      await backstage.do({ type: 'ApplyCondition', characterIds: pirates, name });
    await gm.field('Select Pirate 1 to 6').check();
    await gm.menu('More for the selected', 'End a condition');
    await gm.choice('Blessed').check();
    await gm.submit('End the condition');
    await expect(row('Pirate 1 to 6')).not.toContainText('Blessed');
    await expect(row('Pirate 1 to 6')).toContainText('Cursed');
    await gm.page.setViewportSize(PHONE.viewport);
    if (group) await audit(gm, 'unlike minions on a phone');
  });

test('a card shows the Defense that is used, and a blast has its range', async ({
  visit,
  table,
  backstage,
  player: mika,
}) => {
  const characterId = backstage.idOf('Kana');
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.menu('Add', 'A home-made power');
  await gm.fill({ Name: 'Iron Skin', 'What it does': 'Hard all over.' });
  await gm.choice('Takes').selectOption('always-on');
  await gm.choice('Condition').selectOption('power');
  await gm.choice('Applies to 1').selectOption('defense');
  await button(gm.dialog, 'Add a modifier').click();
  await gm.choice('Applies to 2').selectOption('will');
  await audit(gm, 'a power that is always on');
  await gm.submit('Define the power');

  const powers = ['fire-shaping', 'elemental-blast', 'iron-skin'].map((power) => ({ power }));
  await backstage.do({
    type: 'UpdateCharacter',
    characterId,
    sheet: { powers, powerRanks: 10, philosophy: null, defense: 15 },
  });
  await expect(mika.card('Kana')).toContainText('Iron Skin +2 to Defense and +2 to Will');
  await expect(button(mika.card('Kana'), 'Dodge 17')).toBeVisible();

  await mika.beginCast('Elemental Blast', 'Goran');
  await mika.fill({ 'Distance in feet': 120 });
  await expect(mika.dialog).toContainText('Each full 50 ft is -2. It reaches 500 ft.');
  await expect(mika.dialog).toContainText('range 4');
  await audit(mika, 'a blast at a distance');
  await mika.close();

  await backstage.do({ type: 'AdjustCharacter', characterId, damage: { dying: 1 } });
  for (const name of ['Defense 5', 'Dodge none', 'Parry none'])
    await expect(button(mika.card('Kana'), name)).toBeVisible();
  await audit(mika, 'a dying hero');
  await mika.page.setViewportSize(PHONE.viewport);
  await audit(mika, 'a dying hero on a phone');
});

test('a file in an encounter keeps its techniques, even after the sheet is edited', async ({
  visit,
  table,
  backstage,
}) => {
  const techniques = [{ name: 'Gale', dice: [{ count: 2, factor: 1 }], range: 'touch', specials: {} }];
  const file = { name: 'Monk', levels: { warrior: 2 }, techniques };
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.button(/^Prepare/).click();
  await gm.fill({ Name: 'The temple' });
  await button(gm.dialog, 'From a sheet').click();
  await gm.upload(button(gm.dialog, 'Load file'), {
    name: 'Monk.json',
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(file)),
  });
  await expect(gm.dialog).toContainText('The file also brings Gale.');
  await gm.submit('Put in the encounter');
  await button(gm.dialog, 'Edit Monk').click();
  await gm.submit('Put in the encounter');
  await gm.submit('Save encounter');
  await expect
    .poll(() => backstage.state.encounters.at(-1)?.members)
    .toMatchObject([{ progress: { techniques } }]);
});

test('on a phone, a condition’s end can be read in full, and asks for the source that it needs', async ({
  visit,
  table,
}) => {
  const gm = await visit(linkTo(table, table.tokens.gm), PHONE);
  await gm.field('Select Kana').check();
  await gm.button('Condition').tap();
  await gm.choice('It lasts until').selectOption('source-turn-end');
  // Four of the ends differ only in their last word.
  const widthOf = async (label: string) => (await gm.choice(label).boundingBox())?.width;
  expect(await widthOf('It lasts until')).toBe(await widthOf('Condition'));
  expect(await gm.problemOf('Source')).not.toBe('');
  await gm.choice('Source').selectOption('Goran');
  await gm.submit('Give the condition');
  await expect(gm.region('Latest entry')).toContainText('Kana is shaken');
});
