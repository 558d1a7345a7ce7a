import { expect } from '@playwright/test';
import { audit, auditDialog } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('an investigation and a fight, with a warrior, an expert and an adept', async ({
  visit,
  table,
  backstage,
  player: kana,
}) => {
  await backstage.do({ type: 'ChangeSettings', handDice: false });
  const [gm, marlin, whisper] = await Promise.all([
    visit(linkTo(table, table.tokens.gm)),
    visit(linkTo(table, await seatWith(table, 'Ravi', 'Red Marlin')), PHONE),
    visit(linkTo(table, await seatWith(table, 'Noor', 'Whisper')), PHONE),
  ]);
  const [marlinId, whisperId, rexId] = [
    backstage.idOf('Red Marlin'),
    backstage.idOf('Whisper'),
    backstage.idOf('T-Rex'),
  ];

  await test.step('each first screen shows what that hero does most, and a total opens to its sum', async () => {
    await expect(marlin.button(/^Attack with Cutlass/)).toBeInViewport();
    await expect(whisper.button(/^Roll Stealth/)).toBeInViewport();
    await audit(whisper, 'an expert’s card');
    await marlin.button(/^Parry/).click();
    await expect(marlin.card('Red Marlin')).toContainText('Str 3');
    await audit(marlin, 'a warrior’s card');
  });

  await test.step('a skill is one press, and the story names it', async () => {
    await whisper.button(/^Roll Stealth/).click();
    await expect(kana.entries("Whisper's Stealth")).toBeVisible();
    await whisper.button('Search options').click();
    await whisper.fill({ Difficulty: 15 });
    await whisper.choice('Take 10').check();
    await audit(whisper, 'a skill check');
    await whisper.submit('Take 10');
    await expect(kana.entries('Search')).toContainText('vs 15');
  });

  await test.step('the GM rolls in secret, and then asks the players', async () => {
    for (const [check, how, verb] of [
      ['sense-motive', 'Roll in secret', 'Call for a check'],
      ['notice', 'Ask the players', 'Call for a check'],
    ] as const) {
      await gm.button('Call for a check').click();
      await gm.choice('Save or check').selectOption(check);
      await gm.fill({ Difficulty: 15 });
      await gm.choice(how).check();
      if (check === 'notice') await audit(gm, 'calling for a check');
      await gm.submit(verb);
    }
    await expect(marlin.region('The GM asks')).toContainText('30%');
    await audit(marlin, 'a prompt');
    for (const screen of [marlin, whisper, kana]) {
      await button(screen.region('The GM asks'), 'Roll Notice').click();
      await expect(screen.region('The GM asks')).toBeHidden();
    }
    await expect(gm.entries('Sense Motive')).toHaveCount(1);
    await expect(kana.entries('Sense Motive')).toHaveCount(0);
  });

  await test.step('a stunt turns a result, until the GM disallows it', async () => {
    await backstage.do(
      { type: 'RollCheck', characterId: whisperId, check: 'climb', difficulty: 20 },
      { dice: { check: 11 } },
    );
    await expect(whisper.region('Latest entry')).toContainText('Climb');
    await button(whisper.region('Latest entry'), 'Add a stunt').click();
    await whisper.dialog.getByLabel(/^Acrobatics \+\d+: turns it/).check();
    await whisper.fill({ 'How does it help?': 'I run up the wall' });
    await audit(whisper, 'a stunt');
    await whisper.submit('Do the stunt');
    await expect(kana.entries('vs 20')).toContainText('I run up the wall');
    await expect(kana.entries('vs 20')).not.toContainText('failed');
    await button(gm.feed, /^Disallow/).click();
    await gm.submit('Undo');
    await expect(kana.entries('vs 20')).toContainText('failed');
  });

  await test.step('the GM makes up a condition, which reaches the arithmetic', async () => {
    await backstage.do(
      { type: 'StartCombat', characterIds: [marlinId, rexId] },
      { dice: { [`initiative:${marlinId}`]: 20, [`initiative:${rexId}`]: 1 } },
    );
    await expect(gm.page.getByRole('list', { name: 'In the fight' })).toContainText('Red Marlin');
    await gm.field('Select Red Marlin').check();
    await gm.button('Condition').click();
    await gm.choice('Condition').selectOption('made-up');
    await gm.fill({ 'Its name': 'High ground' });
    await gm.choice('It lasts until').selectOption('their-turn');
    await audit(gm, 'making up a condition');
    await gm.submit('Give the condition');
    await expect(marlin.card('Red Marlin').getByRole('list', { name: 'Conditions' })).toContainText(
      'High ground',
    );
    await marlin.button(/^Attack with Cutlass/).click();
    await expect(marlin.dialog).toContainText('High ground');
    await audit(marlin, 'an attack');
    await marlin.submit('Attack');
  });

  await test.step('a surge buys a second attack, which is one press', async () => {
    await marlin.button('Spend Conviction').click();
    await marlin.choice('Surge').check();
    await audit(marlin, 'spending Conviction');
    await marlin.submit('Spend a point');
    await marlin.button('Again: Cutlass on T-Rex').click();
    await expect(kana.entries('Cutlass')).toHaveCount(2);
    await audit(gm, 'the desk in a fight');
  });

  await test.step('a dying hero re-rolls from his card, after play has gone on', async () => {
    await backstage.do({ type: 'EndCombat' });
    const blow = await backstage.do(
      { type: 'DealDamage', characterId: marlinId, damageBonus: 10, lethal: true },
      { dice: { toughness: 1 } },
    );
    await backstage.do({ type: 'RollCheck', characterId: rexId, check: 'notice' });
    await expect(marlin.track('Red Marlin', /dying/)).toBeVisible();
    const help = marlin.region('Conviction can help');
    await expect(help).toBeInViewport();
    await audit(marlin, 'a dying hero');
    await button(help, new RegExp(`^Re-roll the Toughness save in #${blow}`)).click();
    await expect(help.getByRole('status')).toContainText('Red Marlin');
    await expect(marlin.track('Red Marlin', /dying/)).toBeHidden();
    await audit(marlin, 'after a re-roll');
  });
});

test('a hero is made on a phone, gains a level and goes shopping', async ({ visit, table }) => {
  const mika = await visit(linkTo(table, table.tokens.invite), PHONE);
  await mika.join('Mika');
  await mika.button('Make a hero').click();
  await expect(mika.dialog.getByRole('group', { name: 'Ready-made heroes' }).getByRole('button')).toHaveCount(
    6,
  );
  await audit(mika, 'ready-made heroes');
  await mika.button('Make my own').click();
  const next = async (step: string) => {
    await audit(mika, `making a hero: ${step}`);
    await mika.button('Next').click();
  };
  await mika.button(/^Ninja/).click();
  await next('background');
  await mika.button(/^Expert/).click();
  await next('role');
  await mika.fill({ Dex: 4 });
  await expect(mika.dialog).toContainText('2 points left');
  await next('abilities');
  await mika.choice('Climb · Str').check();
  await next('skills');
  await mika.button('Add Sneak Attack').click();
  await next('feats');
  await mika.choice('Add a weapon').selectOption('shuriken');
  await next('gear');
  await mika.fill({ Name: 'Sparrow' });
  await audit(mika, 'making a hero: name');
  await mika.submit('Create character');
  await expect(mika.button('Roll Stealth +8')).toBeVisible();

  await mika.button('Gain a level').click();
  await expect(mika.dialog.getByRole('region', { name: 'What changes' })).toContainText('+4 → +5');
  await expect(mika.dialog).toContainText('1 feat');
  await mika.button('Add Evasion').click();
  await audit(mika, 'gaining a level');
  await mika.submit('Become level 2');
  await expect(mika.card('Sparrow')).toContainText('expert 2', { ignoreCase: true });

  await mika.button('Shop').click();
  await mika.dialog.getByLabel('Search the shop').fill('club');
  await audit(mika, 'buying');
  await mika.submit('Buy');
  await expect(mika.button(/^Attack with Club/)).toBeVisible();

  await mika.button('Maneuver').click();
  await auditDialog(mika, 'a maneuver');
  for (const item of ['Feint', 'Take a stance', 'Aim']) {
    await mika.menu('More actions', item);
    await auditDialog(mika, item);
  }
});
