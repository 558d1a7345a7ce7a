import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../server/stores/sqlite/database.ts';
import { StoreUnavailable } from '../../server/stores/store.ts';
import { LIMITS } from '../../shared/limits.ts';
import { skippingClock } from '../support/clock.ts';
import {
  at,
  command,
  entries,
  entry,
  eventually,
  newTable,
  open,
  openLogged,
  scratchFolder,
  startChild,
} from './fixtures.ts';

/** A second connection, to look at the file or to make trouble. */
function inspect(data: string) {
  const { db, close } = openDatabase(data, false);
  onTestFinished(close);
  return { db, count: (from: string) => db.prepare(`SELECT count(*) FROM ${from}`).pluck().get() };
}

test.each(['new', 'put back from a copy'])(
  'G8: a folder that is %s is private to its user',
  async (origin) => {
    const data = join(scratchFolder(), 'data');
    if (origin !== 'new') {
      await (await open({ data })).close();
      for (const file of readdirSync(data)) chmodSync(join(data, file), 0o644);
      rmSync(join(data, 'retcon.reserve'));
    }
    await newTable(await open({ data }));
    const modeOf = (file: string) => (statSync(join(data, file)).mode & 0o777).toString(8);
    expect(Object.fromEntries(['.', ...readdirSync(data)].map((file) => [file, modeOf(file)]))).toEqual({
      '.': '700',
      'retcon.db': '600',
      'retcon.db-shm': '600',
      'retcon.db-wal': '600',
      'retcon.lock': '600',
      'retcon.reserve': '600',
    });
  },
);

test('G1: a reopened file still syncs every commit', async () => {
  const data = scratchFolder();
  await (await open({ data })).close();
  const { db } = inspect(data);
  expect([db.pragma('journal_mode'), db.pragma('synchronous'), db.pragma('fullfsync')].flat()).toEqual([
    { journal_mode: 'wal' },
    { synchronous: 2 },
    { fullfsync: 1 },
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

test('G9: a write waits for a lock while other work goes on, then gives up and says so', async () => {
  const skip = skippingClock();
  const data = scratchFolder();
  const { store, warnings } = await openLogged({ data });
  const id = await newTable(store);
  const { db } = inspect(data);
  db.exec('BEGIN IMMEDIATE');
  const waiting = store.append(id, at(1), [entry(2)]);
  // This very thread holds the lock, so a wait that stopped it could only fail.
  await store.read(id, 0, 1);
  db.exec('ROLLBACK');
  expect(await waiting).toEqual({ type: 'appended' });

  db.exec('BEGIN IMMEDIATE');
  const locked = store.append(id, at(2), [entry(3)]);
  skip(LIMITS.storeSeconds);
  await expect(locked).rejects.toThrow(StoreUnavailable);
  expect(warnings).toEqual([expect.stringContaining('database is locked')]);
  db.exec('ROLLBACK');
  expect(await store.ready()).toBe(true);
});

test('G9: the WAL is copied into the database as play goes on', async () => {
  const data = scratchFolder();
  const store = await open({ data });
  const id = await newTable(store);
  await store.append(id, at(1), [{ ...entry(2), json: 'x'.repeat(3e6) }]);
  await eventually(() => statSync(join(data, 'retcon.db')).size).toBeGreaterThan(3e6);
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

const filesHolding = (data: string, text: string) =>
  readdirSync(data).filter((file) => readFileSync(join(data, file)).includes(text));

async function markedTable(data: string) {
  const store = await open({ data });
  const other = await newTable(store);
  await store.create('gone', 'MARKER', [entries(1, 600).map((each) => ({ ...each, json: 'MARKER' }))]);
  await store.saveSnapshot('gone', { seq: 1, json: 'MARKER'.repeat(5000) });
  return { store, other };
}

test('a deleted table leaves none of its text in the files', async () => {
  const data = scratchFolder();
  await (await markedTable(data)).store.delete('gone');
  expect(filesHolding(data, 'MARKER')).toEqual([]);
});

test("G9: a deletion does not wait for another program's read, and its text goes when that ends or after a crash", async () => {
  const data = scratchFolder();
  const { store, other } = await markedTable(data);
  const { db, count } = inspect(data);
  db.exec('BEGIN');
  expect(count('tables')).toBe(2);
  await store.delete('gone');
  expect(await store.append(other, at(1), [entry(2)])).toEqual({ type: 'appended' });
  const crashed = scratchFolder();
  cpSync(data, crashed, { recursive: true });
  expect(filesHolding(crashed, 'MARKER')).toContain('retcon.db-wal');

  db.exec('COMMIT');
  await open({ data: crashed });
  await eventually(() => [data, crashed].flatMap((folder) => filesHolding(folder, 'MARKER'))).toEqual([]);
});

test('what a damaged page held is missing, and the rest can be read and deleted', async () => {
  const data = scratchFolder();
  const first = await open({ data });
  const log = entries(1, 300).map((each) => ({ ...each, json: `<${each.seq}>`.padEnd(500) }));
  await first.create('hurt', 's', [log]);
  await first.close();
  const file = readFileSync(join(data, 'retcon.db'));
  const page = Math.floor(file.indexOf('<300>') / 4096) * 4096;
  writeFileSync(join(data, 'retcon.db'), file.fill(0xff, page, page + 4096));

  const { store, warnings } = await openLogged({ data });
  expect((await store.head('hurt'))?.seq).toBe(300);
  const saved = await store.read('hurt', 0, 300);
  expect(saved).toEqual(log.filter(({ json }) => file.includes(json)).slice(0, saved.length));
  expect(saved.length).toBeGreaterThan(290);
  await store.delete('hurt');
  expect(await store.tableIds()).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('malformed')]);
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
