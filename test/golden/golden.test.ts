import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readManifest } from '../../server/backup/manifest.ts';
import { restoreTable } from '../../server/backup/restore.ts';
import { openStore } from '../../server/open-store.ts';
import { RETCON } from '../../server/retcon/index.ts';
import { readEntry } from '../../shared/engine/log/formats.ts';
import { RULES } from '../../shared/game/index.ts';
import type { TableView } from '../../shared/game/protocol.ts';
import { required } from '../../shared/required.ts';
import { forThisTest } from '../server/fixtures.ts';
import { TestClient, TestTable } from '../support/client.ts';
import { SCRIPTS } from '../support/command-scripts.ts';
import { fetchPicture, png } from '../support/pictures.ts';
import { playScript } from '../support/play-script.ts';
import { startPostgres } from '../support/postgres.ts';
import { startRedis } from '../support/redis.ts';
import { removeFolder, serveHere, tempFolder, type TestServer } from '../support/server.ts';
import { eventsMissingFrom } from './missing-events.ts';
import { playGoldenNight } from './script.ts';

const FORMATS = readdirSync(import.meta.dirname).filter((name) => name.startsWith('format-'));

const read = (format: string, file: string) => readFileSync(join(import.meta.dirname, format, file), 'utf8');

interface Expected {
  tableId: string;
  token: string;
  seq: number;
  state: TableView;
  /** Its id. */
  picture?: string;
  /** Short tables in the same store, with the events that the long one lacks. */
  others?: Expected[];
}

describe.each(FORMATS)('a table stored in %s', (format) => {
  const expected = JSON.parse(read(format, 'expected.json')) as Expected;
  const files = readdirSync(join(import.meta.dirname, format));

  async function serve(data = tempFolder()) {
    const server = await serveHere({ data });
    onTestFinished(async () => {
      await server.stop();
      removeFolder(data);
    });
    return server;
  }

  async function expectWhole(server: TestServer) {
    const gm = await TestClient.connect(server, expected.tableId, expected.token);
    expect(gm.state).toMatchObject(expected.state);
    const table = new TestTable(server, {
      tableId: expected.tableId,
      tokens: { gm: expected.token, invite: '', spectator: '' },
    });
    if (expected.picture) expect(await fetchPicture(table, expected.picture)).toEqual(png());
    for (const { tableId, token, state } of expected.others ?? [])
      expect((await TestClient.connect(server, tableId, token)).state).toMatchObject(state);
    if (format.startsWith('format-1')) {
      expect((await table.get('/sessions')).json).toMatchObject({
        sessions: [{ number: 1, from: 1, upTo: expected.seq }],
      });
      expect((await table.get('/recap?session=1')).text).toMatch(/A fight with .* in round \d/);
      expect((await table.get('/log?q=OPENS')).json).toMatchObject({ entries: [{ seq: 1 }] });
    }

    const entries = read(format, 'export.jsonl')
      .trim()
      .split('\n')
      .slice(1, 1 + expected.seq)
      .map((line) => readEntry(RULES, line));
    const revised = new Set(entries.flatMap(({ revisions = [] }) => revisions.map(({ seq }) => seq)));
    const { seq } = required(
      entries.find(({ command, seq }) => command.type === 'CreateCharacter' && !revised.has(seq)),
      'first character',
    );

    await gm.do({ type: 'Undo', seq });
    expect(gm.state.characters).not.toHaveProperty(`c${seq}`);
    await gm.do({ type: 'Redo', seq });
    expect(gm.state).toMatchObject(expected.state);
    expect(await gm.do({ type: 'EndScene' })).toBe(expected.seq + 3);
  }

  test('opens whole from its SQLite file, by its old link, can be corrected, and plays on', async () => {
    const data = tempFolder();
    copyFileSync(join(import.meta.dirname, format, 'retcon.db'), join(data, 'retcon.db'));
    await expectWhole(await serve(data));
  });

  // The short table of format 1 was recorded on SQLite alone.
  if (files.includes('dump.rdb')) {
    test('does so from Redis too', async () => {
      const redis = await forThisTest(startRedis({ settings: { appendonly: 'no' } }));
      await redis.kill();
      copyFileSync(join(import.meta.dirname, format, 'dump.rdb'), join(redis.dir, 'dump.rdb'));
      await redis.start();
      await redis.command('CONFIG', 'SET', 'appendonly', 'yes');
      await redis.shows(/aof_enabled:1/, /aof_rewrite_in_progress:0/, /aof_rewrite_scheduled:0/);
      await expectWhole(await forThisTest(serveHere({ redis: redis.url })));
    });
  }

  // Format 1 had neither.
  if (files.includes('postgres.sql')) {
    test('does so from PostgreSQL', async () => {
      const postgres = await forThisTest(startPostgres());
      await postgres.query(read(format, 'postgres.sql'));
      await expectWhole(await forThisTest(serveHere({ postgres: postgres.url })));
    });

    test('does so from its backup', async () => {
      const [data, backup] = [tempFolder(), join(import.meta.dirname, format, 'backup')];
      const store = await openStore({ ...RETCON, data, serving: false });
      for (const saved of required(await readManifest(backup), 'backup').tables)
        await restoreTable(store, backup, saved, {});
      await store.close();
      await expectWhole(await serve(data));
    });
  }

  test('opens whole from its export', async () => {
    const table = await TestTable.import(await serve(), read(format, 'export.jsonl'));
    expect((await table.gm()).state).toMatchObject({
      ...expected.state,
      origin: { kind: 'import', at: expected.seq },
    });
    expect((await table.get('/log?after=0&limit=500')).json).toHaveProperty(
      'entries.length',
      expected.seq + 1,
    );
  });
});

test('every type of event happens in the golden night or in a script', async () => {
  const sessions = await Promise.all([playGoldenNight(), ...SCRIPTS.map(playScript)]);
  expect(
    eventsMissingFrom(sessions),
    'Add a script that gives it to test/support/command-scripts.ts.',
  ).toEqual([]);
});
