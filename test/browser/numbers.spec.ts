import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { linkTo, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a number field keeps a pasted minus, and saves nothing that is not a whole number', async ({
  visit,
  table,
  player: mika,
}) => {
  await mika.button('Edit sheet').click();
  await mika.fill({ Str: '−2', Dex: '2.5' });
  await mika.tab('Powers');
  await mika.button('Save sheet').click();
  expect(await mika.problemOf('Dex')).toBe('Type a whole number from -50 to 50.');
  await mika.choice('Name').focus();
  await audit(mika, 'a bad number');
  await mika.fill({ Dex: '３' });
  await mika.submit('Save sheet');
  await expect(mika.entries('sheet changes')).toContainText(/to Dex \+3.*Str -2/);

  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.menu('GM tools for Kana', 'Adjust');
  await gm.fill({ Conviction: '', Ki: 7 });
  await button(gm.dialog, 'Adjust').click();
  await expect(gm.choice('Conviction')).toBeFocused();
  await gm.fill({ Conviction: 2 });
  await gm.submit('Adjust');
  await expect(gm.entries('The GM sets')).toHaveText([/Kana to 7 Ki and 2 Conviction/]);
});

test('Enter after a name spends no try and makes no hero, and a player can remove a hero', async ({
  player: mika,
}) => {
  await mika.button('Ki workshop').click();
  await mika.fill({ 'Technique name': 'Dragon Wave' });
  await mika.page.keyboard.press('Enter');
  await expect(mika.choice('d6')).toBeFocused();
  await expect(mika.dialog).toContainText('does no damage');
  await expect(mika.region('Chance and cost')).toContainText(/Chance100%.*2 tries left/);
  await mika.fill({ d6x100: 2, 'Multiple attack': 3 });
  await expect(mika.region('Chance and cost')).toContainText('Chance0%');
  await mika.discard();

  await mika.page.getByText('Play another hero').click();
  await mika.button('Make a hero').click();
  await mika.button('Sheet or file').click();
  await mika.fill({ Name: 'Mei' });
  await mika.page.keyboard.press('Enter');
  await expect(mika.choice('Adept')).toBeFocused();
  await mika.submit('Create character');
  await button(mika.card('Mei'), 'Edit sheet').click();
  await mika.unfold('Remove this hero');
  await mika.submit('Remove Mei');
  await expect(mika.entries(/Mei|Dragon Wave/)).toContainText(['Mei enters', 'Mei leaves']);
});

test('nothing goes off at no one by default, and the odds and costs are the true ones', async ({
  backstage,
  player: mika,
}) => {
  const characterId = backstage.idOf('Kana');
  await backstage.do({ type: 'LearnFromTeacher', characterId, name: 'Wave', damage: '2d6x10' });
  await mika.button('Use Wave').click();
  await expect(mika.dialog).toContainText('Costs 20 Ki, leaving 10');
  await mika.button('Use technique').click();
  expect(await mika.problemOf('T-Rex')).toBe('Target: pick one first.');
  await mika.choice('No one').check();
  await mika.submit('Use technique');

  await backstage.do({ type: 'AdjustCharacter', characterId, fatigue: 'exhausted' });
  await mika.beginCast('Cloud Minds');
  await mika.button('Cast').click();
  expect(await mika.problemOf('T-Rex')).toBe('Targets: pick one first.');
  await mika.choice('Goran').check();
  // Goran fails 15 saves in 20, and she keeps her feet 8 times in 20.
  await expect(mika.dialog).toContainText(/Power works\s*30%.*Resilience holds\s*40%/);
  await mika.close();
  await expect(mika.entries('Cloud Minds')).toHaveCount(0);
});

test('a cast that leaves no action for upkeep says so, and Keep up then goes', async ({
  backstage,
  player: mika,
}) => {
  const [characterId, rex] = [backstage.idOf('Kana'), backstage.idOf('T-Rex')];
  const link = {
    type: 'CastPower' as const,
    characterId,
    power: 'beast-link',
    targets: [{ characterId: rex }],
  };
  await backstage.do(link, { dice: { resilience: 20 } });
  await backstage.do({ type: 'StartCombat', characterIds: [characterId] });
  await expect(mika.button('Keep up (standard)')).toBeVisible();

  await mika.beginCast('Cloud Minds', 'T-Rex', 'Goran');
  await expect(mika.dialog).toContainText('This leaves no action for upkeep, so Beast Link will lapse.');
  await mika.throwDice({ Resilience: 20 });
  await audit(mika, 'a warning of a lapse');
  await mika.submit('Cast');
  await expect(mika.card('Kana')).toContainText('No action is left for it');
  await expect(mika.button(/^(Keep up|Try as)/)).toHaveCount(0);
  await expect(mika.entries('casts Cloud Minds').getByText('by hand')).toHaveCount(1);
  await audit(mika, 'a die by hand');
});

test('ticks on the desk end with their action, and a second batch numbers on', async ({ visit, table }) => {
  const gm = await visit(linkTo(table, table.tokens.gm));
  const addApes = async () => {
    await gm.menu('Add', 'NPCs from the shelf');
    await gm.choice('Ape').check();
    await gm.fill({ Copies: 2 });
    await gm.submit('Add 2 NPCs');
  };
  await addApes();
  await gm.menu('Add', 'NPCs from a sheet');
  await gm.fill({ Name: 'Bosun' });
  await gm.submit('Create character');
  await gm.button('Reveal').click();
  await expect(gm.entries('appear').last()).toContainText('Bosun appears.');
  await expect(gm.page.getByText('No one selected')).toBeVisible();

  await addApes();
  await gm.button('Start fight').click();
  for (const name of ['Kana', 'Goran', 'Ape 3 (hidden)', 'Ape 4 (hidden)'])
    await expect(gm.choice(name)).toBeChecked();
  await expect(gm.choice('Ape 1 (hidden)')).not.toBeChecked();
  await gm.submit('Start the fight');
  await expect(gm.page.getByText('No one selected')).toBeVisible();
});
