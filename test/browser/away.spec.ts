import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { PHONE } from './support/devices.ts';
import { demoWithoutMap, linkTo, seatWith, test } from './support/fixtures.ts';
import { button } from './support/screen.ts';

test('a command that waits for the server is in sight, and is not queued twice unasked', async ({
  visit,
  ownServer,
}) => {
  const server = await ownServer();
  const table = await demoWithoutMap(server);
  const gm = await visit(linkTo(table, table.tokens.gm));
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')), PHONE);
  await expect(gm.button('Start fight')).toBeVisible();
  await expect(mika.card('Kana')).toBeVisible();
  await server.kill();
  await expect(mika.reconnecting).toBeVisible();

  await mika.beginCast('Combat Sense');
  await mika.button('Cast').click();
  await expect(mika.dialog).toContainText('Kana: Cast Combat Sense is waiting for the server');
  await mika.choice('Goran').click({ force: true });
  await expect(mika.choice('Goran')).not.toBeChecked();
  await audit(mika, 'a waiting form');
  await mika.close();
  await mika.beginCast('Combat Sense');
  await mika.button('Cast').click();
  await expect(mika.heading('Do it twice?')).toBeVisible();
  await audit(mika, 'asking about a second cast');
  await mika.submit('Just the first');
  await mika.close();

  await mika.button('Save or check').click();
  await button(mika.dialog, 'Roll').click();
  await mika.close();
  await expect(mika.unfinished).toContainText(['Kana: Cast Combat Sense', 'Kana: Roll Fortitude']);
  await audit(mika, 'waiting commands');
  await mika.button('Cancel Kana: Roll Fortitude').click();
  // The answer to the first form must not close this one.
  await mika.button('Spend Conviction').click();

  for (const answer of [undefined, 'Just the first']) {
    await gm.menu('Add', 'NPCs from the shelf');
    await gm.choice('Ape').check();
    await gm.button('Add the NPC').click();
    if (answer) await gm.submit(answer);
    await gm.close();
  }

  await server.restart();
  for (const screen of [mika, gm]) await expect(screen.unfinished).toHaveCount(0);
  await expect(mika.choice('What for?')).toBeVisible();
  await expect(gm.entries('casts Combat Sense')).toHaveCount(1);
  await expect(gm.entries(/Ape.* enters/)).toHaveCount(1);
  await expect(gm.entries('Fortitude')).toHaveCount(0);
});

test('parts that are first opened while the server is away come by themselves', async ({
  visit,
  ownServer,
}) => {
  const server = await ownServer();
  const table = await demoWithoutMap(server);
  const gm = await visit(linkTo(table, table.tokens.gm));
  const mika = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')));
  const undo = button(gm.entries('Goran enters'), /^Undo/);
  await expect(undo).toBeVisible();
  await expect(mika.card('Kana')).toBeVisible();
  await server.kill();

  // These two need nothing fetched in order to open.
  await mika.menu('Table menu', 'Your own link');
  await expect(mika.dialog.getByRole('textbox', { name: 'Your link' })).toHaveValue(/#./);
  await mika.close();
  await gm.button('Invite').click();
  await expect(gm.dialog).toContainText('cannot be reached');
  await gm.close();

  await mika.say('Anyone there?');
  await mika.say('Hello?');
  await mika.menu('Table menu', 'Download the full log');
  await expect(mika.page.getByText('cannot be reached')).toBeVisible();
  await mika.button('Timeline').click();
  await mika.button('Edit sheet').click();
  await undo.click();
  await expect(gm.dialog).toContainText('cannot be reached');

  await server.restart();
  await expect(mika.choice('Name')).toHaveValue('Kana');
  await expect(mika.field('Point in the session')).toBeAttached();
  await expect(gm.dialog.getByRole('list', { name: 'Consequences' })).toContainText('Goran');
  await expect(gm.entries('Mika:')).toContainText(['Anyone there?', 'Hello?']);
  for (const { page, loads } of [gm, mika]) {
    await expect(page.getByText('cannot be reached')).toBeHidden();
    expect(loads).toBe(1);
  }
});

test('after an upgrade has replaced its files, a page reloads itself and keeps the line being typed', async ({
  player: mika,
}) => {
  await mika.page.route(/Timeline-.*\.js/, (route) =>
    mika.loads > 1 ? route.continue() : route.fulfill({ status: 404 }),
  );
  await mika.field('Message').fill('Half a thou');
  await mika.button('Timeline').click();
  await expect.poll(() => mika.loads).toBe(2);
  await expect(mika.field('Message')).toHaveValue('Half a thou');
  await mika.button('Timeline').click();
  await expect(mika.field('Point in the session')).toBeVisible();
});

test('an overlay whose code fails to load stays clear, and recovers', async ({ visit, table }) => {
  const overlay = await visit(table.server.url, { colorScheme: 'dark' });
  let server: 'up' | 'down' | 'back' = 'up';
  await overlay.page.route(/healthz/, (route) => (server === 'down' ? route.abort() : route.continue()));
  await overlay.page.route(/Overlay-.*\.js/, (route) => {
    if (server === 'back') return route.continue();
    server = 'down';
    return route.abort();
  });
  const askedAgain = overlay.page.waitForEvent('requestfailed', (request) =>
    request.url().endsWith('healthz'),
  );
  await overlay.page.goto(linkTo(table, table.tokens.spectator, undefined, 'overlay'));
  await askedAgain;
  await expect(overlay.page.locator('#root')).toBeEmpty();
  await expect(overlay.page.locator('html')).toHaveCSS('color-scheme', 'light');
  await expect(overlay.page.locator('body')).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  server = 'back';
  await expect(overlay.heading('Kana')).toBeVisible();
});

test('a reconnect keeps the older entries that someone is reading, and brings them up to date', async ({
  visit,
  ownServer,
}) => {
  const server = await ownServer({ flags: ['--rate-limits', 'off'] });
  const table = await demoWithoutMap(server);
  const gm = await table.gm();
  const secret = await gm.say('An old secret.');
  await Promise.all(Array.from({ length: 90 }, (_, line) => gm.say(`Line ${line}.`)));
  const reader = await visit(linkTo(table, table.tokens.spectator));
  await reader.button('Earlier entries').click();
  const old = reader.entries('Line 2.');
  await old.scrollIntoViewIfNeeded();

  let dials = 0;
  reader.page.on('websocket', () => dials++);
  await server.kill();
  // Firefox would make each failed socket wait longer than the last.
  for (let asks = 0; asks < 2; asks++) await reader.page.waitForRequest(/healthz/);
  expect(dials).toBe(0);
  await server.restart();
  const gmAgain = await table.gm();
  await gmAgain.do({ type: 'Undo', seq: secret });
  await expect(reader.entries(/words are withdrawn/)).toBeAttached();
  await expect(reader.reconnecting).toBeHidden();
  await expect(old).toBeInViewport();
});
