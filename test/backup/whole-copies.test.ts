import { describe, expect, test } from 'vitest';
import { backUp } from '../../server/backup/backup.ts';
import { fileOf } from '../../server/backup/manifest.ts';
import type { Store } from '../../server/stores/store.ts';
import { StoredLog } from '../../server/tables/stored-log.ts';
import { quotaOf } from '../../server/tables/pictures.ts';
import { forThisTest, times } from '../server/fixtures.ts';
import { entries, entry, open, scratchFolder } from '../stores/fixtures.ts';
import { http, TestTable } from '../support/client.ts';
import { pictureId } from '../support/game-table.ts';
import { addPicture, fetchPicture, png } from '../support/pictures.ts';
import { startPostgres } from '../support/postgres.ts';
import { retcon } from '../support/server.ts';
import { contentsOf, PLACES, restoreTo, serve } from './fixtures.ts';

const STORES = {
  ...PLACES,
  PostgreSQL: async () => ({ postgres: (await forThisTest(startPostgres())).url }),
};

const fork = (table: TestTable) =>
  http(table.server, 'POST', `${table.path}/forks`, { token: table.tokens.gm, json: { at: 1 } });

/** Gives a way to run something just ahead of the real store's nth call of a method from then on. */
function interrupt(store: Store) {
  const real = { ...store };
  let planned: { method: string; calls: number; act: () => Promise<unknown> } | undefined;
  const due = async (method: string) => {
    if (planned?.method === method && --planned.calls === 0) await planned.act();
  };
  store.picture = (...args) => due('picture').then(() => real.picture(...args));
  store.pictures = (...args) => due('pictures').then(() => real.pictures(...args));
  return (method: 'picture' | 'pictures', calls: number, act: () => Promise<unknown>) =>
    (planned = { method, calls, act });
}

test.for(Object.entries(STORES))(
  'on %s, a copy of a table that is deleted meanwhile is whole, or fails',
  async ([, start]) => {
    const server = await serve(await start());
    const { store } = server;
    const before = interrupt(store);
    const tableWithPictures = async () => {
      const table = await TestTable.create(server);
      const ids = await Promise.all(times(3, (n) => addPicture(table, png(`${n}`.padEnd(40_000)))));
      return Object.assign(table, { pictureIds: ids.sort() });
    };

    const folder = scratchFolder();
    const [doomed = '', kept] = [await tableWithPictures(), await tableWithPictures()]
      .map(({ id }) => id)
      .sort();
    const [whole] = (await backUp(store, folder)).tables;
    const earlier = contentsOf(folder);
    before('picture', 2, () => store.delete(doomed));
    expect(await backUp(store, folder)).toMatchObject({ tables: [{ id: kept }], retained: [whole] });
    const name = whole ? fileOf(whole) : '';
    expect(contentsOf(folder)[name]).toBe(earlier[name]);

    for (const [method, calls] of [
      ['pictures', 1],
      ['picture', 2],
    ] as const) {
      const table = await tableWithPictures();
      before(method, calls, () => store.delete(table.id));
      expect((await fork(table)).status).toBe(401);
      expect(await store.tableIds()).toEqual([kept]);
    }

    // An export reads each picture twice: to check it before the first line, and to send it.
    const [early, late] = [await tableWithPictures(), await tableWithPictures()];
    before('picture', 2, () => store.delete(early.id));
    expect((await early.get('/export')).status).toBe(401);
    before('picture', 6, () => store.delete(late.id));
    await expect(late.get('/export')).rejects.toThrow('terminated');

    const tidied = await tableWithPictures();
    before('picture', 2, () => store.removePicture(tidied.id, tidied.pictureIds[2] ?? ''));
    expect(await store.pictures((await tidied.fork(1)).id)).toHaveLength(2);
  },
);

test('a copy never joins the start of one log to the end of another that a restore put in its place', async () => {
  const store = await open({ data: scratchFolder() });
  await store.create('t', 's', [entries(1, 100)]);
  const chunks = new StoredLog(store, 't').chunks(100);
  await chunks.next();
  await store.create('t', 's', [times(100, (n) => entry(n + 1, 'other'))], { replace: true });
  const readOn = async () => {
    while (!(await chunks.next()).done);
  };
  await expect(readOn()).rejects.toThrow('was replaced');
});

test('a table whose export cannot be read back is named, keeps its earlier copy, and stops no other', async () => {
  const [server, folder] = [await serve({ data: scratchFolder() }), scratchFolder()];
  const [table, other] = [await TestTable.create(server), await TestTable.create(server)];
  const whole = (await backUp(server.store, folder)).tables.find(({ id }) => id === table.id);
  await server.store.addPicture(table.id, { id: 'gm-garbled', bytes: png() }, quotaOf('gm-'));
  const entries = await (await other.gm()).say('Since the last backup');

  const { tables, damage } = await backUp(server.store, folder);
  expect(tables).toEqual(expect.arrayContaining([whole, expect.objectContaining({ id: other.id, entries })]));
  expect(damage).toEqual([expect.stringMatching(`Table ${table.id} is damaged.*keeps its earlier copy`)]);
});

describe.each([
  ['its middle', 500, undefined],
  ['its signature, whose id holds no checksum', 1, pictureId(1)],
])('a picture with a flipped bit in %s', (_, at, givenId) => {
  test('is named by verify and backup, stops no other table’s backup, and is never copied in silence', async () => {
    const [data, folder] = [scratchFolder(), scratchFolder()];
    const server = await serve({ data });
    const [table, other] = [await TestTable.create(server), await TestTable.create(server)];
    const bytes = png('x'.repeat(1000));
    const id = givenId ?? (await addPicture(table, bytes));
    const put = () => server.store.addPicture(table.id, { id, bytes }, quotaOf(id));
    await put();
    const sound = await addPicture(table, png('sound'));
    const whole = (await backUp(server.store, folder)).tables.find((each) => each.id === table.id);

    await server.store.removePicture(table.id, id);
    bytes.writeUInt8(bytes.readUInt8(at) ^ 1, at);
    await put();
    const said = await (await other.gm()).say('Since the last backup');

    const naming = expect.stringContaining(`1 damaged picture (${id})`) as string;
    const runs = [
      ['verify', table.id],
      ['backup', folder],
    ].map((args) => retcon([...args, '--data', data]).ended);
    const [verified, backedUp] = await Promise.all(runs);
    expect(verified).toMatchObject({ code: 1, stderr: naming });
    expect(backedUp).toMatchObject({ code: 2, stderr: naming });
    expect(backedUp?.stderr).toContain(`Table ${table.id} has`);
    expect(Object.keys(contentsOf(folder))).toContain(whole && fileOf(whole));
    const place = { data: scratchFolder() };
    await restoreTo(place, folder);
    const restored = await open(place);
    expect((await restored.head(other.id))?.seq).toBe(said);
    expect(await restored.pictures(table.id)).toMatchObject([{ id: sound }]);

    const refusal = { status: 409, text: expect.stringContaining('A picture is damaged') as string };
    expect([await table.get('/export'), await fork(table)]).toMatchObject([refusal, refusal]);
    expect(await fetchPicture(table, id)).toBe(404);
    await http(server, 'DELETE', `${table.path}/pictures/${id}`, { token: table.tokens.gm });
    expect([(await table.get('/export')).status, (await fork(table)).status]).toEqual([200, 201]);
  });
});
