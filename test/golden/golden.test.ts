import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readEntry } from '../../shared/history/upgrade.ts';
import { gameEvent } from '../../shared/rules/events.ts';
import { tableEvent } from '../../shared/table/events.ts';
import type { TableView } from '../../shared/views/types.ts';
import { TestClient, TestTable } from '../support/client.ts';
import { removeFolder, serveHere, tempFolder } from '../support/server.ts';

const FORMATS = readdirSync(import.meta.dirname)
  .filter((name) => name.startsWith('format-'))
  .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }));

const read = (format: string, file: string) => readFileSync(join(import.meta.dirname, format, file), 'utf8');

describe.each(FORMATS)('a table stored in %s', (format) => {
  const expected = JSON.parse(read(format, 'expected.json')) as {
    tableId: string;
    token: string;
    seq: number;
    state: TableView;
  };

  async function serve(data = tempFolder()) {
    const server = await serveHere({ data });
    onTestFinished(async () => {
      await server.stop();
      removeFolder(data);
    });
    return server;
  }

  test('opens whole from its SQLite file, by its old link, and plays on', async () => {
    const data = tempFolder();
    copyFileSync(join(import.meta.dirname, format, 'retcon.db'), join(data, 'retcon.db'));
    const gm = await TestClient.connect(await serve(data), expected.tableId, expected.token);
    expect(gm.state).toMatchObject(expected.state);
    expect(await gm.do({ type: 'EndScene' })).toBe(expected.seq + 1);
  });

  test('opens whole from its export', async () => {
    const table = await TestTable.import(await serve(), read(format, 'export.jsonl'));
    expect((await table.gm()).state).toMatchObject(expected.state);
    expect((await table.get('/log?after=0&limit=500')).json).toHaveProperty(
      'entries.length',
      expected.seq + 1,
    );
  });
});

test('the newest golden table holds every type of event', () => {
  const entries = read(FORMATS.at(-1) ?? '', 'export.jsonl')
    .trim()
    .split('\n')
    .slice(1)
    .map(readEntry);
  const accounts = entries.flatMap((entry) => [entry, ...(entry.revisions ?? [])]);
  const held = accounts.flatMap(({ events, tableEvents }) =>
    [...events, ...tableEvents].map(({ type }) => type),
  );
  const all = [...gameEvent.options, ...tableEvent.options].map(({ shape }) => shape.type.value);
  expect(new Set(held)).toEqual(new Set(all));
});
