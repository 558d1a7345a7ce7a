import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';

test('an amendment has a field for each die that the entry rolled, and one that is emptied is rolled', async ({
  visit,
  table,
  backstage,
}) => {
  const characterId = backstage.idOf('Kana');
  await backstage.do(
    {
      type: 'CastPower',
      characterId,
      power: 'dominate',
      targets: [{ characterId: backstage.idOf('T-Rex') }],
      time: 'minute',
    },
    { force: true },
  );
  const finished = await backstage.do(
    { type: 'FinishCasting', characterId },
    { dice: { resilience: 20, check: 20 } },
  );
  const gm = await visit(linkTo(table, table.tokens.gm));

  await gm.button(`Amend #${finished}`).click();
  await expect(gm.dialog.getByLabel(/^T-Rex’s Will save.* die$/)).toHaveAttribute('placeholder', /^\d+$/);
  await gm.fill({ 'Resilience die': '' });
  await audit(gm, 'amending a finished cast');
  await gm.button('Review the change').click();
  await expect(gm.dialog.getByText(/^Now, with a new die: Kana.s Resilience/)).toBeVisible();
  await audit(gm, 'consequences with their sums');
  await gm.submit('Amend');
  await expect.poll(() => backstage.entries.get(finished)?.request?.dice).toEqual({ check: 20 });
});

test('an amendment can change who acted, and says that their die is new', async ({
  visit,
  table,
  backstage,
}) => {
  const seq = await backstage.do({ type: 'RollCheck', characterId: backstage.idOf('Kana'), check: 'will' });
  const gm = await visit(linkTo(table, table.tokens.gm), PHONE);
  await gm.pane('Story').click();
  await gm.button(`Amend #${seq}`).click();
  await gm.choice('Who acted').selectOption({ label: 'Goran' });
  await expect(gm.dialog.getByText(/any that the server rolls for Goran will be new/)).toBeVisible();
  await audit(gm, 'amending who acted, phone');
  await gm.button('Review the change').click();
  await gm.submit('Amend');
  await expect(gm.entries(new RegExp(`^#${seq}\\D`))).toContainText('Goran');
});

test('a long list of consequences can be read to its end', async ({ visit, table, backstage }) => {
  const seq = await backstage.do({
    type: 'CreateCharacter',
    sheet: { name: 'Ape', levels: { creature: 1 } },
  });
  for (let rolls = 0; rolls < 45; rolls++)
    await backstage.do({ type: 'RollCheck', characterId: `c${seq}`, check: 'will' });
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.button(`Undo #${seq}`).click();
  const lines = gm.dialog.getByRole('list', { name: 'Consequences' }).getByRole('listitem');
  await expect(lines.last()).toHaveText('6 more entries will change too.');
  await gm.button('Read on').click();
  await expect(lines).toHaveCount(46);
  await expect(gm.button('Read on')).toBeHidden();
});

test("aid shows on the ally's card until it is used", async ({ visit, table, backstage }) => {
  const player = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  await player.menu('More actions', 'Aid');
  await player.choice('Goran').check();
  await player.throwDice({ Check: 15 });
  await audit(player, 'aiding, phone');
  await player.submit('Aid');

  await player.pane('Party').click();
  await expect(player.tile('Goran')).toContainText('Aided');
  await player.showCard('Goran');
  const conditions = player.card('Goran').getByRole('list', { name: 'Conditions' });
  await expect(conditions).toHaveText('Aided +2 to Search · from Kana · until it is used');
  await conditions.scrollIntoViewIfNeeded();
  await audit(player, 'a condition, phone');
  await backstage.do({ type: 'RollCheck', characterId: backstage.idOf('Goran'), check: 'search' });
  await expect(conditions).toBeHidden();
});
