import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { linkTo, test } from './support/fixtures.ts';

test('the GM starts a hazard and lets time pass, and a player fights the flames', async ({
  visit,
  table,
  player,
  backstage,
}) => {
  const gm = await visit(linkTo(table, table.tokens.gm));
  await gm.menu('GM tools for Goran', 'Hazard');
  await gm.choice('Under water').check();
  await audit(gm, 'a hazard');
  await gm.submit('Start the hazard');
  await gm.button('Let time pass').click();
  await gm.choice('Rounds').check();
  await gm.submit('Let time pass');
  await expect(player.entries('1 round passes.')).toBeVisible();

  await backstage.do({ type: 'Expose', characterId: backstage.idOf('Kana'), hazard: 'burning' });
  await player.button('Put out the flames').click();
  await expect(gm.entries(/Kana (puts|fails to put) out the flames/)).toBeVisible();
});
