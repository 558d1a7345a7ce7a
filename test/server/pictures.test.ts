import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../server/backup/backup.ts';
import { restoreTable } from '../../server/backup/restore.ts';
import { StoredLog } from '../../server/tables/stored-log.ts';
import { TableHistory } from '../../shared/engine/history/history.ts';
import { RULES } from '../../shared/game/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { required } from '../../shared/required.ts';
import { open, scratchFolder } from '../stores/fixtures.ts';
import { http, TestTable } from '../support/client.ts';
import { addPicture, fetchPicture, png, sendPicture } from '../support/pictures.ts';
import { removeFolder, serveHere, tempFolder } from '../support/server.ts';
import { forThisTest, longExport, SETTINGS, useNodes } from './fixtures.ts';

/** Of the demo table. */
const [KANA, ADMIRAL] = ['Kana', 'The Pale Admiral'];

const MIB = 1024 * 1024;
const MAP = png(randomBytes(LIMITS.largePictureBytes / 2 - 50_000).toString('hex'), 8192, 4096);
/** `toEqual` would take seconds over so many bytes. */
const isMap = (fetched: Buffer | number) => typeof fetched !== 'number' && MAP.equals(fetched);

describe.each(SETTINGS)('with %s', (setting) => {
  const nodes = useNodes(setting);

  test("G7: a portrait is fetched by those who see its character's name, now or in a replay, and by no one else", async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, { spectator }] = [await table.gm(), table.tokens];
    const [bytes, characterId] = [png('admiral'), gm.idOf(ADMIRAL)];
    const picture = await addPicture(table, bytes);
    const unseen = await gm.do({ type: 'SetPortrait', characterId, picture });
    const seenBy = (query = '') => fetchPicture(table, picture + query, spectator, nodes.far);
    expect([await fetchPicture(table, picture), await seenBy()]).toEqual([bytes, 404]);

    const shown = await gm.do({ type: 'RevealCharacter', characterId });
    expect(await seenBy()).toEqual(bytes);
    await gm.do({ type: 'HideCharacter', characterId });
    expect([await seenBy(), await seenBy(`?at=${unseen}`), await seenBy(`?at=${shown}`)]).toEqual([
      404,
      404,
      bytes,
    ]);
  });

  test('an export and a fork carry the pictures, which the log does not hold, and deleting a table takes only its own', async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, ana] = [await table.gm(), await table.player('Ana')];
    const [scene, portrait] = [png('harbour'), png('kana')];
    const ids = [await addPicture(table, scene), await addPicture(table, portrait, ana.token)] as const;
    await gm.do({ type: 'SetScene', picture: ids[0] });
    const head = await gm.do({ type: 'SetPortrait', characterId: gm.idOf(KANA), picture: ids[1] });

    const { text } = await table.get('/export');
    expect(
      text
        .split('\n')
        .slice(0, head + 1)
        .join(),
    ).not.toContain(scene.toString('base64'));
    const copies = [
      await table.fork(head),
      await TestTable.import(nodes.far, `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`),
    ];
    await http(nodes.near, 'DELETE', table.path, { token: table.tokens.gm });
    expect([
      await nodes.near.store.pictures(table.id),
      await nodes.near.store.picture(table.id, ids[0]),
    ]).toEqual([[], null]);
    for (const copy of copies)
      expect(await Promise.all(ids.map((id) => fetchPicture(copy, id, copy.tokens.spectator)))).toEqual([
        scene,
        portrait,
      ]);
  });

  test('the largest map comes whole through a fork, an export, a backup and another node, and leaves nothing behind', async () => {
    const [source, other] = [await forThisTest(serveHere()), nodes.near];
    const original = await TestTable.create(source, { name: 'Mine' });
    const id = await addPicture(original, MAP);
    const folder = scratchFolder();
    const [saved] = (await backUp(source.store, folder)).tables;
    await restoreTable(other.store, folder, required(saved, 'saved table'), {});
    const restored = new TestTable(other, { tableId: original.id, tokens: original.tokens });
    const table = await TestTable.import(other, (await (await restored.fork(1)).get('/export')).text);
    expect(isMap(await fetchPicture(table, id, table.tokens.gm, nodes.far))).toBe(true);
    expect(await other.store.pictures(table.id)).toEqual([{ id, bytes: MAP.length }]);

    await http(other, 'DELETE', `${table.path}/pictures/${id}`, { token: table.tokens.gm });
    expect(await other.store.picture(table.id, `${id}/1`)).toBeNull();
    expect(isMap(await fetchPicture(table, await addPicture(table, MAP)))).toBe(true);
  });

  test('a fork and an import have their snapshots before they are first opened', async () => {
    const imported = await TestTable.import(nodes.near, longExport(450));
    const { id } = await imported.fork(450);
    const read = vi.spyOn(nodes.far.store, 'read');
    for (const tableId of [imported.id, id]) {
      await new TableHistory(RULES, new StoredLog(nodes.far.store, tableId)).tableAt(451);
      expect(Math.min(...read.mock.calls.map(([, after]) => after))).toBe(399);
    }
    read.mockRestore();
  });
});

describe('on one node', () => {
  const nodes = useNodes('one node on SQLite');

  test.each([
    ['nothing', Buffer.alloc(0), 400, /it is empty/],
    ['text', Buffer.from('Dear diary'), 400, /not a PNG, JPEG or WebP/],
    [
      'SVG',
      Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script/></svg>'),
      400,
      /not a PNG/,
    ],
    ['GIF', Buffer.from('R0lGODlhAQABAAAAACw=', 'base64'), 400, /not a PNG/],
    ['half a PNG', png().subarray(0, 50), 400, /cut short/],
    ['the start of a JPEG', Buffer.from('ffd8ffe00010', 'hex'), 400, /cut short/],
    ['a very wide picture', png('', 9000, 10), 400, /9000 by 10 pixels, and the limit is 8192/],
    ['a small file of many pixels', png('', 6000, 6000), 400, /the limit is 33,554,432 in all/],
    ['a large file', png('x'.repeat(LIMITS.largePictureBytes)), 413, /larger than the limit of 8 MiB/],
  ])('%s is refused, with its cause', async (_, bytes, status, cause) => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    expect(await sendPicture(table, bytes)).toMatchObject({
      status,
      json: { message: expect.stringMatching(cause) as string },
    });
    expect(await nodes.near.store.pictures(table.id)).toEqual([]);
  });

  test("a player's picture has smaller limits than the GM's, in an import too", async () => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    const { token } = await table.seat('Ana');
    const wide = png('', 3000, 10);
    expect((await sendPicture(table, wide, token)).text).toContain('the limit is 2048');
    expect((await sendPicture(table, png('x'.repeat(LIMITS.pictureBytes)), token)).text).toContain('1 MiB');
    await addPicture(table, wide);
    const file = (await table.get('/export')).text.replace('"gm-', '"player-');
    expect((await http(nodes.near, 'POST', '/api/tables/import', { file })).text).toContain('is 2048');
  });

  test('G9: those who fetch a map together share one read of it, and lose it when it is removed', async () => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    const id = await addPicture(table, MAP);
    const read = vi.spyOn(nodes.near.store, 'picture');
    onTestFinished(() => read.mockRestore());
    const slow = await fetch(`${nodes.near.url}${table.path}/pictures/${id}`, {
      headers: { authorization: `Bearer ${table.tokens.gm}` },
    });
    expect(isMap(await fetchPicture(table, id))).toBe(true);
    expect(read).toHaveBeenCalledTimes(1);
    await http(nodes.near, 'DELETE', `${table.path}/pictures/${id}`, { token: table.tokens.gm });
    expect(await fetchPicture(table, id)).toBe(404);
    await slow.body?.cancel();
  });

  test('what is left of a large picture that was never finished is not listed, and gives up its room', async () => {
    const { id: tableId } = await TestTable.create(nodes.near, { name: 'Mine' });
    const { store } = nodes.near;
    const quota = { prefix: 'gm-', bytes: 3 * MIB, count: 9 };
    const add = (id: string, length: number) =>
      store.addPicture(tableId, { id, bytes: Buffer.alloc(length) }, quota);
    await add('gm-crashed/1', MIB);
    expect(await store.pictures(tableId)).toEqual([]);
    expect([await add('gm-over', 4 * MIB), await add('gm-fits', 3 * MIB)]).toEqual(['full', 'added']);
    expect(await store.pictures(tableId)).toEqual([{ id: 'gm-fits', bytes: 3 * MIB }]);
    expect((await store.picture(tableId, 'gm-fits'))?.length).toBe(3 * MIB);
  });

  test("G7: the map of a prepared encounter is the GM's alone until it is brought on", async () => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    const [gm, picture] = [await table.gm(), await addPicture(table, png('lair'))];
    const members = [{ sheet: { name: 'Wyrm', kind: 'npc', levels: { warrior: 1 } }, count: 1 } as const];
    await gm.do({ type: 'PrepareEncounter', name: 'Lair', members, map: { width: 50, height: 50, picture } });
    expect(await fetchPicture(table, picture, table.tokens.spectator)).toBe(404);
    await gm.do({ type: 'BringOn', encounterId: gm.state.encounters[0]?.id ?? '' });
    expect(await fetchPicture(table, picture, table.tokens.spectator)).toEqual(png('lair'));
  });

  test('G9: a JPEG is measured by its segments, and one that needs searching a byte at a time is refused', async () => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    const [start, rest] = ['ffd8ffe000040000', 'ffc0000b080004000401011100ffda000801010000003f00ffd9'];
    const send = async (hex: string) => (await sendPicture(table, Buffer.from(hex, 'hex'))).status;
    expect([await send(start + rest), await send(start + '00'.repeat(100_000) + rest)]).toEqual([201, 400]);
  });

  test('a file of no stated length is refused once it passes the limit', async () => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    const file = new Blob([new Uint8Array(2 * LIMITS.largePictureBytes)]).stream();
    expect(
      (await http(nodes.near, 'POST', `${table.path}/pictures`, { token: table.tokens.gm, file })).status,
    ).toBe(413);
  });

  test("G9: a picture past a seat's share, or the players' quota, is refused until the GM makes room", async () => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    const large = (index: number) => png(String(index).repeat(LIMITS.pictureBytes - 200));
    const noRoom = (limit: string) => ({ status: 413, text: expect.stringContaining(limit) as string });
    const ana = await table.seat('Ana');
    const first = await addPicture(table, large(0), ana.token);
    const together = await Promise.all([1, 2, 3].map((index) => sendPicture(table, large(index), ana.token)));
    expect(together.filter(({ status }) => status !== 201)).toMatchObject([noRoom('2 MiB'), noRoom('2 MiB')]);

    for (const name of ['Ben', 'Cy', 'Di']) {
      const { token } = await table.seat(name);
      for (const index of [0, 1]) await addPicture(table, large(index), token);
    }
    const { token } = await table.seat('Eve');
    expect(await sendPicture(table, large(8), token)).toMatchObject(noRoom('8 MiB'));
    expect(await addPicture(table, large(0), ana.token)).toBe(first);
    expect(await addPicture(table, large(8))).toMatch(/^gm-/);
    await http(nodes.near, 'DELETE', `${table.path}/pictures/${first}`, { token: table.tokens.gm });
    expect((await sendPicture(table, large(8), token)).status).toBe(201);
  });

  test('an import whose picture is no picture, or is missing, makes no table', async () => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    const picture = await addPicture(table, png());
    const [header, entry] = (await table.get('/export')).text.split('\n');
    const before = await nodes.near.store.tableIds();
    const refusal = async (...lines: unknown[]) =>
      (await http(nodes.near, 'POST', '/api/tables/import', { file: lines.join('\n') })).text;
    expect(await refusal(header, entry, JSON.stringify({ picture, data: btoa('<svg/>') }))).toMatch(
      /Line 3 .* not a PNG/,
    );
    expect(await refusal(header, entry)).toMatch(/cut short.*0 of its 1 pictures/);
    expect(await nodes.near.store.tableIds()).toEqual(before);
  });

  test('a backup carries the pictures to another store', async () => {
    const table = await TestTable.create(nodes.near, { name: 'Mine' });
    const picture = await addPicture(table, png('kept'));
    const folder = tempFolder();
    onTestFinished(() => removeFolder(folder));
    const saved = (await backUp(nodes.near.store, folder)).tables.find(({ id }) => id === table.id);
    const other = await forThisTest(serveHere());
    await restoreTable(other.store, folder, required(saved, 'saved table'), {});
    expect(await fetchPicture(table, picture, table.tokens.gm, other)).toEqual(png('kept'));
  });
});

test('a backup says that a picture is damaged, and keeps the copy that had it', async () => {
  const [data, folder] = [scratchFolder(), scratchFolder()];
  const server = await serveHere({ data });
  await addPicture(await TestTable.create(server), png('MARKER'.repeat(9000)));
  const { tables } = await backUp(server.store, folder);
  await server.stop();
  const file = readFileSync(join(data, 'retcon.db'));
  const page = Math.floor(file.indexOf('MARKER'.repeat(600)) / 4096) * 4096;
  writeFileSync(join(data, 'retcon.db'), file.fill(0xff, page, page + 4096));

  const { damage, retained } = await backUp(await open({ data }), folder);
  expect(damage).toEqual([expect.stringContaining('has 1 damaged picture')]);
  expect(retained).toMatchObject(tables);
});
