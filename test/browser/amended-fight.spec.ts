import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a whole fight is played, amended and replayed', async ({ visit, table, backstage, player: mika }) => {
  const [kana, goran] = [backstage.idOf('Kana'), backstage.idOf('Goran')];
  const sheet = {
    name: 'Gaurd',
    kind: 'npc',
    minion: true,
    levels: { warrior: 1 },
    saves: { toughness: -30 },
  } as const;
  const made = await backstage.do({ type: 'CreateCharacter', sheet, count: 5 });
  const guard = backstage.idOf('Gaurd 4');
  await backstage.do({ type: 'RevealCharacter', characterId: guard });
  const rex = backstage.idOf('T-Rex');
  const order = { [`initiative:${kana}`]: 20, [`initiative:${rex}`]: 12, [`initiative:${guard}`]: 2 };
  const start = await backstage.do(
    { type: 'StartCombat', characterIds: [kana, rex, guard] },
    { dice: order },
  );
  await backstage.do({ type: 'Say', characterId: guard, text: 'Halt!' });
  await backstage.do({ type: 'AdjustCharacter', characterId: goran, damage: { dying: 1 } });
  const [gm, spectator] = await Promise.all([
    visit(linkTo(table, table.tokens.gm)),
    visit(linkTo(table, table.tokens.spectator), PHONE),
  ]);
  await spectator.pane('Story').click();
  await expect(spectator.entries('Gaurd appears.')).toBeVisible();

  // Round 1: Kana strikes at the T-Rex, and Goran dies as the guard's turn ends.
  await button(mika.card('Kana'), 'Attack').click();
  await mika.choice('T-Rex').check();
  await mika.throwDice({ Attack: 17 });
  await mika.submit('Attack');
  await expect(spectator.entries('attack on T-Rex')).toBeVisible();
  const blow = Math.max(...(await spectator.entryNumbers()));
  await mika.button('End turn').click();
  await expect(gm.entries("It is T-Rex's turn")).toBeAttached();
  await gm.button('End turn').click();
  await expect.poll(() => backstage.state.combat?.current).toBe(guard);
  await backstage.do({ type: 'EndTurn', characterId: guard }, { dice: { [`check:${goran}`]: 1 } });
  await expect(spectator.entries('Goran dies.')).toBeVisible();
  await expect(mika.region('Turn')).toContainText('Round 2');

  // She had meant the guard, who was last to act. The round stands, and so does Goran's die.
  await gm.button(`Amend #${blow}`).click();
  await gm.choice('Gaurd').check();
  await gm.button('Review the change').click();
  const summary = gm.dialog.getByRole('list', { name: 'What it comes to' });
  await expect(summary).toHaveText(/^Gaurd will be (unconscious|dying|dead), not standing\.$/);
  await audit(gm, 'a preview that leads with who falls');
  await gm.submit('Amend');
  await expect(spectator.entries('attack on Gaurd').first()).toBeVisible();
  await expect(spectator.entries('Goran dies.')).toContainText('Round 2.');
  await expect(mika.region('Turn')).toContainText('Round 2');
  await expect(mika.region('Turn')).toContainText('Your turn');

  // A new order of initiative changes nothing that has been played.
  await mika.menu('More actions', 'Total defense');
  await expect(spectator.entries(/total defense/i)).toBeVisible();
  await gm.page.setViewportSize(PHONE.viewport);
  await gm.pane('Story').click();
  await gm.button(`Amend #${start}`).click();
  await gm.fill({ 'Kana’s initiative die': 1 });
  await gm.button('Review the change').click();
  await expect(gm.dialog).toContainText('No later entry will change.');
  await gm.submit('Amend');
  await expect(mika.card('Kana').getByRole('list', { name: 'Conditions' })).toContainText('Total defense');

  // The name was a slip too.
  await gm.button(`Amend #${made}`).click();
  await gm.fill({ Name: 'Guard' });
  await gm.button('Review the change').click();
  await expect(summary).toHaveText('Gaurd will read Guard throughout the story.');
  await audit(gm, 'a preview of a mended name, phone');
  await gm.submit('Amend');
  await expect(spectator.entries('Halt!')).toContainText('Guard');
  await backstage.do({ type: 'EndCombat' });
  await expect(spectator.entries('The fight is over')).toBeVisible();
  for (const screen of [gm, mika, spectator]) await expect(screen.feed).not.toContainText('Gaurd');
  await audit(spectator, 'an amended fight, phone');
  await audit(mika, 'an amended fight');

  // The replay shows the blow as it was first played, under the mended name.
  await mika.button('Timeline').click();
  for (let steps = 0; steps < 5; steps++) await mika.button('Step back').click();
  await expect(mika.entries('attack on T-Rex')).toBeVisible();
  await expect(mika.entries('Guard ends the turn')).toBeVisible();
  await expect(mika.tile('Guard')).toBeVisible();
  await expect(mika.feed).not.toContainText('Gaurd');
  await audit(mika, 'an amended fight, replayed');
});
