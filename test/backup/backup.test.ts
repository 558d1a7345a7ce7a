import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { backUp } from '../../server/backup/backup.ts';
import { fileOf, MANIFEST, readManifest } from '../../server/backup/manifest.ts';
import { loadDriver } from '../../server/stores/sqlite/driver.ts';
import { FINAL_CLOSE } from '../../shared/engine/protocol/codes.ts';
import { failedCast, longExport } from '../server/fixtures.ts';
import { open, ownRedis, scratchFolder } from '../stores/fixtures.ts';
import { TestTable } from '../support/client.ts';
import { backUpFrom, contentsOf, damage, PLACES, restoreTo, serve } from './fixtures.ts';

describe.each(Object.entries(PLACES))('from %s', (name, newPlace) => {
  async function played() {
    const place = await newPlace();
    const server = await serve(place);
    const table = await TestTable.create(server);
    return {
      place,
      server,
      table,
      gm: await table.gm(),
      ana: await table.player('Ana 加奈'),
      folder: scratchFolder(),
    };
  }

  test('G2: every table moves to the other store with its log, links and seats, and a retry lands once', async () => {
    const { place, table, gm, ana, folder } = await played();
    await gm.do({ type: 'Undo', seq: await gm.do(...failedCast(gm.idOf('Kana'))) });
    const seqs = [await gm.say('Mine', { id: 'one' }), await ana.say('Hers', { id: 'one' })];
    const fork = await table.fork(Math.max(...seqs));
    await backUpFrom(place, folder);
    for (const file of readdirSync(folder)) expect(statSync(join(folder, file)).mode & 0o777).toBe(0o600);

    const other = name === 'Redis' ? { data: scratchFolder() } : { redis: (await ownRedis()).url };
    const there = await serve(other);
    await restoreTo(other, folder);
    for (const each of [table, fork])
      expect((await each.get('/export', each.tokens.gm, there)).text).toBe((await each.get('/export')).text);
    const back = [await table.gm(there), await table.connect(ana.token, there)];
    expect(await Promise.all(back.map((client) => client.say('Again', { id: 'one' })))).toEqual(seqs);
    // In the fork, that id was never used.
    expect(await (await fork.gm(there)).say('New', { id: 'one' })).toBe(Math.max(...seqs) + 2);
  });

  test('G4: a table in play is replaced only when asked, and those at it follow', async () => {
    const { place, gm, ana, folder } = await played();
    await backUpFrom(place, folder);
    const then = ana.seq;
    await ana.reach(await gm.say('Later'));
    await expect(restoreTo(place, folder)).rejects.toThrow('exists already');
    await restoreTo(place, folder, { overwrite: true });
    await ana.until(() => ana.seq === then);
    expect(await ana.say('Where were we?')).toBe(then + 1);
  });

  test('G8: with new links, a table in play closes to every old one, and opens to the new', async () => {
    const { place, table, gm, ana, folder } = await played();
    await backUpFrom(place, folder);
    const [restored] = await restoreTo(place, folder, { overwrite: true, newLinks: true });
    for (const client of [gm, ana]) {
      expect(await client.ended()).toBe(FINAL_CLOSE.unknownLink);
      expect(client.closed?.reason).toContain('restored this table with new links');
    }
    for (const token of [...Object.values(table.tokens), ana.token])
      expect((await table.get('', token)).status).toBe(401);
    const back = await table.connect(restored?.links?.seats[ana.seatId] ?? '');
    expect(await back.say('Back')).toBe(ana.seq + 1);
  });

  test('G8: new links that are issued while a table opens close it to the old one too', async () => {
    const place = await newPlace();
    const [server, folder] = [await serve(place), scratchFolder()];
    const table = await TestTable.create(server);
    await backUpFrom(place, folder);
    const secret = server.store.secret.bind(server.store);
    vi.spyOn(server.store, 'secret').mockImplementationOnce(async (id) => {
      const old = await secret(id);
      await restoreTo(place, folder, { overwrite: true, newLinks: true });
      return old;
    });
    expect((await table.get('')).status).toBe(401);
  });

  test('a damaged table is saved up to its last good entry, unless the last backup has more of it', async () => {
    const { place, server, table, gm, folder } = await played();
    const last = await gm.say('The last word');
    await backUpFrom(place, folder);
    await damage(server.store, table.id, last);
    await TestTable.import(server, longExport(3));

    const again = await backUpFrom(place, folder);
    expect(again.damage).toEqual([expect.stringContaining(`keeps its earlier copy, of ${last} entries`)]);
    const fresh = await backUpFrom(place, scratchFolder());
    expect(fresh.damage).toEqual([expect.stringContaining(`Entry ${last} of this table cannot be read`)]);
    const lengths = [again, fresh].map(({ tables }) => new Set(tables.map(({ entries }) => entries)));
    expect(lengths).toEqual([new Set([last, 4]), new Set([last - 1, 4])]);

    await restoreTo(place, folder, { overwrite: true });
    expect((await table.get('/export')).text).toContain('The last word');
  });
});

async function backedUp() {
  const place = { data: scratchFolder() };
  const server = await serve(place);
  const tables = [await TestTable.create(server), await TestTable.create(server)] as const;
  const folder = scratchFolder();
  await backUpFrom(place, folder);
  return { place, server, tables, folder, before: contentsOf(folder) };
}

test("a backup takes the last one's place, keeps a deleted table for a while, and leaves other files alone", async () => {
  const { place, server, tables, folder } = await backedUp();
  writeFileSync(join(folder, 'notes.jsonl'), 'Mine');
  await (await tables[0].gm()).say('More');
  await server.store.delete(tables[1].id);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  async function filesAfter(days: number) {
    vi.setSystemTime(Date.now() + days * 86_400_000);
    await backUpFrom(place, folder);
    return readdirSync(folder)
      .map((name) => name.split('.')[0])
      .sort();
  }
  const lasting = [tables[0].id, 'notes', 'retcon-backup'].sort();
  for (const days of [0, LIMITS.lostTableDays - 1])
    expect(await filesAfter(days)).toEqual([...lasting, tables[1].id].sort());
  expect(await filesAfter(1)).toEqual(lasting);
});

test('a backup of a store that was put back to an older state keeps the longer copy too', async () => {
  const { place, tables, folder: older } = await backedUp();
  const folder = scratchFolder();
  await (await tables[0].gm()).say('Only in the newer backup');
  await backUpFrom(place, folder);
  await restoreTo(place, older, { overwrite: true });
  const { retained } = await backUpFrom(place, folder);
  expect(retained.map((copy) => contentsOf(folder)[fileOf(copy)])).toEqual([
    expect.stringContaining('Only in the newer backup'),
  ]);
});

test('of two backups to one folder, the first stops and says why', async () => {
  const { place, folder, before } = await backedUp();
  const store = await open({ ...place, serving: false, readOnly: true });
  const secret = store.secret.bind(store);
  vi.spyOn(store, 'secret').mockImplementationOnce((id) => backUpFrom(place, folder).then(() => secret(id)));
  await expect(backUp(store, folder)).rejects.toThrow('Another backup began');
  expect(contentsOf(folder)).toEqual(before);
});

test('a backup whose store goes away, or has lost every table, changes nothing', async () => {
  const { place, tables, folder, before } = await backedUp();
  for (const table of tables) await (await table.gm()).say('More');
  const store = await open({ ...place, serving: false, readOnly: true });
  const [secret, second] = [store.secret.bind(store), tables.map(({ id }) => id).sort()[1]];
  store.secret = (id) => secret(id).finally(() => id === second && void store.close());
  await expect(backUp(store, folder)).rejects.toThrow('SQLite failed');
  await expect(backUp(await open({ data: scratchFolder() }), folder)).rejects.toThrow('has none of them');
  expect(contentsOf(folder)).toEqual(before);
});

test.each([
  ['the good entries', false],
  ['its earlier copy', true],
])('G8: a link that was reset after the damage does not come back with %s', async (_, hasEarlier) => {
  const { place, server, tables } = await backedUp();
  const [table, gm] = [tables[0], await tables[0].gm()];
  const [folder, other] = [scratchFolder(), { data: scratchFolder() }];
  const lost = await gm.say('Lost');
  if (hasEarlier) await backUpFrom(place, folder);
  await gm.do({ type: 'ResetLink', link: 'spectator' });
  await damage(server.store, table.id, lost);
  await backUpFrom(place, folder);
  await restoreTo(other, folder);
  const there = await serve(other);
  const statuses = tables.map(async (each) => (await each.get('', each.tokens.spectator, there)).status);
  expect(await Promise.all(statuses)).toEqual([401, 200]);
});

test('G8: in a restored table, a link stays revoked when the entry that revoked it is damaged', async () => {
  const { place, tables, folder } = await backedUp();
  const [table, other] = [tables[0], { data: scratchFolder() }];
  const seq = await (await table.gm()).do({ type: 'ResetLink', link: 'spectator' });
  await backUpFrom(place, folder);
  await restoreTo(other, folder);
  const db = new (loadDriver())(join(other.data, 'retcon.db'));
  db.prepare("UPDATE entries SET json = '{' WHERE seq = ?").run(seq);
  db.close();
  const there = await serve(other);
  expect((await table.get('', table.tokens.gm, there)).json).toMatchObject({ damage: { lastGood: seq - 1 } });
  expect((await table.get('', table.tokens.spectator, there)).status).toBe(401);
});

test('a backup that passed through Windows restores like a clean one', async () => {
  const { server, tables, folder, before } = await backedUp();
  for (const [name, text] of Object.entries(before))
    writeFileSync(join(folder, name), `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`);
  const other = { data: scratchFolder() };
  await restoreTo(other, folder);
  const { id } = tables[0];
  expect(await (await open(other)).read(id, 0, 99)).toEqual(await server.store.read(id, 0, 99));
});

test.each([
  ['cut short', (text: string) => text.slice(0, text.lastIndexOf('{"format"')), 'cut short'],
  ['changed', (text: string) => text.replaceAll('Kana', 'Kama'), 'changed since the backup'],
])('a file that was %s replaces nothing', async (_, harm, words) => {
  const { place, tables, folder, before } = await backedUp();
  const [table] = tables;
  await (await table.gm()).say('Since then');
  const [name = '', text = ''] = Object.entries(before).find(([name]) => name.startsWith(table.id)) ?? [];
  writeFileSync(join(folder, name), harm(text));
  await expect(restoreTo(place, folder, { overwrite: true })).rejects.toThrow(words);
  expect((await table.get('/export')).text).toContain('Since then');
});

test.each([
  ['{"retcon":', 'it is not whole JSON'],
  ['{"retcon":"backup","format":2}', 'newer Retcon'],
  ['{"retcon":"backup","format":1,"tables":[{"id":"../elsewhere"}]}', 'id'],
])('the manifest %s is refused, and no backup replaces it', async (text, words) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, MANIFEST), text);
  await expect(readManifest(folder)).rejects.toThrow(words);
  await expect(backUp(await open({ data: scratchFolder() }), folder)).rejects.toThrow(words);
  expect(contentsOf(folder)).toEqual({ [MANIFEST]: text });
});
