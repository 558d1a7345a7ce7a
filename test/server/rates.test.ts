import type { IncomingMessage } from 'node:http';
import { expect, test } from 'vitest';
import { addressOf, parseTrust } from '../../server/access/address.ts';
import { RATES } from '../../shared/limits.ts';
import { PASSING_CLOSE } from '../../shared/engine/protocol/codes.ts';
import type { NewTable } from '../../shared/engine/protocol/http.ts';
import { http, TestClient, TestTable } from '../support/client.ts';
import { serveHere } from '../support/server.ts';
import { exportedEntries, forThisTest, times } from './fixtures.ts';

// With the clock stopped nothing refills, so a slow machine can outrun a rate too.
const limited = (options = {}) => forThisTest(serveHere({ rateLimits: true, now: () => 0, ...options }));
const from = (address: string) => ({ headers: { 'x-forwarded-for': address } });

test("G2 G9: one seat's flood is refused, but not its retries, nor anyone else", async () => {
  const table = await TestTable.create(await limited());
  const [ana, bo] = [await table.player('Ana'), await table.player('Bo')];
  const say = { type: 'Say', text: 'Hello' };
  const first = await ana.ask(say, { id: 'first' });
  const flood = Promise.all(times(4 * RATES.commands.burst, () => ana.ask(say)));
  const [retry, ...others] = await Promise.all([
    ana.ask(say, { id: 'first' }),
    ...times(20, () => bo.ask(say)),
  ]);
  expect(retry).toEqual(first);
  expect(others.filter(({ type }) => type !== 'ack')).toEqual([]);

  const refused = (await flood).filter((reply) => reply.type === 'refused');
  expect(new Set(refused.map(({ code }) => code))).toEqual(new Set(['rate-limited']));
  expect(ana.heard('ack').length).toBeGreaterThan(RATES.commands.burst);
  const landed = (await exportedEntries(table)).map(({ commandId }) => commandId);
  expect(refused.filter(({ id }) => landed.includes(id ?? ''))).toEqual([]);
});

test('G9: previews and corrections have rates of their own, which leave commands alone', async () => {
  const gm = await (await TestTable.create(await limited())).gm();
  for (const [rate, command] of [
    ['previews', { type: 'EndScene' }],
    ['corrections', { type: 'Undo', seq: 3 }],
  ] as const) {
    const replies = await Promise.all(
      times(3 * RATES[rate].burst, () => gm.ask(command, { type: 'preview' })),
    );
    expect(replies[RATES[rate].burst - 1]?.type).toBe('previewed');
    expect(replies).toContainEqual(
      expect.objectContaining({ code: 'rate-limited', message: expect.stringContaining(rate) as string }),
    );
  }
  await gm.say('Still here');
});

test('G9: a socket that floods with pings or with nonsense is closed', async () => {
  const table = await TestTable.create(await limited());
  const [pinger, babbler] = [await table.spectator(), await table.spectator()];
  times(2 * RATES.frames.burst, () => pinger.send({ type: 'ping' }));
  times(2 * RATES.badFrames.burst, () => babbler.socket.send('?'));
  expect([await pinger.ended(), await babbler.ended()]).toEqual([
    PASSING_CLOSE.overLimit,
    PASSING_CLOSE.overLimit,
  ]);
});

test.each([
  ['newTables', 'POST', '/api/tables', { json: { name: 'Mine' } }],
  ['imports', 'POST', '/api/tables/import', { file: '{}' }],
  ['forks', 'POST', ':table/forks', { json: { at: 1 } }],
  ['joins', 'POST', ':table/seats', { json: { name: 'Ana' } }],
  ['reads', 'GET', ':table/links', {}],
  ['timelines', 'GET', ':table/timeline', {}],
  ['searches', 'GET', ':table/log?q=mine', {}],
  ['pictureUploads', 'POST', ':table/pictures', { file: 'none' }],
  ['downloads', 'GET', ':table/export', {}],
] as const)('G9: %s are limited by address', async (rate, method, route, body) => {
  const server = await limited({ trustProxy: parseTrust('1') });
  const { path, tokens } = await TestTable.create(server, { name: 'Mine' });
  const token = rate === 'joins' ? tokens.invite : tokens.gm;
  const send = (address: string) =>
    http(server, method, route.replace(':table', path), { token, ...body, ...from(address) });
  let allowed = 0;
  while ((await send('192.0.2.1')).status !== 429) allowed++;
  expect(allowed).toBe(RATES[rate].burst);
  expect((await send('192.0.2.2')).status).not.toBe(429);
});

test('guessing at tokens is limited, on sockets too, and shuts no one out of a table in play', async () => {
  const server = await limited({ trustProxy: parseTrust('loopback') });
  const table = await TestTable.create(server);
  await table.gm();
  const connect = async (token: string, address: string) =>
    (await TestClient.connect(server, table.id, token, from(address))).closed?.code;
  const codes = await Promise.all(times(2 * RATES.badTokens.burst, () => connect('guess', '192.0.2.1')));
  expect(new Set(codes)).toEqual(new Set([4401, PASSING_CLOSE.overLimit]));
  expect(await connect('guess', '192.0.2.2')).toBe(4401);
  expect(await connect(table.tokens.spectator, '192.0.2.1')).toBeUndefined();
});

test("a host's key guards making, importing and forking tables, and cannot be guessed at leisure", async () => {
  const server = await limited({ hostKey: 'open sesame' });
  const make = (token?: string) => http(server, 'POST', '/api/tables', { json: { name: 'Mine' }, token });
  expect((await http(server, 'GET', '/api/server')).json).toEqual({ needsKey: true });
  expect([(await make()).status, (await make('open')).status, (await make('open sesame')).status]).toEqual([
    401, 401, 201,
  ]);
  expect((await http(server, 'POST', '/api/tables/import', { file: '{}' })).status).toBe(401);
  const { tableId, tokens } = (await make('open sesame')).json as NewTable;
  const fork = (key?: string, token = tokens.gm) =>
    http(server, 'POST', `/api/tables/${tableId}/forks`, { token, json: { at: 1, key } });
  expect([await fork(), await fork('open'), await fork('open sesame', tokens.spectator)]).toMatchObject([
    { status: 401, json: (await make()).json },
    { status: 401, json: (await make()).json },
    { status: 403 },
  ]);
  expect((await fork('open sesame')).status).toBe(201);
  const guesses = await Promise.all(times(2 * RATES.badTokens.burst, (n) => make(`guess ${n}`)));
  expect(guesses.map(({ status }) => status)).toContain(429);
  expect(server.logs.join('')).not.toContain('sesame');
});

test.each([
  [undefined, '10.0.0.1', '192.0.2.9', '10.0.0.1'],
  ['1', '10.0.0.1', '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  ['2', '10.0.0.1', '192.0.2.9, 192.0.2.1', '192.0.2.9'],
  ['10.0.0.0/8, 192.0.2.1', '10.0.0.1', '192.0.2.8, 192.0.2.9, 192.0.2.1', '192.0.2.9'],
  ['10.0.0.0/8', '198.51.100.1', '192.0.2.9', '198.51.100.1'],
  ['1', '10.0.0.1', '192.0.2.9:51234', '192.0.2.9'],
  ['10.0.0.0/8', '10.0.0.1', '192.0.2.9:51234, 10.0.0.2:443', '192.0.2.9'],
  ['1', '10.0.0.1', '[2001:db8::1]:51234', '2001:db8:0:0'],
  ['1', '10.0.0.1', '[2001:db8::1]', '2001:db8:0:0'],
  ['1', '10.0.0.1', '2001:db8:0:0:1:2:3:4:5123', '2001:db8:0:0'],
  ['1', '10.0.0.1', '[::ffff:192.0.2.9]:51234', '192.0.2.9'],
  ['10.0.0.0/8', '10.0.0.1', '_hidden7', 'unknown'],
  [undefined, '::ffff:10.0.0.1', '', '10.0.0.1'],
  [undefined, '2001:db8::1', '', '2001:db8:0:0'],
  [undefined, '2001:DB8:0:00:a:b:c:d', '', '2001:db8:0:0'],
])(
  'trusting %s, a request from %s forwarded for "%s" counts as %s',
  (trust, remoteAddress, forwarded, expected) => {
    const request = { socket: { remoteAddress }, ...from(forwarded) } as unknown as IncomingMessage;
    expect(addressOf(request, trust === undefined ? undefined : parseTrust(trust))).toBe(expected);
  },
);
