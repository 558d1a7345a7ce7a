import { expect, test } from 'vitest';
import { PASSING_CLOSE } from '../../shared/protocol/codes.ts';
import type { Entry } from '../../shared/history/entry.ts';
import { toStored } from '../../server/tables/archive.ts';
import type { StoredEntry } from '../../server/stores/store.ts';
import { TestTable } from '../support/client.ts';
import { exportedEntries, longExport, times, useNodes } from './fixtures.ts';

const nodes = useNodes('one node on SQLite');

/** A copy of a table under the same secret, as damage to the store might leave it. */
async function damagedCopy(table: TestTable, damage: (entry: Entry) => StoredEntry) {
  const { store } = nodes.near;
  const tableId = `${table.id}-damaged`;
  await store.create(tableId, (await store.secret(table.id)) ?? '', [
    (await exportedEntries(table)).map(damage),
  ]);
  for (let upTo = 200; ; upTo += 200) {
    const snapshot = await store.snapshot(table.id, upTo);
    if (snapshot?.seq !== upTo) return new TestTable(nodes.near, { tableId, tokens: table.tokens });
    await store.saveSnapshot(tableId, snapshot);
  }
}

const garble = (seq: number) => (entry: Entry) => ({
  ...toStored(entry),
  ...(entry.seq === seq && { json: '{"format":' }),
});

test('an entry that cannot be read closes only its own table, and says which and why', async () => {
  const table = await TestTable.create(nodes.near);
  const gm = await table.gm();
  const damaged = await damagedCopy(table, garble(4));
  const message = 'Entry 4 of this table cannot be read: it is not whole JSON.';
  expect((await damaged.gm()).closed).toEqual({ code: PASSING_CLOSE.damagedTable, reason: message });
  expect(await damaged.get('/state')).toMatchObject({ status: 500, json: { message } });
  expect((await damaged.get('/state', 'guess')).status).toBe(401);
  expect(nodes.near.logs.filter((line) => line.includes(damaged.id) && line.includes(message))).not.toEqual(
    [],
  );
  await gm.say('Still here');
});

test('a command that cannot be decided is refused alone, and those in its batch land', async () => {
  const table = await TestTable.import(nodes.near, longExport(500));
  await table.gm();
  const gm = await (await damagedCopy(table, garble(5))).gm();
  const [before, undo, after] = await Promise.all(
    times(3, (n) => gm.ask(n === 1 ? { type: 'Undo', seq: 9 } : { type: 'EndScene' })),
  );
  expect(undo).toMatchObject({ code: 'invalid', message: expect.stringContaining('Entry 5') as string });
  expect([before, after]).toMatchObject([{ seq: 502 }, { seq: 503 }]);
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
