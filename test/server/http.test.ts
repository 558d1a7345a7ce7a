import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Agent, request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import type { LogPage } from '../../shared/engine/protocol/http.ts';
import { http, TestTable } from '../support/client.ts';
import { removeFolder, tempFolder } from '../support/server.ts';
import { failedCast, longExport, times, useNodes } from './fixtures.ts';

const web = tempFolder();
mkdirSync(join(web, 'assets'));
writeFileSync(join(web, 'index.html'), '<head><base href="./" /></head>');
writeFileSync(join(web, 'assets/app-1a2b.js'), 'play()');
writeFileSync(join(web, 'assets/app-1a2b.js.gz'), gzipSync('play()'));
afterAll(() => removeFolder(web));
const nodes = useNodes('one node on SQLite', { web });
const get = (path: string) => http(nodes.near, 'GET', path);

test.each(['/', '/t/abc', '/t/abc/', '/t/abc/overlay', '/t/abc/overlay/', '/t/abc/stream'])(
  'the page at %s finds the root under any prefix',
  async (path) => {
    const { text, headers } = await get(path);
    const base = /<base href="(.*)" \/>/.exec(text)?.[1] ?? 'none';
    expect(new URL(base, `http://lan.test/games/table${path}`).pathname).toBe('/games/table/');
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
    expect(headers.get('content-security-policy')?.match(/[^;]*(unsafe|upgrade-insecure)[^;]*/g)).toEqual(
      path.includes('overlay') ? ["style-src 'self' 'unsafe-inline'"] : null,
    );
    expect(headers.get('content-security-policy')).toContain(
      `frame-ancestors '${path.includes('overlay') ? 'self' : 'none'}'`,
    );
    expect(headers.get('referrer-policy')).toBe('no-referrer');
  },
);

test('assets are compressed and kept for ever, and answers are never kept', async () => {
  const { text, headers } = await get('/assets/app-1a2b.js');
  expect([text, headers.get('content-encoding')]).toEqual(['play()', 'gzip']);
  expect(headers.get('cache-control')).toContain('immutable');
  expect(headers.get('vary')).toMatch(/accept-encoding/i);
  for (const path of ['/', '/api/server', '/assets/gone.js'])
    expect((await get(path)).headers.get('cache-control')).toBe('no-store');
});

test('every bad request gets a code and a message that names the cause', async () => {
  const table = await TestTable.create(nodes.near);
  const post = (body: string, type = 'application/json') =>
    fetch(`${nodes.near.url}/api/tables`, { method: 'POST', body, headers: { 'content-type': type } }).then(
      async (response) => ({ status: response.status, json: (await response.json()) as unknown }),
    );
  const cases = [
    [post('{"name":'), 400, 'invalid', /^The request's body cannot be read as JSON/],
    [post(''), 400, 'invalid', /^The request has no body/],
    [table.get('', 'x'.repeat(20_000)), 431, 'invalid', /headers are too large/],
    [post('{"name":" "}'), 400, 'invalid', /^Name must not be empty/],
    [post('{"name":"Mine"}', 'text/plain'), 415, 'invalid', /application\/json/],
    [post(JSON.stringify({ name: 'x'.repeat(LIMITS.requestBytes) })), 413, 'invalid', /limit/],
    [get('/api/nothing'), 404, 'not-found', /nothing/],
    [get('/api/tables/%E0%A4%A'), 400, 'invalid', /^This URL is garbled/],
    [table.get('/state?at=99'), 404, 'not-found', /no entry #99/],
    [table.get('/log?at=99'), 404, 'not-found', /no entry #99/],
    [table.get('/timeline?upTo=99'), 404, 'not-found', /no entry #99/],
    [
      http(nodes.near, 'POST', `${table.path}/forks`, { token: table.tokens.gm, json: { at: 99 } }),
      404,
      'not-found',
      /no entry #99/,
    ],
    [table.get('/state?at=soon'), 400, 'invalid', /^At must/],
    [table.get(`/log?limit=${LIMITS.entriesPerPage + 1}`), 400, 'invalid', /^Limit must/],
  ] as const;
  for (const [response, status, code, message] of cases) {
    expect(await response).toMatchObject({
      status,
      json: { code, message: expect.stringMatching(message) as string },
    });
  }
});

test('requests that offer HTTP/2 are answered as any other, bodies and all, on one connection', async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': 'AAMAAABk' };
  async function send(method: string, path: string, type = 'application/json', body?: string) {
    const asking = request(nodes.near.url + path, {
      method,
      agent,
      headers: { ...offer, 'content-type': type },
    });
    const [response] = (await once(asking.end(body), 'response')) as [IncomingMessage];
    await text(response);
    return [response.statusCode, asking.reusedSocket];
  }
  expect(await send('GET', '/api/server')).toEqual([200, false]);
  expect(await send('POST', '/api/tables', undefined, '{"name":"Остров"}')).toEqual([201, true]);
  expect(await send('POST', '/api/tables/import', 'application/x-ndjson', longExport(2000))).toEqual([
    201,
    true,
  ]);
  expect(await send('GET', '/ws')).toEqual([404, true]);
});

test('an empty parameter counts as left out, and a DELETE may call its empty body JSON', async () => {
  const table = await TestTable.create(nodes.near);
  const { entries } = (await table.get('/log?after=&before=5&limit=2')).json as LogPage;
  expect(entries.map(({ seq }) => seq)).toEqual([3, 4]);
  expect((await table.get('/state?at=')).json).toEqual((await table.get('/state')).json);

  const headers = { authorization: `Bearer ${table.tokens.gm}`, 'content-type': 'application/json' };
  expect((await fetch(nodes.near.url + table.path, { method: 'DELETE', headers })).status).toBe(204);
});

test('a replay gives what each role held live, and the timeline and recap what it may see', async () => {
  const table = await TestTable.create(nodes.near);
  const [gm, watcher] = [await table.gm(), await table.spectator()];
  const seq = await gm.do(...failedCast(gm.idOf('Kana')));
  await watcher.reach(seq);
  const held = { gm: gm.state, spectator: watcher.state };
  await gm.do({ type: 'Undo', seq });
  for (const role of ['gm', 'spectator'] as const) {
    const read = (route: string) => table.get(route, table.tokens[role]);
    expect((await read(`/state?at=${seq}`)).json).toEqual({ seq, state: held[role] });
    expect((await read(`/timeline?upTo=${seq}`)).json).toMatchObject({
      from: 1,
      upTo: seq,
      wounds: { c3: { name: 'Kana' } },
    });
    const { text } = await read('/recap');
    expect([text.startsWith('# Ninja Island'), text.includes('Pale Admiral')]).toEqual([true, role === 'gm']);
  }
});

test('the log at an earlier moment shows no correction that was still to come', async () => {
  const table = await TestTable.create(nodes.near);
  const gm = await table.gm();
  const seq = await gm.do(...failedCast(gm.idOf('Kana')));
  for (const token of [table.tokens.gm, table.tokens.spectator]) {
    const read = async (query: string) => (await table.get(`/log?${query}`, token)).json as LogPage;
    const { entries } = await read('');
    const at = entries.at(-1)?.seq ?? 0;
    await gm.do({ type: at === seq ? 'Undo' : 'Redo', seq });
    expect(await read('')).not.toMatchObject({ entries: expect.arrayContaining(entries) as unknown });
    expect(await read(`at=${at}`)).toEqual({ entries });
    expect(await read(`at=${at}&after=0`)).toEqual({ entries });
  }
});

test('a download has a safe file name, whatever the table is called', async () => {
  const table = await TestTable.create(nodes.near, { name: `../"Kana's"; 忍者 🦖\ud800 %0a` });
  expect((await table.get('/export')).headers.get('content-disposition')).toBe(
    `attachment; filename="retcon-Kana-s-0a.jsonl"; filename*=UTF-8''retcon-Kana-s-${encodeURIComponent('忍者')}-0a.jsonl`,
  );
});

test('G9: a full table says so to the next who would sit', async () => {
  const table = await TestTable.create(nodes.near);
  await Promise.all(times(LIMITS.seatsPerTable, (n) => table.seat(`Player ${n}`)));
  await expect(table.seat('One more')).rejects.toThrow(/400.*at most 100 seats/);
});

test('joining a table of 20,000 entries loads little, and paging has no gap or repeat', async () => {
  const table = await TestTable.import(nodes.near, longExport(19_999));
  const watcher = await table.spectator();
  expect([watcher.seq, watcher.entries.size]).toEqual([20_000, LIMITS.entriesPerWelcome]);
  expect(JSON.stringify(watcher.messages).length).toBeLessThan(20_000);

  const seqs = [...watcher.entries.keys()];
  while (seqs[0] !== 1) {
    const { entries } = (await table.get(`/log?before=${seqs[0] ?? 0}&limit=500`, table.tokens.spectator))
      .json as LogPage;
    expect(entries).not.toEqual([]);
    seqs.unshift(...entries.map(({ seq }) => seq));
  }
  expect(seqs).toEqual(times(20_000, (n) => n + 1));
});
