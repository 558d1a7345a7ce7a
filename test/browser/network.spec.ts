import { expect } from '@playwright/test';
import { startProxy } from '../connection/proxy.ts';
import { startSubPathProxy } from '../deploy/proxy.ts';
import { audit } from './support/audit.ts';
import { LAN_HOST } from './support/devices.ts';
import { demoWithoutMap, linkTo, seatWith, test as base } from './support/fixtures.ts';
import { Screen } from './support/screen.ts';

const test = base.extend<{ cable: Awaited<ReturnType<typeof startProxy>>; mika: Screen }>({
  cable: async ({ server }, use) => {
    const cable = await startProxy(server.url);
    await use(cable);
    cable.close();
  },
  // She plays Kana through a proxy, on a clock that runs as usual until a test moves it.
  mika: async ({ visit, table, cable }, use) => {
    const mika = await visit(cable.url);
    await mika.page.clock.install();
    await mika.page.goto(linkTo(table, await seatWith(table, 'Mika', 'Kana'), cable.url));
    await expect(mika.card('Kana')).toBeVisible();
    const { loads } = mika;
    await use(mika);
    expect(mika.loads).toBe(loads);
  },
});

test('a page that silently misses 20 entries says that it is behind, and catches up', async ({
  mika,
  cable,
  backstage,
}) => {
  // The notice can come and go between two looks, so the page itself watches for it.
  const watcher = await mika.region('Notices').evaluateHandle((notices) => {
    const seen: string[] = [];
    const observer = new MutationObserver(() => seen.push(notices.textContent));
    observer.observe(notices, { childList: true, subtree: true });
    return seen;
  });
  cable.stall();
  const lines = Array.from({ length: 20 }, (_, index) => `Missed line ${index}.`);
  for (const words of lines) await backstage.say(words);
  await expect(mika.entries('Missed line')).toContainText(lines);
  await expect(mika.entries('Missed line')).toHaveCount(20);
  expect((await watcher.jsonValue()).join()).toContain('This page may be behind');
  await expect(mika.reconnecting).toBeHidden();
});

test('a cast left unsent on a sleeping laptop does not fire on waking', async ({ mika, cable }) => {
  await mika.beginCast('Combat Sense');
  cable.goOffline();
  await expect(mika.reconnecting).toBeVisible();
  await mika.button('Cast').click();
  await mika.page.clock.setSystemTime(Date.now() + 3_600_000);
  cable.goOnline();
  await expect(mika.dialog.getByRole('alert')).toContainText('It is safe to send this again.');
  await expect(mika.reconnecting).toBeHidden();
  await mika.close();
  await expect(mika.unfinished).toContainText('Kana: Cast Combat Sense');

  await mika.say('Good morning.');
  await expect(mika.entries('Good morning.')).toBeVisible();
  await expect(mika.entries('Combat Sense')).toHaveCount(0);
});

test('G2: a cast whose ack is lost happens once', async ({ mika, cable, backstage }) => {
  await mika.beginCast('Combat Sense');
  await expect(mika.dialog).toContainText('Resilience holds');
  cable.loseReplies();
  await mika.button('Cast').click();
  await backstage.until(() => [...backstage.entries.values()].some(({ type }) => type === 'CastPower'));
  cable.cut();
  await expect(mika.dialog).toBeHidden();

  await mika.say('Did that work?');
  await expect(mika.entries('Did that work?')).toBeVisible();
  await expect(mika.entries('casts Combat Sense')).toHaveCount(1);
});

test('a seat is online until its last tab closes', async ({ visit, table }) => {
  const spectator = await visit(linkTo(table, table.tokens.spectator));
  const first = await visit(linkTo(table, table.tokens.invite));
  await first.join('Mika');
  await first.claim('Kana');
  const second = new Screen(await first.page.context().newPage());
  await second.page.goto(linkTo(table, table.tokens.invite));
  await second.button('Carry on as Mika').click();
  await expect(second.button('Cast Dominate')).toBeVisible();

  await first.page.close();
  // Presence is sent whole, so the news of this arrival would carry that of her leaving.
  await table.gm();
  await expect(spectator.seat('The GM')).toContainText('online');
  await expect(spectator.seat('Mika')).toContainText('online');
  await second.page.close();
  await expect(spectator.seat('Mika')).toContainText('away');
});

test('under a sub-path behind nginx: pages, sockets, invites and refreshed deep links', async ({
  visit,
  server,
  afterwards,
}) => {
  const site = await startSubPathProxy(server.port);
  afterwards(() => site.stop());
  const gm = await visit(site.url);
  const failed: string[] = [];
  gm.page.on('response', (response) => response.status() >= 400 && failed.push(response.url()));
  await gm.button('Open the demo').click();
  await gm.button('Invite').click();
  const invite = await gm.copy('Invite link');
  expect(invite).toContain(`${site.url}/t/`);
  await gm.tab('Spectators');
  const overlay = await visit((await gm.copy('Overlay link')).replace('#', '?talk=1#'));

  const mika = await visit(invite);
  await mika.join('Mika');
  await mika.claim('Kana');
  await Promise.all([gm, mika, overlay].map(({ page }) => page.reload()));
  await mika.say('Ahoy.');
  await expect(gm.entries('Ahoy.')).toBeVisible();
  await mika.page.goto(
    await mika
      .entries('Ahoy.')
      .getByRole('link')
      .evaluate((link: HTMLAnchorElement) => link.href),
  );
  await expect(mika.page.locator('.entry[aria-current]')).toContainText('Ahoy.');
  await mika.button('Sessions').click();
  expect((await mika.download(mika.button('Save as a web page'))).name).toMatch(/\.html$/);
  await expect(overlay.page.getByRole('log')).toContainText('Ahoy.');
  await gm.page.getByRole('link', { name: /all your tables/ }).click();
  await expect(gm.region('Your tables')).toBeVisible();
  expect(failed).toEqual([]);
});

test('over plain HTTP on a LAN: copying an invite, joining and casting', async ({ visit, server }) => {
  const gm = await visit(`http://${LAN_HOST}:${server.port}`);
  expect(await gm.page.evaluate(() => ['clipboard' in navigator, 'randomUUID' in crypto])).toEqual([
    false,
    false,
  ]);
  await gm.button('Open the demo').click();
  await gm.button('Invite').click();
  const invite = await gm.copy('Invite link');
  await expect(gm.dialog).not.toContainText('only on this computer');
  await gm.close();
  await gm.field('Message').press('ControlOrMeta+v');
  await expect(gm.field('Message')).toHaveValue(invite);

  const mika = await visit(invite);
  await mika.join('Mika');
  await mika.claim('Kana');
  await mika.beginCast('Combat Sense');
  await mika.submit('Cast');
  await expect(gm.entries('Kana casts Combat Sense')).toBeVisible();

  // Chrome blocks any other type of download here.
  await gm.settings('Records');
  expect((await gm.download(gm.button('Full log'))).name).toMatch(/\.md\.txt$/);
  expect((await gm.download(gm.button('Export'))).name).toMatch(/\.jsonl\.txt$/);
});

test('the overlay is transparent, and stays current through a restart with no click', async ({
  visit,
  ownServer,
}) => {
  const server = await ownServer();
  const table = await demoWithoutMap(server);
  const overlay = await visit(linkTo(table, table.tokens.spectator, server.url, 'overlay'));
  await expect(overlay.heading('Kana')).toBeVisible();
  for (const layer of ['html', 'body', 'main'])
    await expect(overlay.page.locator(layer)).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  // A source that is off the air is hidden, and draws no frames.
  await overlay.page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
    window.requestAnimationFrame = () => 0;
    document.dispatchEvent(new Event('visibilitychange'));
  });

  await server.kill();
  await expect(overlay.reconnecting).toBeVisible();
  await audit(overlay, 'the overlay, reconnecting');
  await server.restart();
  const gm = await table.gm();
  await gm.do({ type: 'AdjustCharacter', characterId: gm.idOf('Kana'), fatigue: 'winded' });
  await expect(overlay.page.getByRole('log')).toContainText('Kana to winded');
  await expect(overlay.page.getByRole('img', { name: 'Fatigue: winded' })).toBeVisible();
  await expect(overlay.reconnecting).toBeHidden();
  expect(overlay.loads).toBe(1);
});
