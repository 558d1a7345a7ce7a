import { expect, onTestFinished, test, vi } from 'vitest';
import { exportTable, forkTable } from '../../client/connection/index.ts';
import { http, TestTable } from '../support/client.ts';
import { longExport, PATIENTLY, useNodes } from './fixtures.ts';

const nodes = useNodes('one node on SQLite');

const upload = (entries: number) => TestTable.import(nodes.near, longExport(entries));

/** Holds up the store's reads past an entry, until what it returns is called. */
function stopReadsPast(seq: number) {
  const { store } = nodes.near;
  const read = store.read.bind(store);
  let goOn = (): void => undefined;
  const allowed = new Promise<void>((resolve) => (goOn = resolve));
  const spy = vi.spyOn(store, 'read').mockImplementation(async (tableId, after, upTo) => {
    if (after > seq && upTo - after > 1) await allowed;
    return read(tableId, after, upTo);
  });
  onTestFinished(() => spy.mockRestore());
  return goOn;
}

test('a long table is made ready for search as soon as someone sits at it', async () => {
  const table = await upload(2100);
  const { store } = nodes.near;
  await table.gm();
  await expect.poll(() => store.page(table.id, 'text:2000'), PATIENTLY).not.toBeNull();
  expect(await store.page(table.id, 'text:0')).toContain('line 2');
});

test('a search answers within the time that it is given, and says how far back it got', async () => {
  const table = await upload(450);
  const { json } = await table.get('/log?q=xyzzy&within=0');
  expect(json).toEqual({ entries: [], reached: 401 });
});

test.each(['export', 'fork'])('an %s tells how far it has got', async (kind) => {
  const table = await upload(1000);
  const gm = { base: `${nodes.near.url}/`, tableId: table.id, token: table.tokens.gm };
  await table.get('');
  const goOn = stopReadsPast(500);
  let fraction = 0;
  const onProgress = (now: number) => (fraction = now);
  const done = kind === 'fork' ? forkTable(gm, 1000, undefined, onProgress) : exportTable(gm, onProgress);
  await expect.poll(() => fraction, PATIENTLY).toBeGreaterThan(0.4);
  expect(fraction).toBeLessThan(0.6);
  goOn();
  await done;
});

test('an import tells how far it has got, and its id is forgotten when it ends', async () => {
  const file = new TextEncoder().encode(longExport(1000));
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const writer = writable.getWriter();
  void writer.write(file.subarray(0, file.length / 2));
  const done = fetch(`${nodes.near.url}/api/tables/import?progress=mine`, {
    method: 'POST',
    headers: { 'content-type': 'application/x-ndjson' },
    body: readable,
    duplex: 'half',
  } as RequestInit);
  const progress = async () => (await http(nodes.near, 'GET', '/api/progress?progress=mine')).json;
  await expect.poll(progress, PATIENTLY).toEqual({ fraction: expect.closeTo(0.5, 1) as number });
  void writer.write(file.subarray(file.length / 2));
  void writer.close();
  expect((await done).status).toBe(201);
  await expect.poll(progress, PATIENTLY).toEqual({});
});
