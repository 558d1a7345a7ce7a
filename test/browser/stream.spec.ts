import { expect } from '@playwright/test';
import { TestTable } from '../support/client.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, test } from './support/fixtures.ts';

test('the set-up page previews each source, and its delayed link stays behind', async ({ visit, server }) => {
  const table = await TestTable.create(server, { name: 'Ninja Island', demo: true });
  const gm = await table.gm();
  await gm.do({ type: 'StartCombat' });
  await gm.say('brb, pizza is here');
  const setup = await visit(linkTo(table, table.tokens.spectator, undefined, 'stream'), PHONE);
  const { page } = setup;
  const preview = page.frameLocator('iframe');
  const choose = (name: string) => page.getByRole('tab', { name }).click();

  await expect(preview.getByRole('heading', { name: 'Kana' })).toBeVisible();
  await choose('Turn order');
  await expect(preview.getByRole('region', { name: 'Turn order' })).toContainText('T-Rex');
  await expect(preview.locator('body')).not.toContainText('Admiral');
  await choose('Map');
  await expect(preview.locator('.token[aria-label="Kana"]')).toBeVisible();
  await expect(preview.locator('.board-zoom')).toBeHidden();
  await choose('Latest roll');
  await expect(preview.getByRole('log')).not.toBeEmpty();
  await expect(preview.getByRole('log')).not.toContainText('pizza');
  await page.getByLabel('Show table talk').check();
  await expect(preview.getByRole('log')).toContainText('pizza');
  await page.getByRole('spinbutton', { name: 'Viewers’ delay' }).fill('300');
  await audit(setup, 'setting up a stream');

  const link = await setup.copy('Spectator link');
  await page.clock.install();
  let received = '';
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (received += String(payload))),
  );
  await page.goto(link);
  await expect(setup.heading('Waiting for the video')).toBeVisible();
  await page.clock.fastForward(200_000);
  await gm.say('Too soon');
  await expect.poll(() => received).toContain('Too soon');
  await page.clock.fastForward(100_000);
  await expect(page.getByText('Delayed by 300 s')).toBeVisible();
  await page.getByRole('navigation').getByRole('button', { name: 'Story' }).click();
  await expect(setup.entries('pizza')).toBeVisible();
  await expect(setup.entries('Too soon')).toBeHidden();
  await page.clock.fastForward(200_000);
  await expect(setup.entries('Too soon')).toBeVisible();
  expect(page.url()).toBe(link);
  gm.socket.close();
});
