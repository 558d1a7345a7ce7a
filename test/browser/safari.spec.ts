import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { startSubPathProxy } from '../deploy/proxy.ts';
import { LAN_HOST } from './support/devices.ts';
import { linkTo, seatWith, test } from './support/fixtures.ts';
import { Screen } from './support/screen.ts';

/** Does what `action` does, and waits until the browser has a cookie with that many seats. */
async function untilKept({ page }: Screen, seats: number, action: () => Promise<unknown>) {
  const kept = page.waitForResponse((response) => {
    if (!response.url().endsWith('/api/visits/keep')) return false;
    return (response.request().postDataJSON() as { visits: unknown[] }).visits.length === seats;
  });
  await Promise.all([kept, action()]);
}

/** As Safari leaves a site after a week: no tab, no storage, and only the cookies that no script can write. */
async function weekLater({ page }: Screen, link: string): Promise<Screen> {
  expect(await page.evaluate(() => document.cookie)).toBe('');
  await page.evaluate(() => localStorage.clear());
  const next = new Screen(await page.context().newPage());
  await page.close();
  await next.page.goto(link);
  return next;
}

test('a seat outlasts cleared storage, under a sub-path too, until it is forgotten', async ({
  visit,
  server,
  table,
  afterwards,
}) => {
  const proxy = await startSubPathProxy(server.port);
  afterwards(() => proxy.stop());
  const base = proxy.url.replace('127.0.0.1', LAN_HOST);
  const invite = linkTo(table, table.tokens.invite, base);
  let mika = await visit(invite);
  await untilKept(mika, 1, () => mika.join('Mika'));
  await mika.claim('Kana');
  const bookmark = mika.page.url();
  expect(await mika.page.context().cookies()).toMatchObject([
    { path: '/games/table/api/visits', httpOnly: true, sameSite: 'Strict' },
  ]);

  mika = await weekLater(mika, bookmark);
  await expect(mika.button('Cast Beast Link')).toBeVisible();
  mika = await weekLater(mika, invite);
  await expect(mika.button('Carry on as Mika')).toBeVisible();

  await test.step('a page that could not fetch the copy does not replace it', async () => {
    const context = mika.page.context();
    await context.route('**/visits/recall', (route) => route.abort());
    mika = await weekLater(mika, `${base}/`);
    await expect(mika.heading('Start a table')).toBeVisible();
    await context.unrouteAll();
    await mika.page.reload();
    await expect(mika.region('Your tables')).toContainText('As Mika');
  });

  await mika.button('Forget Ninja Island').click();
  await untilKept(mika, 0, () => mika.button('Forget it').click());
  mika = await weekLater(mika, invite);
  await expect(mika.field('Your name')).toBeVisible();
});

test('a page on another port of the same host can neither read nor change the seats', async ({
  browser,
  server,
  table,
  afterwards,
}) => {
  const other = createServer((_, response) => response.end('Another site'));
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const context = await browser.newContext();
  afterwards(() => context.close().then(() => other.close()));
  const gm = new Screen(await context.newPage());
  // Plain HTTP on a LAN is the weakest case, since the browser does not say which site is asking.
  const base = `http://${LAN_HOST}:${server.port}/`;
  await untilKept(gm, 1, () => gm.page.goto(linkTo(table, table.tokens.gm, base)));
  await gm.page.goto(`http://${LAN_HOST}:${(other.address() as AddressInfo).port}`);
  const cookies = await context.cookies();

  const answers = await gm.page.evaluate((retcon) => {
    const ask = (route: string, body: object, mode: RequestMode) =>
      fetch(`${retcon}api/visits/${route}`, {
        method: 'POST',
        mode,
        credentials: 'include',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ base: retcon, ...body }),
      }).then(
        (response) => response.text(),
        () => '',
      );
    const modes = ['cors', 'no-cors'] as const;
    return Promise.all(modes.flatMap((mode) => [ask('recall', {}, mode), ask('keep', { visits: [] }, mode)]));
  }, base);
  expect(answers).toEqual(['', '', '', '']);
  expect(await context.cookies()).toEqual(cookies);
});

test('every chime sounds through one context, which a press has woken', async ({
  visit,
  table,
  backstage,
}) => {
  const player = await visit(linkTo(table, await seatWith(table, 'Mika', 'Kana')));
  await player.menu('Table menu', 'Turn alerts');
  await player.choice('Play a chime').check();
  await player.page.addInitScript(() => {
    const heard: string[] = [];
    // Safari's rule: a context stays silent unless it was resumed while a press was being handled.
    class Strict extends AudioContext {
      isAwake = false;
      constructor() {
        super();
        heard.push('context');
      }
      override resume() {
        // eslint-disable-next-line @typescript-eslint/no-deprecated -- nothing else tells which event is being handled
        this.isAwake ||= window.event instanceof UIEvent;
        return this.isAwake ? super.resume() : new Promise<void>(() => undefined);
      }
    }
    OscillatorNode.prototype.start = function () {
      heard.push(this.context instanceof Strict && this.context.isAwake ? 'tone' : 'silence');
    };
    OscillatorNode.prototype.stop = () => undefined;
    Object.assign(window, { heard, AudioContext: Strict });
  });
  await player.page.reload();
  await player.field('Message').click();

  const heard = () => player.page.evaluate(() => (window as unknown as { heard: string[] }).heard.join());
  for (const expected of ['context,tone,tone', 'context,tone,tone,tone,tone']) {
    await backstage.do({ type: 'StartCombat', characterIds: [backstage.idOf('Kana')] });
    await expect.poll(heard).toBe(expected);
    await backstage.do({ type: 'EndCombat' });
    await expect(player.page).toHaveTitle('Ninja Island · Retcon');
  }
});
