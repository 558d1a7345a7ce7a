import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RATES } from '../../shared/limits.ts';
import { PASSING_CLOSE } from '../../shared/engine/protocol/codes.ts';
import type { NewTable } from '../../shared/engine/protocol/http.ts';
import { forThisTest, PATIENTLY } from '../server/fixtures.ts';
import { scratchFolder } from '../stores/fixtures.ts';
import { http, TestClient, TestTable } from '../support/client.ts';
import { retcon, serveHere, spawnServer } from '../support/server.ts';
import { askThrough, startTlsProxy, type Edge } from '../support/tls-proxy.ts';
import { installStandIns, printed, publicUrlOf, type Moods } from './stand-ins.ts';

const NEW_TABLE = { name: 'Mine' };

async function share(moods: Moods, flags = ['--share'], data?: string) {
  const edge = await installStandIns(scratchFolder(), moods);
  const server = await forThisTest(spawnServer({ env: edge.env, flags, data, rateLimits: true }));
  return { edge, server };
}

const untilClosed = (edge: Edge) =>
  expect
    .poll(() => askThrough(edge, 'https://any.example').catch(String), PATIENTLY)
    .toContain('ECONNREFUSED');

/** A socket that comes in by the edge. */
function socketThrough({ port }: Edge, url: string, table: TestTable, token: string, from?: string) {
  const options = { headers: { host: new URL(url).host }, rejectUnauthorized: false, localAddress: from };
  return TestClient.connect({ url: `https://127.0.0.1:${port}` }, table.id, token, options);
}

/** One stranger guesses, each time as someone else, until stopped. Another client still gets its answer. */
async function expectLimitsByClient(edge: Edge, url: string, table: TestTable) {
  const guess = async (from: string, claimed: number) => {
    const headers = { 'x-forwarded-for': `203.0.113.${claimed}` };
    return (await askThrough(edge, `${url}/api/tables/nosuchtable`, { from, headers })).status;
  };
  let guesses = 0;
  while ((await guess('127.0.0.2', guesses)) === 401) expect(++guesses).toBeLessThan(250);
  expect(guesses).toBeGreaterThanOrEqual(RATES.badTokens.burst);
  expect(await guess('127.0.0.3', 0)).toBe(401);

  const knock = async (from: string) => (await socketThrough(edge, url, table, 'guess', from)).ended();
  await expect.poll(() => knock('127.0.0.2'), PATIENTLY).toBe(PASSING_CLOSE.overLimit);
  expect(await knock('127.0.0.3')).not.toBe(PASSING_CLOSE.overLimit);
}

test.each([
  ['Tailscale first', ['--share'], /^https:\/\/den\.tail1234\.ts\.net$/, true],
  ['Cloudflare by name', ['--share', 'cloudflare'], /^https:\/\/some-[\w-]+\.trycloudflare\.com$/, false],
])(
  '%s: friends play, strangers make nothing, and the tunnel ends with the server',
  async (_, flags, address, lasts) => {
    const { edge, server } = await share({ tailscale: 'works', cloudflared: 'works' }, flags);
    const url = await publicUrlOf(server);
    expect(url).toMatch(address);
    expect(server.output.stdout).not.toMatch(/^(tailscale|cloudflared):/m);

    const table = await TestTable.create(server);
    await table.fork(1);
    expect((await table.get('/address')).json).toEqual({ status: 'open', url, lasts, hasChanged: false });
    const ana = await socketThrough(edge, url, table, (await table.seat('Ana')).token);
    await ana.say('Hello from afar');

    const headers = { authorization: `Bearer ${table.tokens.gm}`, 'x-forwarded-for': '127.0.0.1' };
    const made = await Promise.all([
      askThrough(edge, `${url}/api/tables`, { headers, json: NEW_TABLE }),
      askThrough(edge, `${url}${table.path}/forks`, { headers, json: { at: 1 } }),
      askThrough(edge, `${url}/api/tables/import`, {
        headers: { 'content-type': 'application/x-ndjson' },
        json: {},
      }),
    ]);
    expect(made.map(({ status }) => status)).toEqual([401, 401, 401]);
    await expectLimitsByClient(edge, url, table);

    expect((await server.kill('SIGTERM')).code).toBe(0);
    expect(await ana.ended()).toBe(PASSING_CLOSE.restarting);
    await untilClosed(edge);
  },
);

test("no header passes for the host at the tunnel's port, nor does another site at the host's", async () => {
  const server = await forThisTest(
    serveHere({ sharing: { by: 'tunnel', address: () => ({ status: 'opening' }) } }),
  );
  async function create(port: number | undefined, headers: Record<string, string>) {
    const own = { host: `localhost:${server.port}`, 'content-type': 'application/json' };
    const asking = request({
      host: '127.0.0.1',
      port,
      method: 'POST',
      path: '/api/tables',
      headers: { ...own, ...headers },
    });
    const [response] = (await once(asking.end(JSON.stringify(NEW_TABLE)), 'response')) as [IncomingMessage];
    return response.resume().statusCode;
  }
  const sameOrigin = { 'sec-fetch-site': 'same-origin' };
  expect(await create(server.port, sameOrigin)).toBe(201);
  expect(await create(server.tunnelPort, sameOrigin)).toBe(401);
  const elsewhere: Record<string, string>[] = [
    { 'sec-fetch-site': 'cross-site' },
    { 'sec-fetch-site': 'same-site' },
    { host: `rebound.example:${server.port}` },
    { host: 'localhost.rebound.example' },
    { 'x-forwarded-for': '127.0.0.1' },
  ];
  for (const headers of elsewhere)
    expect(await create(server.port, headers), JSON.stringify(headers)).toBe(401);
});

test('a tunnel that dies or is lost comes back, the GM is told until they answer, and kill -9 leaves none', async () => {
  const data = scratchFolder();
  const { edge, server } = await share({ cloudflared: 'works' }, ['--share'], data);
  const first = await publicUrlOf(server);
  const table = await TestTable.create(server);
  const addressAt = async (node = server, token = table.tokens.gm) =>
    (await table.get('/address', token, node)).json;
  expect(await addressAt()).toMatchObject({ url: first, hasChanged: false });

  edge.signal('cloudflared', 'SIGKILL');
  const second = await publicUrlOf(server, 2);
  expect((await askThrough(edge, `${second}/healthz`)).status).toBe(200);
  expect(await addressAt()).toMatchObject({ url: second, hasChanged: true });
  expect(await addressAt(server, table.tokens.spectator)).toEqual({
    status: 'open',
    url: second,
    lasts: false,
  });
  await http(server, 'POST', `${table.path}/address`, { token: table.tokens.gm, json: { url: second } });
  expect(await addressAt()).toMatchObject({ hasChanged: false });

  edge.signal('cloudflared', 'SIGUSR2');
  await expect.poll(addressAt, PATIENTLY).toEqual({ status: 'opening' });
  expect(new Set([first, second, await publicUrlOf(server, 3)]).size).toBe(3);
  await server.kill('SIGKILL');
  await untilClosed(edge);

  const nextWeek = await forThisTest(
    spawnServer({ data, flags: ['--public-url', 'https://table.example/games/'] }),
  );
  expect(await addressAt(nextWeek)).toEqual({
    status: 'open',
    url: 'https://table.example/games',
    lasts: true,
    hasChanged: true,
  });
});

test('what Tailscale asks of the host is passed on, and its sign-in page is not taken for the address', async () => {
  const { edge, server } = await share({ tailscale: 'waits' });
  await printed(
    server,
    /tailscale: To enable, visit:\ntailscale: https:\/\/login\.tailscale\.com\/f\/funnel/,
  );
  edge.signal('tailscale', 'SIGUSR2');
  expect(await publicUrlOf(server)).toBe('https://den.tail1234.ts.net');
});

test('if Tailscale cannot open one, it says why, and Cloudflare does', async () => {
  const { server } = await share({ tailscale: 'fails', cloudflared: 'works' });
  expect(await publicUrlOf(server)).toContain('trycloudflare.com');
  expect(server.output.stdout).toContain('tailscale: sending serve config: Access denied');
});

test.each<[string, Moods, string[], RegExp]>([
  [
    'neither program',
    {},
    [],
    /tailscale\.com\/download\n.*cloudflared\/releases\nerror: --share needs tailscale or cloudflared/,
  ],
  ['only the other', { cloudflared: 'works' }, ['tailscale'], /error: --share needs tailscale on/],
  [
    'no network',
    { cloudflared: 'fails' },
    [],
    /failed to request quick Tunnel[^]*error: No tunnel could be opened/,
  ],
  ['an unknown name', {}, ['ngrok'], /Name tailscale or cloudflare/],
  ['both flags', {}, ['--public-url', 'https://table.example'], /Leave out one of them/],
  ['half an address', {}, ['--public-url', 'table.example:4000'], /such as https:/],
])('with %s, it says what to do and stops', async (name, moods, flags, words) => {
  const { env, folder } = await installStandIns(scratchFolder(), moods);
  const data = join(folder, 'data');
  const run = retcon(['serve', '--port', '0', '--data', data, '--share', ...flags], { env });
  const { code, stdout, stderr } = await run.ended;
  expect(stdout + stderr).toMatch(words);
  expect(stdout).not.toContain('On the internet');
  expect([code, existsSync(data)]).toEqual([1, name === 'no network']);
});

test.each(['appends', 'ignores'] as const)(
  '--public-url, behind a proxy that %s X-Forwarded-For: only the printed link makes tables',
  async (forwarding) => {
    const url = 'https://table.example';
    const { edge, server } = await share({}, ['--public-url', url]);
    await forThisTest(startTlsProxy(edge, 'table.example', server.port, forwarding));
    const key = await printed(server, /#key=(\S+)/);
    const ask = (path: string, token: string, json?: unknown) =>
      askThrough(edge, url + path, { headers: { authorization: `Bearer ${token}` }, json });

    expect(await ask('/api/server', 'guess')).toMatchObject({ json: { needsKey: true, hostOnly: true } });
    expect(await ask('/api/tables', 'guess', NEW_TABLE)).toMatchObject({ status: 401 });
    expect(await ask('/api/server', key)).toMatchObject({ json: { needsKey: false } });
    const made = await ask('/api/tables', key, NEW_TABLE);
    expect(made.status).toBe(201);
    if (forwarding === 'appends')
      await expectLimitsByClient(edge, url, new TestTable(server, made.json as NewTable));
    expect(server.output.stderr).not.toContain(key);
  },
);

test('a key that the host chose is asked of everyone, and is neither printed nor confirmed', async () => {
  const { server } = await share({ tailscale: 'works' }, ['--share', '--host-key', 'hunter2']);
  await publicUrlOf(server);
  const create = async (token?: string) =>
    (await http(server, 'POST', '/api/tables', { token, json: NEW_TABLE })).status;
  expect([await create(), await create('hunter2')]).toEqual([401, 201]);
  expect((await http(server, 'GET', '/api/server', { token: 'hunter2' })).json).toEqual({ needsKey: true });
  expect(server.output.stdout).not.toMatch(/hunter2|#key/);
});
