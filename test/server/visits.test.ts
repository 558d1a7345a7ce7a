import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Visit, VisitList } from '../../shared/engine/protocol/http.ts';
import { http, TestTable } from '../support/client.ts';
import { times, useNodes } from './fixtures.ts';

const nodes = useNodes('one node on SQLite');
const base = 'https://table.example/';

async function keep(visits: Visit[], headers?: Record<string, string>) {
  const answer = await http(nodes.near, 'POST', '/api/visits/keep', { json: { base, visits }, headers });
  const header = answer.headers.get('set-cookie') ?? '';
  return { ...answer, header, cookie: header.replace(/;.*/, '') };
}

const recall = (headers: Record<string, string>, from = base) =>
  http(nodes.near, 'POST', '/api/visits/recall', { json: { base: from }, headers });

const seat = (tableName: string): Visit => ({ tableId: 't', token: 'gm.0.x', role: 'gm', tableName, at: 1 });

test('the cookie gives back its seats, to the address that kept them alone', async () => {
  const visits = [seat('Ninja; 島\r\n"')];
  const { header, cookie } = await keep(visits);
  expect(header).toMatch(/^[\w-]+=[\w-]+; Max-Age=34560000; HttpOnly; SameSite=Strict; Secure$/);
  expect((await recall({ cookie: `theme=dark; ${cookie}; a=b` })).json).toEqual({ visits });
  expect((await recall({ cookie }, 'https://table.example:8443/')).json).toEqual({ visits: [] });
  expect((await recall({ cookie: cookie.slice(0, -9) })).json).toEqual({ visits: [] });
});

test('of more seats than a proxy would pass, it keeps the latest', async () => {
  const visits = times(20, () => seat(randomBytes(240).toString('hex')));
  const { header, cookie } = await keep(visits);
  const { visits: kept } = (await recall({ cookie })).json as VisitList;
  expect([header.length < 3000, kept.length > 4]).toEqual([true, true]);
  expect(kept).toEqual(visits.slice(0, kept.length));
});

test('G8: the cookie opens no table, and is neither read nor set for another site', async () => {
  const table = await TestTable.create(nodes.near);
  const { cookie } = await keep([{ ...seat('Mine'), tableId: table.id, token: table.tokens.gm }]);
  expect((await http(nodes.near, 'GET', `${table.path}/links`, { headers: { cookie } })).status).toBe(401);
  for (const site of ['cross-site', 'same-site']) {
    const headers = { cookie, 'sec-fetch-site': site };
    expect([await recall(headers), await keep([], headers)]).toMatchObject([
      { status: 403 },
      { status: 403, header: '' },
    ]);
  }
});
