import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/stores/sqlite/database.ts';
import { StoreUnavailable } from '../../server/stores/store.ts';
import {
  at,
  command,
  entries,
  entry,
  eventually,
  newTable,
  open,
  scratchFolder,
  startChild,
} from './fixtures.ts';

/** A second connection, to look at the file or to make trouble. */
function inspect(data: string) {
  const { db, close } = openDatabase(data, false);
  onTestFinished(close);
  return { db, count: (from: string) => db.prepare(`SELECT count(*) FROM ${from}`).pluck().get() };
}

test('G8: the folder and its files are private to their user', async () => {
  const data = join(scratchFolder(), 'new');
  await newTable(await open({ data }));
  const modeOf = (file: string) => (statSync(join(data, file)).mode & 0o777).toString(8);
  expect(Object.fromEntries(['.', ...readdirSync(data)].map((file) => [file, modeOf(file)]))).toEqual({
    '.': '700',
    'retcon.db': '600',
    'retcon.db-shm': '600',
    'retcon.db-wal': '600',
    'retcon.lock': '600',
  });
});

test('G1: a reopened file still syncs every commit', async () => {
  const data = scratchFolder();
  await (await open({ data })).close();
  const { db } = inspect(data);
  expect([db.pragma('journal_mode'), db.pragma('synchronous')].flat()).toEqual([
    { journal_mode: 'wal' },
    { synchronous: 2 },
  ]);
});

test('G1: appends to many tables share a commit, which fails as one, and the store recovers', async () => {
  const data = scratchFolder();
  const store = await open({ data });
  const ids = await Promise.all(Array.from({ length: 20 }, () => newTable(store)));
  const { db, count } = inspect(data);
  const appendToAll = () => Promise.allSettled(ids.map((id) => store.append(id, at(1), [command(2, 'a')])));

  db.exec(`CREATE TRIGGER full BEFORE INSERT ON entries WHEN (SELECT count(*) FROM entries) = 39
           BEGIN SELECT raise(FAIL, 'disk is full'); END`);
  const reason: unknown = expect.any(StoreUnavailable);
  expect(await appendToAll()).toEqual(ids.map(() => ({ status: 'rejected', reason })));
  expect(count('entries')).toBe(20);

  db.exec('DROP TRIGGER full');
  expect(await appendToAll()).toEqual(ids.map(() => ({ status: 'fulfilled', value: { type: 'appended' } })));
});

test('G9: a write gives up on a file that another program keeps locked', async () => {
  const data = scratchFolder();
  const store = await open({ data });
  const id = await newTable(store);
  const { db } = inspect(data);
  db.exec('BEGIN IMMEDIATE');
  await expect(store.append(id, at(1), [entry(2)])).rejects.toThrow(StoreUnavailable);
  db.exec('ROLLBACK');
  expect(await store.append(id, at(1), [entry(2)])).toEqual({ type: 'appended' });
});

test('a running server keeps out a second one, but not the host, who reads and imports', async () => {
  const data = scratchFolder();
  const server = await startChild({ data });
  await expect(open({ data })).rejects.toThrow(/^Cannot open .*: another Retcon server is using it.*$/);
  const host = await open({ data, serving: false });
  await host.create('imported', 's', [entries(1, 600)]);
  expect(await host.tableIds()).toEqual(['played', 'imported']);
  const seen = server.acknowledged();
  await eventually(server.acknowledged).toBeGreaterThan(seen);
  expect((await host.head('played'))?.seq).toBeGreaterThan(seen);
});

test('G1 G2: kill -9 loses nothing acknowledged and leaves no lock; its half-made table is cleared away', async () => {
  const data = scratchFolder();
  const seq = await (await startChild({ data })).kill();
  const store = await open({ data });
  expect(await store.findCommands('played', [`k${seq}`])).toEqual(new Map([[`k${seq}`, seq]]));
  expect(await store.tableIds()).toEqual(['played']);
  await store.delete('played');
  await store.close();

  const { db, count } = inspect(data);
  expect(count('entries')).toBe(2); // So recent a draft could be another process's import.
  db.exec('UPDATE tables SET drafted_at = drafted_at - 3600000');
  await open({ data });
  await eventually(() => [count('tables'), count('entries')]).toEqual([0, 0]);
});

test('a deleted table leaves none of its text in the files', async () => {
  const data = scratchFolder();
  const store = await open({ data });
  await newTable(store);
  await store.create('gone', 'MARKER', [entries(1, 600).map((each) => ({ ...each, json: 'MARKER' }))]);
  await store.saveSnapshot('gone', { seq: 1, json: 'MARKER'.repeat(5000) });
  await store.delete('gone');
  expect(readdirSync(data).filter((file) => readFileSync(join(data, file)).includes('MARKER'))).toEqual([]);
});

test('data from a newer version is refused untouched', async () => {
  const data = scratchFolder();
  const { db } = inspect(data);
  db.exec('PRAGMA user_version = 99').close();
  const before = readFileSync(db.name);
  await expect(open({ data })).rejects.toThrow(/newer Retcon \(format 99;.*upgrade Retcon\.$/);
  expect(readFileSync(db.name).equals(before)).toBe(true);
});

test('a file that is not a database is refused untouched', async () => {
  const data = scratchFolder();
  writeFileSync(join(data, 'retcon.db'), 'my notes');
  await expect(open({ data })).rejects.toThrow(`Cannot open the data folder ${data}: file is not a database`);
  expect(readFileSync(join(data, 'retcon.db'), 'utf8')).toBe('my notes');
});
