import { describe, expect, test } from 'vitest';
import { toStored } from '../../server/tables/stored-log.ts';
import { LINK_RECORD_SEQ, readLinkRecord } from '../../server/tables/link-record.ts';
import type { StoredEntry } from '../../server/stores/store.ts';
import type { Entry } from '../../shared/engine/model/entry.ts';
import { PASSING_CLOSE } from '../../shared/engine/protocol/codes.ts';
import type { Links, LogPage, NewTable } from '../../shared/engine/protocol/http.ts';
import { RULES } from '../../shared/game/index.ts';
import { http, TestTable } from '../support/client.ts';
import { exportedEntries, failedCast, longExport, SETTINGS, times, twoNodes, useNodes } from './fixtures.ts';

const altering = (seq: number, alter: (json: string) => string) => (entry: Entry) => {
  const stored = toStored(RULES, entry);
  return entry.seq === seq ? { ...stored, json: alter(stored.json) } : stored;
};

const garble = (seq: number) => altering(seq, () => '{"format":');

const saying = (words: string) => expect.stringContaining(words) as string;

describe.each(SETTINGS)('with %s', (setting) => {
  const nodes = useNodes(setting);

  /** A copy of a table under the same secret, as damage to the store might leave it. */
  async function damagedCopy(
    table: TestTable,
    damage: (entry: Entry) => StoredEntry,
    snapshots = [LINK_RECORD_SEQ, 200, 400],
  ) {
    const { store } = nodes.near;
    const tableId = `${table.id}-damaged`;
    await store.create(tableId, (await store.secret(table.id)) ?? '', [
      (await exportedEntries(table)).map(damage),
    ]);
    for (const upTo of snapshots) {
      const snapshot = await store.snapshot(table.id, upTo);
      if (snapshot) await store.saveSnapshot(tableId, snapshot);
    }
    return new TestTable(nodes.far, { tableId, tokens: table.tokens });
  }

  const fork = ({ path, tokens }: TestTable, at: number, token = tokens.gm) =>
    http(nodes.far, 'POST', `${path}/forks`, { token, json: { at } });
  const remove = ({ path, tokens }: TestTable, token = tokens.gm) =>
    http(nodes.far, 'DELETE', path, { token });

  test('an entry that cannot be read closes only its own table, and says which and why', async () => {
    const table = await TestTable.create(nodes.near);
    const gm = await table.gm();
    const damaged = await damagedCopy(table, garble(4));
    const message = 'Entry 4 of this table cannot be read: it is not whole JSON.';
    expect((await damaged.gm()).closed).toEqual({ code: PASSING_CLOSE.damagedTable, reason: message });
    await expect(damaged.seat('Ana')).rejects.toThrow(message);
    expect((await damaged.get('/state', 'guess')).status).toBe(401);
    expect(nodes.far.logs.filter((line) => line.includes(damaged.id) && line.includes(message))).toHaveLength(
      1,
    );
    await gm.say('Still here');
  });

  test('it can be read, forked and exported up to its last good entry, and deleted', async () => {
    const table = await TestTable.import(nodes.near, longExport(305));
    await (await table.gm()).say('Lost');
    const damaged = await damagedCopy(table, garble(307));
    const damage = {
      lastGood: 306,
      message:
        'Entry 307 of this table cannot be read: it is not whole JSON. It can be read, forked and exported up to entry 306.',
    };
    expect((await damaged.get('')).json).toMatchObject({ role: 'gm', damage });
    for (const token of [table.tokens.gm, table.tokens.spectator]) {
      for (const [route, sound] of [
        ['/state', '/state?at=306'],
        ['/state?at=150', '/state?at=150'],
        ['/log', '/log?at=306'],
        ['/timeline', '/timeline?upTo=306'],
      ] as const)
        expect((await damaged.get(route, token)).json).toEqual({
          ...((await table.get(sound, token)).json as object),
          damage,
        });
      expect((await damaged.get('/recap', token)).text).toMatch(
        /Line 305[^]*entry 307 of this table is damaged/,
      );
    }
    expect((await damaged.get('/links')).json).toEqual((await table.get('/links')).json);
    for (const answer of [await damaged.get('/state?at=307'), await fork(damaged, 307)])
      expect(answer).toMatchObject({ status: 404, json: { message: damage.message } });

    const { text, headers } = await damaged.get('/export');
    expect(headers.get('content-disposition')).toContain('damaged-after-entry-306.jsonl');
    expect(JSON.parse(text.slice(0, text.indexOf('\n')))).toMatchObject({
      count: 306,
      damage: damage.message,
    });
    for (const copy of [await TestTable.import(nodes.near, text), await damaged.fork(306)])
      expect(await (await copy.gm()).say('Onwards')).toBe(308);

    expect((await remove(damaged)).status).toBe(204);
    expect(await nodes.near.store.tableIds()).not.toContain(damaged.id);
    expect((await damaged.get('/state')).status).toBe(401);
  });

  test('an entry that reads well but does not fit the game is damage too', async () => {
    const table = await TestTable.create(nodes.near);
    const gm = await table.gm();
    const seq = await gm.do(...failedCast(gm.idOf('Kana')));
    const damaged = await damagedCopy(
      table,
      altering(seq, (json) => json.replaceAll(`"${gm.idOf('Kana')}"`, '"c99"')),
    );
    expect((await damaged.gm()).closed?.code).toBe(PASSING_CLOSE.damagedTable);
    expect((await damaged.get('/state')).json).toMatchObject({
      seq: seq - 1,
      damage: { message: saying('no such character') },
    });
  });

  test('with its first entry damaged, a table can still be deleted', async () => {
    const damaged = await damagedCopy(await TestTable.create(nodes.near), garble(1));
    for (const route of ['/state', '/export'])
      expect(await damaged.get(route)).toMatchObject({
        status: 404,
        json: { message: saying('can only be deleted') },
      });
    expect((await remove(damaged)).status).toBe(204);
  });

  test.each([
    ['an entry before', -3, []],
    ['the very entry', 0, undefined],
  ])('G8: a link stays revoked when the damage is to %s that revoked it', async (_, offset, snapshots) => {
    const table = await TestTable.create(nodes.near);
    const [gm, ana, old] = [await table.gm(), await table.seat('Ana'), { ...table.tokens }];
    await gm.say('Before');
    await gm.do({ type: 'RemoveSeat', seatId: ana.seatId });
    await gm.do({ type: 'ResetLink', link: 'spectator' });
    const seq = await gm.do({ type: 'ResetLink', link: 'gm' });
    table.tokens.gm = gm.heard('ack').at(-1)?.token ?? '';
    const links = (await table.get('/links')).json as Links;
    const damaged = await damagedCopy(table, garble(seq + offset), snapshots);

    const { text: wrongToken } = await damaged.get('', 'guess');
    for (const token of [old.gm, old.spectator, ana.token]) {
      const reads = ['', '/state', '/log', '/timeline', '/recap', '/links', '/export'].map((route) =>
        damaged.get(route, token),
      );
      for (const answer of await Promise.all([...reads, fork(damaged, 1, token), remove(damaged, token)]))
        expect(answer).toMatchObject({ status: 401, text: wrongToken });
      expect((await damaged.connect(token)).closed).toEqual((await damaged.connect('guess')).closed);
    }
    expect((await damaged.get('/links')).json).toEqual(links);
    expect(((await damaged.get('/log', links.spectator)).json as LogPage).entries).not.toEqual([]);
  });

  test('G8: a new table, a fork and an import have a record of their links before they are opened', async () => {
    const made = await TestTable.create(nodes.near, { name: 'New' });
    const imported = await TestTable.import(nodes.near, longExport(30));
    const recordOf = async (tableId: string) => (await readLinkRecord(nodes.near.store, tableId))?.seq;
    expect([await recordOf(made.id), await recordOf(imported.id)]).toEqual([1, 31]);
    expect(await recordOf(((await fork(imported, 20)).json as NewTable).tableId)).toBe(21);
  });

  test('G8: a table that has no record of its links gets one when it is opened', async () => {
    const table = await TestTable.create(nodes.near);
    const seq = await (await table.gm()).do({ type: 'ResetLink', link: 'spectator' });
    const copy = await damagedCopy(table, (entry) => toStored(RULES, entry), []);
    await copy.gm();
    const record = await readLinkRecord(nodes.near.store, copy.id);
    expect(record?.seq).toBe(seq);
    expect(record?.generations.spectator).toBeGreaterThan(0);
  });

  test('damage behind a snapshot lets play go on, and is never copied into an export or a fork', async () => {
    const table = await TestTable.import(nodes.near, longExport(500));
    await table.gm();
    const damaged = await damagedCopy(table, garble(5));
    const gm = await damaged.gm();
    const [before, undo, after] = await Promise.all(
      times(3, (n) => gm.ask(n === 1 ? { type: 'Undo', seq: 9 } : { type: 'EndScene' })),
    );
    expect(undo).toMatchObject({ code: 'invalid', message: saying('Entry 5') });
    expect([before, after]).toMatchObject([{ seq: 502 }, { seq: 503 }]);

    expect(await exportedEntries(damaged)).toHaveLength(4);
    expect((await damaged.get('/export')).headers.get('content-disposition')).toContain(
      'damaged-after-entry-4',
    );
    expect((await fork(damaged, 450)).json).toMatchObject({ message: saying('Entry 5') });
    expect((await fork(damaged, 4)).status).toBe(201);
  });

  test('nor is an entry behind a snapshot that reads well but does not fit the game', async () => {
    const table = await TestTable.create(nodes.near);
    const gm = await table.gm();
    const seq = await gm.do(...failedCast(gm.idOf('Kana')));
    await Promise.all(times(200, () => gm.say('More')));
    await table.get('/state?at=201');
    const damaged = await damagedCopy(
      table,
      altering(seq, (json) => json.replaceAll(`"${gm.idOf('Kana')}"`, '"c99"')),
    );
    const last = await (await damaged.gm()).say('Play goes on');

    const copy = await TestTable.import(nodes.near, (await damaged.get('/export')).text);
    expect((await copy.gm()).seq).toBe(seq);
    expect((await fork(damaged, last)).json).toMatchObject({ message: saying(`Entry ${seq} `) });
  });

  test('G5: a snapshot that cannot be read is done without, and written again', async () => {
    const table = await TestTable.import(nodes.near, longExport(250));
    const { store } = nodes.near;
    await store.saveSnapshot(table.id, { seq: 200, json: '{"reducers":' });
    const gm = await table.gm();
    await gm.say('Still here');
    expect(JSON.parse((await store.snapshot(table.id, 200))?.json ?? '')).toMatchObject({
      table: { seq: 200 },
    });
  });

  test('an entry that is stored already opens whole, though an upload of it is refused', async () => {
    const table = await TestTable.create(nodes.near);
    const keys = times(8000, (n) => `"c${n}":{"name":"A","sight":"revealed"}`).join();
    const stored = await damagedCopy(
      table,
      altering(1, (json) => json.replace('"participants":{}', `"participants":{${keys}}`)),
    );
    expect((await stored.gm()).state).toEqual((await table.gm()).state);
    await expect(TestTable.import(nodes.near, (await stored.get('/export')).text)).rejects.toThrow(
      /Line 2 .*limit of 500 keys/,
    );
  });
});

test('an entry that is missing from the store ends what can be read', async () => {
  const { redis, near } = await twoNodes();
  const table = await TestTable.import(near, longExport(150));
  await redis.command('XDEL', `retcon:{table:${table.id}}:log`, '96-0');
  expect((await table.get('/state')).json).toMatchObject({ seq: 95, damage: { message: saying('missing') } });
});
