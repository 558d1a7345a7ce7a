import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from '@playwright/test';
import { makeLink } from '../../../client/connection/links.ts';
import type { NewSeat, NewTable } from '../../../shared/engine/protocol/http.ts';
import type { StateAt } from '../../../shared/game/protocol.ts';
import { request } from '../drivers/driver.ts';
import { hello, sendAll } from '../drivers/retcon-gm.ts';
import { KB } from '../rig/figures.ts';
import { onPhone } from './builds.ts';
import { Phone } from './phone.ts';
import { PlayedTable } from './played-table.ts';

const CONDITIONS = { slowdown: 4, line: { bitsPerSecond: 1_600_000, roundTripMs: 150 } };

const CARD = '.own-pane .card button:enabled';
const TOKEN = '.token';
const IDLE_MS = 1000;
const PONGS_KB = 0.1;

declare global {
  interface Window {
    pressableAt: Promise<number>;
  }
}

/** A proxy that counts all that the server sends: headers, bodies as they are compressed, and the socket's frames. */
async function startMeter(target: string) {
  const fromServer: Socket[] = [];
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: Number(new URL(target).port), noDelay: true });
    fromServer.push(far);
    near.on('error', () => far.destroy());
    far.on('error', () => near.destroy());
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    kilobytes: () => fromServer.reduce((sum, { bytesRead }) => sum + bytesRead, 0) / KB,
    stop: () => proxy.close(),
  };
}

/** Seats a player at the demo with Kana, and gives their link under a base. */
async function demo(url: string, hasMap: boolean) {
  const body = { name: 'Ninja Island', demo: true };
  const { tableId, tokens } = await request<NewTable>(`${url}/api/tables`, { body });
  const api = `${url}/api/tables/${tableId}`;
  const seat = await request<NewSeat>(`${api}/seats`, { token: tokens.invite, body: { name: 'Mika' } });
  const { state } = await request<StateAt>(`${api}/state`, { token: tokens.gm });
  const characterId = Object.values(state.characters).find(({ name }) => name === 'Kana')?.id ?? '';
  const { socket } = await hello(url, tableId, tokens.gm);
  await sendAll(socket, [{ type: 'AssignCharacter', characterId, seatId: seat.seatId }]);
  // A phone opens on the map where there is one, and on the card where there is none.
  if (state.map && !hasMap) await sendAll(socket, [{ type: 'RemoveMap' }]);
  socket.close();
  return (base: string) => makeLink({ base, tableId, token: seat.token });
}

async function open(browser: Browser, url: string, linkUnder: (base: string) => string, control: string) {
  const meter = await startMeter(url);
  const { page } = await Phone.open(browser, CONDITIONS);
  // It waits a moment, since Playwright does not say in which order it runs such scripts.
  await page.addInitScript((selector) => {
    window.pressableAt = new Promise((resolve) =>
      setTimeout(() =>
        resolve(window.paintedWhen(() => document.querySelector(selector)?.checkVisibility())),
      ),
    );
  }, control);
  await page.goto(linkUnder(meter.url), { waitUntil: 'commit' });
  const ms = await page.evaluate(() => window.pressableAt);
  await page.evaluate(async () => void (await document.fonts.ready));
  const kilobytes = meter.kilobytes();
  let inAll = 0;
  while (inAll < meter.kilobytes() - PONGS_KB) {
    inAll = meter.kilobytes();
    await sleep(IDLE_MS);
  }
  await page.close();
  meter.stop();
  return { ms, kilobytes, inAll };
}

export const opening = onPhone({
  title: 'From a link to a card that can be pressed, 4x slower, on 1.6 Mbit/s and 150 ms',
  targets: {
    'ms, the demo': { times: 0.6 },
    'KB with fonts and the welcome, the demo': { atMost: 200 },
    'ms, a table in play': { times: 0.6 },
    'KB with fonts and the welcome, a table in play': { atMost: 200 },
  },
  async trial({ url, browser, isOwnBuild }) {
    const figures: Record<string, number> = {};
    async function measure(name: string, linkUnder: (base: string) => string, control = CARD) {
      const { ms, kilobytes, inAll } = await open(browser, url, linkUnder, control);
      figures[`ms, ${name}`] = ms;
      figures[`KB with fonts and the welcome, ${name}`] = kilobytes;
      figures[`KB until the line is idle, ${name}`] = inAll;
    }
    const table = await PlayedTable.open(url);
    await measure('the demo', await demo(url, false));
    await measure('a table in play', (base) => table.link('player', base));
    if (isOwnBuild) await measure('the demo to a token on its map', await demo(url, true), TOKEN);
    return figures;
  },
});
