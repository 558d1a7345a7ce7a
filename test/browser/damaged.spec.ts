import { expect } from '@playwright/test';
import Database from 'better-sqlite3';
import { join } from 'node:path';
import { TestTable } from '../support/client.ts';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { linkTo, test } from './support/fixtures.ts';

test('a damaged table says so, and its GM can export it and play on in a fork', async ({
  visit,
  ownServer,
}) => {
  const server = await ownServer();
  const table = await TestTable.create(server, { name: 'Ninja Island', demo: true });
  const seq = await (await table.gm()).say('The last words.');
  const spectator = await visit(linkTo(table, table.tokens.spectator), PHONE);
  // The map's code must have come before the server goes.
  await expect(spectator.region('Map').getByRole('button', { name: /^Kana/ })).toBeAttached();

  await server.kill();
  const database = new Database(join(server.data, 'retcon.db'));
  database.prepare('UPDATE entries SET json = substr(json, 1, 20) WHERE seq = ?').run(seq);
  database.close();
  await server.restart();

  await expect(spectator.page.getByText(`Entry ${seq} of this table cannot be read`)).toBeVisible();
  await audit(spectator, 'a damaged table, phone');
  const gm = await visit(linkTo(table, table.tokens.gm));
  const { buffer } = await gm.download(gm.button('Export'));
  expect(buffer.toString().trim().split('\n')).toHaveLength(seq);
  await audit(gm, 'a damaged table');
  await gm.button(`Play on from #${seq - 1} in a fork`).click();
  await gm.button('Make the fork').click();
  await gm.page.getByRole('link', { name: 'Open the fork' }).click();
  await expect(gm.button('Timeline')).toBeVisible();
});
