import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';

test('on a new device Robin asks for her seat back, and the GM grants it in one press', async ({
  visit,
  table,
}) => {
  await seatWith(table, 'Robin', 'Kana');
  const invite = linkTo(table, table.tokens.invite);
  const robin = await visit(invite, PHONE);
  await robin.join('robin');
  await expect(robin.page.getByRole('alert')).toContainText('Robin has a seat here already');
  await audit(robin, 'a name that is taken');
  await robin.button('Ask for my seat back').click();
  const code = await robin.page.getByText(/^\d{4}$/).textContent();
  await robin.button('Go back').click();
  await robin.page.getByText('Played here before?').click();
  await robin.button('I am Robin').click();
  await expect(robin.page.getByText(code ?? '')).toBeVisible();
  await robin.page.reload();
  await expect(robin.page.getByText('Waiting for the GM')).toBeVisible();
  await audit(robin, 'waiting for a seat');

  const gm = await visit(linkTo(table, table.tokens.gm), PHONE);
  await expect(gm.region('Notices')).toContainText(`Their screen shows ${code ?? ''}.`);
  await audit(gm, 'a request for a seat');
  await gm.button('Give Robin the seat').click();
  await expect(robin.button('Cast Dominate')).toBeVisible();
  await expect(gm.page.getByRole('list', { name: 'At the table' }).first().getByText(/robin/i)).toHaveCount(
    1,
  );

  await test.step('a second person in that browser gets a seat of their own, and hers stays', async () => {
    await robin.page.goto(invite);
    await expect(robin.button('Carry on as Robin')).toBeVisible();
    await audit(robin, 'welcome back');
    await robin.button('Not you?').click();
    await robin.join('Sam');
    await expect(robin.heading('Choose your hero')).toBeVisible();
    await robin.page.goto(invite);
    await robin.button('Carry on as Robin').click();
    await expect(robin.button('Cast Dominate')).toBeVisible();
  });
});

test('a fork can be told from its original, in the list and before deleting', async ({
  visit,
  ownServer,
}) => {
  const server = await ownServer({ flags: ['--host-key', 'open sesame'] });
  const gm = await visit(server.url);
  await gm.field('Host’s key').fill('open sesame');
  await gm.button('Open the demo').click();
  await gm.button('Timeline').click();
  await gm.button('Fork from here').click();
  await gm.fill({ 'Host’s key': 'open sesame' });
  await audit(gm, 'a fork that needs the key');
  await gm.button('Make the fork').click();
  await gm.dialog.getByRole('link', { name: 'Open the fork' }).click();
  await expect(gm.entries('forked here')).toBeVisible();
  await gm.settings('Records');
  await gm.button('Delete the table').click();
  await expect(gm.dialog).toContainText('Forked at #12');

  await gm.page.goto(server.url);
  await expect(gm.region('Your tables').getByRole('listitem')).toContainText([
    /Forked at #12/,
    /^(?!.*Forked)/,
  ]);
  await audit(gm, 'a fork among the tables');
});
