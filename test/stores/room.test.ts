import { statfsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { forThisTest } from '../server/fixtures.ts';
import { http, TestTable } from '../support/client.ts';
import { addPicture, png, sendPicture } from '../support/pictures.ts';
import { startPostgres } from '../support/postgres.ts';
import { spawnServer } from '../support/server.ts';
import { open, ownRedis, scratchFolder } from './fixtures.ts';

const MIB = 1024 * 1024;
const large = (n: number) => png(`${n}`.padEnd(MIB / 2));

const SMALL_STORES = {
  SQLite: () => Promise.resolve({ data: scratchFolder(), flags: ['--store-size', '12MB'] }),
  Redis: async () => ({ redis: (await ownRedis({ settings: { maxmemory: '24mb' } })).url }),
  PostgreSQL: async () => ({
    postgres: (await forThisTest(startPostgres())).url,
    flags: ['--store-size', '20MB'],
  }),
};

test.for(Object.entries(SMALL_STORES))(
  'G9: %s refuses new tables, copies and pictures while there is still room for play',
  async ([, start]) => {
    const place = await start();
    const server = await forThisTest(spawnServer(place));
    const table = await TestTable.create(server);
    for (let n = 0; n < 5; n++) await addPicture(table, large(n));
    const file = (await table.get('/export')).text;

    const fork = () =>
      http(server, 'POST', `${table.path}/forks`, { token: table.tokens.gm, json: { at: 1 } });
    let copies = 0;
    while ((await fork()).status === 201) expect(++copies).toBeLessThan(8);
    expect(await (await open({ ...place, serving: false, readOnly: true })).tableIds()).toHaveLength(
      1 + copies,
    );
    expect((await http(server, 'POST', '/api/tables/import', { file })).status).toBe(507);

    const refusal = { status: 507, text: expect.stringContaining('nearly full') as string };
    let pictures = 5;
    let last;
    do last = await sendPicture(table, large(pictures));
    while (last.status === 201 && ++pictures < 20);
    expect(last).toMatchObject(refusal);
    do last = await http(server, 'POST', '/api/tables', { json: { name: 'More', demo: true } });
    while (last.status === 201 && ++copies < 500);
    expect(last).toMatchObject(refusal);

    const gm = await table.gm();
    for (let n = 0; n < 20; n++) await gm.say('Play goes on.');
    expect((await http(server, 'GET', '/readyz')).status).toBe(200);
    expect(server.output.stderr.match(/nearly full/g)).toHaveLength(1);
  },
);

test("SQLite's space is what its disk has free, and a deleted table's room is taken again", async () => {
  const data = scratchFolder();
  const store = await open({ data, storeSize: 4 * MIB });
  const { bavail, bsize } = statfsSync(data);
  // Other tests write to the same disk.
  expect((await store.space('')).free / (bavail * bsize)).toBeCloseTo(1, 0);
  const picture = { picture: { id: 'gm-1', bytes: Buffer.alloc(2 * MIB) } };
  await store.create('first', 's', [picture]);
  await expect(store.create('second', 's', [picture])).rejects.toThrow('nearly full');
  await store.delete('first');
  await store.create('second', 's', [picture]);
  await (await open({ data, serving: false, storeSize: 4 * MIB })).create('restored', 's', [picture]);
});
