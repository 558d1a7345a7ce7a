import { expect } from '@playwright/test';
import { test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a whole evening, played through the screens', async ({ visit, ownServer }) => {
  const server = await ownServer();
  const gm = await visit(server.url);
  await gm.page.getByText('House rules').click();
  await gm.field('Players may throw physical dice').check();
  await gm.button('Open the demo').click();
  await gm.button('Invite').click();
  const invite = await gm.copy('Invite link');
  await gm.close();

  const [mika, oldPhone] = await Promise.all([visit(invite), visit(invite)]);
  await mika.join('Mika');
  await mika.claim('Kana');
  await oldPhone.join('Ravi');
  await oldPhone.claim('Magistrate Lo');

  const ravi = await test.step('a lost link is replaced, and the seat kept', async () => {
    await gm.settings('Seats');
    await gm.button('Show link for Ravi').click();
    const lost = await gm.copy('Ravi’s link');
    await gm.button('Reset Ravi’s link').click();
    await gm.submit('Reset the link');
    await expect(oldPhone.heading('You have left the table')).toBeVisible();
    await expect(gm.field('Ravi’s link')).not.toHaveValue(lost);
    const screen = await visit(await gm.copy('Ravi’s link'));
    await gm.close();
    await expect(screen.button('Cast Scrying')).toBeVisible();
    return screen;
  });

  await test.step('a hidden caster strikes, and is not named', async () => {
    await gm.button('Act for The Pale Admiral').click();
    await gm.beginCast('Psychic Blast', 'Kana');
    await gm.throwDice({ Resilience: 20, 'Kana’s Will save': 8 });
    await gm.submit('Cast');
    await expect(mika.track('Kana', 'Damage: bruised')).toBeVisible();
    await expect(gm.entries('Psychic Blast')).toContainText('The Pale Admiral');
    await expect(mika.page.locator('body')).not.toContainText('Admiral');
  });

  await test.step('a storm breaks a ritual', async () => {
    await ravi.beginCast('Scrying');
    await ravi.unfold('more options');
    await ravi.choice('Casting time').selectOption('hour');
    await ravi.submit('Begin casting');
    await mika.showCard('Magistrate Lo');
    const ritual = mika.card('Magistrate Lo').getByRole('list', { name: 'Casting' });
    await expect(ritual).toContainText('Scrying');

    await gm.field('Select Magistrate Lo').check();
    await gm.menu('More for the selected', 'Distract');
    await gm.choice('Violent motion').check();
    await gm.throwDice({ 'Magistrate Lo’s concentration': 1 });
    await gm.submit('Distract');
    await expect(ritual).toBeHidden();
    await expect(ravi.entries('13 vs 15 failed')).toContainText('Scrying');
  });

  await test.step('six minions arrive, and share one turn', async () => {
    await gm.menu('Add', 'NPCs from the shelf');
    await gm.choice('Ape').check();
    await gm.fill({ Copies: 6 });
    await gm.choice('Minions').check();
    await gm.submit('Add 6 NPCs');
    await gm.button('Reveal').click();
    await expect(mika.tile('Ape 1 to 6')).toContainText('6 up');

    await gm.button('Start fight').click();
    for (const name of [
      'Sister Tide',
      'Goran',
      'T-Rex',
      'The Pale Admiral (hidden)',
      'Red Marlin',
      'Whisper',
    ])
      await gm.choice(name).uncheck();
    await gm.throwDice({
      'Kana’s initiative': 20,
      'Magistrate Lo’s initiative': 10,
      'Ape 1’s initiative': 1,
    });
    await gm.submit('Start the fight');
    await expect(mika.region('Turn').getByRole('alert')).toHaveText('Your turn, Kana');
    await expect(gm.region('Desk').getByRole('listitem', { name: 'Ape 1 to 6' })).toContainText(
      'initiative 3',
    );
  });

  await test.step('the GM hurts the wrong hero, and three rounds pass', async () => {
    await gm.menu('GM tools for Magistrate Lo', 'Deal damage');
    await gm.throwDice({ 'Magistrate Lo’s toughness': 12 });
    await gm.submit('Deal damage');
    await expect(ravi.track('Magistrate Lo', 'Damage: hurt')).toBeVisible();

    for (const next of [2, 3, 4]) {
      await mika.button('End turn').click();
      await ravi.button('End turn').click();
      await expect(mika.region('Turn')).toContainText('Ape 1 and 5 more to act');
      await expect(gm.region('Turn').locator('[aria-current]')).toContainText('Ape 1 to 6, 6 up');
      await gm.button('End turn').click();
      await expect(mika.region('Turn')).toContainText(`Round ${next}`);
    }
  });

  const noor = await test.step('a late joiner reads what she missed, and joins the fight', async () => {
    const screen = await visit(invite);
    await screen.join('Noor');
    await screen.claim('Goran');
    await expect(screen.entries('Scrying')).toHaveCount(2);
    await screen.field('Initiative die, if thrown').fill('5');
    await screen.button('Join the fight').click();
    await expect(mika.page.getByRole('list', { name: 'Turn order' })).toContainText('Goran');
    return screen;
  });
  const players = [mika, ravi, noor];

  await test.step('the mistake is amended, and the rounds since then stand', async () => {
    await button(gm.entries('14 vs 20'), /^Amend/).click();
    await gm.choice('Magistrate Lo').uncheck();
    await gm.choice('Kana').check();
    await gm.fill({ 'Kana’s toughness die': 12 });
    await gm.button('Review the change').click();
    await expect(gm.dialog.getByRole('list', { name: 'Consequences' })).toContainText('Kana');
    await gm.submit('Amend');
    for (const screen of players) {
      await expect(screen.tile('Magistrate Lo')).not.toContainText(/hurt/i);
      await expect(screen.tile('Kana')).toContainText('Hurt, bruised');
      await expect(screen.entries(/Amended/)).toContainText('Kana');
      await expect(screen.region('Turn')).toContainText('Round 4');
    }
  });

  await test.step('a minion falls to one blow, and the fight ends', async () => {
    await gm.button('Show each of Ape 1 to 6').click();
    await gm.menu('GM tools for Ape 3', 'Deal damage');
    await gm.throwDice({ 'Ape 3’s toughness': 16 });
    await gm.submit('Deal damage');
    await noor.tile('Ape 1 to 6').getByText('5 up').click();
    await button(noor.panel, 'Ape 3 (down)').click();
    await expect(noor.panel).toContainText('Dying');
    await gm.button('End fight').click();
    await gm.submit('End the fight');
    await expect(mika.region('Turn')).toBeHidden();
  });

  await test.step('Kana gains a level', async () => {
    await mika.button('Edit sheet').click();
    await mika.button('Increase Adept').click();
    await expect(mika.dialog).toContainText('2 unused Ki tries will not carry over to level 11');
    await mika.submit('Save sheet');
    await expect(mika.card('Kana').getByRole('group', { name: 'Powers' })).toContainText('14 ranks');
  });

  await test.step('next week, everyone comes back from the first page', async () => {
    await expect(noor.entries('from adept 10 to adept 11')).toBeVisible();
    const story = await noor.feed.textContent();
    await server.kill();
    await server.restart();
    for (const screen of [gm, ...players]) {
      await screen.page.goto(server.url);
      await screen.region('Your tables').getByRole('link').click();
    }
    await expect(noor.feed).toHaveText(story ?? '');
    await expect(mika.card('Kana').getByRole('group', { name: 'Powers' })).toContainText('14 ranks');
    await ravi.say('Where were we?');
    await expect(gm.entries('Ravi: Where were we?')).toBeVisible();
  });
});
