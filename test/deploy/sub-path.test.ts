import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import * as retcon from '../../client/connection/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { TestClient, TestTable } from '../support/client.ts';
import { type ServerProcess, spawnServer } from '../support/server.ts';
import { startSubPathProxy } from './proxy.ts';

const IDLE_SECONDS = LIMITS.pingSeconds + 5;

let node: ServerProcess;
let site: Awaited<ReturnType<typeof startSubPathProxy>>;

beforeAll(async () => {
  node = await spawnServer({ rateLimits: true, flags: ['--trust-proxy', '1'] });
  site = await startSubPathProxy(node.port, IDLE_SECONDS);
});

afterAll(async () => {
  await node.stop();
  await site.stop();
});

test('under a sub-path, a table is made, joined by its link, played, exported and imported', async () => {
  const base = site.url;
  const { tableId, tokens } = await retcon.createTable(base, { name: 'Ninja Island', demo: true });
  const { token } = await retcon.takeSeat({ base, tableId, token: tokens.invite }, 'Mika');
  const player = retcon.connect(retcon.makeLink({ base, tableId, token }), { WebSocket });
  onTestFinished(player.close);
  expect(await player.send({ type: 'Say', text: 'Ahoy.' })).toMatchObject({ type: 'ack' });

  const file = await (await retcon.exportTable({ base, tableId, token: tokens.gm })).text();
  const copy = await retcon.importTable(base, file);
  const { entries } = await retcon.getLog({ base, tableId: copy.tableId, token: copy.tokens.gm });
  expect(entries.filter(({ text }) => text.includes('Ahoy.'))).toHaveLength(1);
});

test('a socket that says nothing outlives the idle time-out, and then casts', async () => {
  const gm = await (await TestTable.create(site)).gm();

  // The clock is a socket opened later behind the same settings, to a server that never pings.
  const silent = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(silent, 'listening');
  const control = await startSubPathProxy((silent.address() as AddressInfo).port, IDLE_SECONDS + 1);
  onTestFinished(() => control.stop().then(() => silent.close()));
  const unpinged = await TestClient.open(control);
  expect(unpinged.closed).toBeUndefined();
  await unpinged.ended();

  expect(gm.closed).toBeUndefined();
  const seq = await gm.do({ type: 'CastPower', characterId: gm.idOf('Kana'), power: 'combat-sense' });
  expect(gm.entries.get(seq)).toMatchObject({ type: 'CastPower' });
});

const TYPES = {
  js: 'javascript',
  css: 'text/css',
  svg: 'image/svg+xml',
  woff2: 'font/woff2',
  woff: 'font/woff',
};

const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found = '']) => found);

test.for(['', '/', '/t/abc', '/t/abc/', '/t/abc/overlay'])(
  'the page at /games/table%s finds its script, styles and fonts',
  async (path) => {
    const response = await fetch(site.url + path);
    const page = await response.text();
    const base = new URL(String(captures(page, /<base href="(.*?)"/g)[0]), response.url);
    expect(base.href).toBe(`${site.url}/`);

    const kinds = new Set<string>();
    const assets = captures(page, /<(?:script|link)[^>]* (?:src|href)="(.*?)"/g).map(
      (to) => new URL(to, base),
    );
    for (const url of assets) {
      const kind = url.pathname.split('.').at(-1) as keyof typeof TYPES;
      const asset = await fetch(url);
      expect([url.href, asset.status]).toEqual([expect.stringContaining(base.href), 200]);
      expect(asset.headers.get('content-type')).toContain(TYPES[kind]);
      const body = await asset.text();
      // A style sheet's URLs start from its own.
      if (kind === 'css')
        assets.push(...captures(body, /url\((?!["']?data:)["']?(.*?)["']?\)/g).map((to) => new URL(to, url)));
      kinds.add(kind);
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['js', 'css', 'svg', 'woff2']));
  },
);
