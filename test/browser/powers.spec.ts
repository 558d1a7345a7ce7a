import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a power explains its uses and results, and its caster acts for whom she dominates', async ({
  visit,
  table,
  backstage: gm,
}) => {
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  const [characterId, rex] = [gm.idOf('Kana'), gm.idOf('T-Rex')];

  await mika.beginCast('Combat Sense');
  await mika.choice('Defense').check();
  await expect(mika.dialog.getByRole('row', { name: /^25\+/ })).toHaveText('25++465%');
  await mika.dialog.getByRole('table').scrollIntoViewIfNeeded();
  await audit(mika, 'a power’s table');
  await mika.throwDice({ Resilience: 20, 'Power check': 8 });
  await mika.submit('Cast');
  await expect(mika.button('Defense 20')).toBeVisible();
  await mika.button('Move to Attack').click();
  await expect(mika.button('Defense 16')).toBeVisible();

  for (const power of ['beast-link', 'dominate'])
    await gm.do(
      { type: 'CastPower', characterId, power, targets: [{ characterId: rex }] },
      { dice: { resilience: 20, [`save:${rex}`]: 1 } },
    );
  await gm.do(
    { type: 'StartCombat', characterIds: [characterId, rex, gm.idOf('Goran')] },
    {
      dice: {
        [`initiative:${rex}`]: 20,
        [`initiative:${characterId}`]: 10,
        [`initiative:${gm.idOf('Goran')}`]: 1,
      },
    },
  );
  const orders = mika.region('Orders for T-Rex');
  await expect(orders).toBeInViewport();
  await orders.getByLabel('Goran').check();
  await audit(mika, 'orders for the dominated');
  await button(orders, 'Bite').click();
  await expect(mika.region('Latest entry')).toContainText(/T-Rex .*Goran/);
  await button(orders, 'End its turn').click();
  await expect(mika.region('Turn')).toContainText('Your turn, Kana');
  await audit(mika, 'a caster’s card, with powers up');
});
