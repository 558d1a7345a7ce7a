import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { Chance } from '../support/chance.ts';
import { http, TestTable } from '../support/client.ts';
import { randomMove } from '../support/random-play.ts';
import { exportedEntries, failedCast, longExport, SETTINGS, useNodes } from './fixtures.ts';
import { mutate } from './mutate.ts';

describe.each(SETTINGS)('with %s', (setting) => {
  const nodes = useNodes(setting);
  const upload = (file: BodyInit) => http(nodes.near, 'POST', '/api/tables/import', { file });

  test('a fork has the entries as they stood then, new links and no seats', async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, ana] = [await table.gm(), await table.player('Ana')];
    const kana = gm.idOf('Kana');
    const seq = await gm.do(...failedCast(kana));
    await gm.do({ type: 'Undo', seq });
    await gm.do({ type: 'ResetLink', link: 'spectator' });
    const fork = await table.fork(seq);
    const { state } = await fork.gm(nodes.far);
    expect([state.characters[kana]?.fatigue, state.seats]).toEqual(['strained', {}]);
    expect((await exportedEntries(fork)).slice(0, -1)).toEqual((await exportedEntries(table)).slice(0, seq));
    for (const token of [table.tokens.gm, ana.token]) expect((await fork.get('', token)).status).toBe(401);
    expect((await (await table.fork(gm.seq)).spectator(nodes.far)).closed).toBeUndefined();
  });

  test('G7: words that have been taken back since do not come back in a fork', async () => {
    const table = await TestTable.create(nodes.near);
    const gm = await table.gm();
    const slips = [await gm.say('Xyzzy'), await gm.say('Plugh')];
    const basedOn = await gm.do({ type: 'WriteNote', title: 'Letter', text: 'Come. (A trap.)' });
    const noteId = `n${basedOn}`;
    const at = await gm.do({ type: 'RevealNote', noteId });
    for (const seq of slips) await gm.do({ type: 'Undo', seq });
    await gm.do({ type: 'WriteNote', noteId, basedOn, title: 'Letter', text: 'Come.' });

    const fork = await table.fork(at);
    const routes = ['/log', `/log?at=${at}`, '/log?q=xyzzy', '/recap', '/notes', `/notes/${noteId}?at=${at}`];
    for (const route of routes)
      expect((await fork.get(route, fork.tokens.spectator)).text, route).not.toMatch(/Xyzzy|Plugh|trap/);
    expect((await fork.get(`/notes/${noteId}`)).text).toContain('trap');
    const copy = await TestTable.import(nodes.near, (await fork.get('/export')).text);
    await (await copy.gm()).do({ type: 'Redo', seq: slips[1] ?? 0 });
    expect((await copy.get('/log', copy.tokens.spectator)).text).toContain('Plugh');
    expect((await fork.gm()).state.origin).toEqual({ kind: 'fork', at });
  });

  test('a fork and its export have the stars as they are now, however late they were given', async () => {
    const table = await TestTable.create(nodes.near);
    const gm = await table.gm();
    const star = (seq: number, starred: boolean) => gm.do({ type: 'StarEntry', seq, starred });
    const [dull, fine] = [await gm.say('Dull'), await gm.say('Fine')];
    const at = await star(dull, true);
    await star(dull, false);
    await star(fine, true);
    await star(await gm.say('Later'), true);
    const copy = await TestTable.import(nodes.near, (await (await table.fork(at)).get('/export')).text);
    expect((await copy.gm()).state.stars).toEqual([fine]);
    expect((await copy.get('/log', copy.tokens.spectator)).text).not.toMatch(/star(s|red)\b/i);
  });

  test('an export imports the same with a BOM, CRLF and blank lines, however its bytes are cut up', async () => {
    const table = await TestTable.create(nodes.near, { name: 'Остров 忍者 🦖', demo: true });
    const { text } = await table.get('/export');
    const bytes = Buffer.from(`\ufeff${text.trimEnd().replaceAll('\n', '\r\n\r\n')}`);
    const body = new ReadableStream({
      start(stream) {
        for (let at = 0; at < bytes.length; at += 7) stream.enqueue(bytes.subarray(at, at + 7));
        stream.close();
      },
    });
    const copy = await TestTable.import(nodes.far, body);
    expect((await copy.gm()).state).toEqual({
      ...(await table.gm()).state,
      origin: { kind: 'import', at: 12 },
    });
    expect((await exportedEntries(copy)).slice(0, -1)).toEqual(await exportedEntries(table));
  });

  test('a file that cannot be imported is refused with the line and the cause, and nothing is made', async () => {
    const lines = longExport(600).trimEnd().split('\n');
    const before = await nodes.near.store.tableIds();
    const cases = [
      ['', /empty/],
      [lines.slice(0, -1).join('\n'), /cut short.*line 600/],
      [lines.toSpliced(400, 1).join('\n'), /Line 401.*out of order/],
      [Buffer.from(lines.join('\n').replace('Line 300', 'Línea'), 'latin1'), /Line 301.*not UTF-8/],
      [
        `${lines[0] ?? ''}\n${'x'.repeat(LIMITS.importLineBytes + 1)}`,
        /Line 2.*longer than the limit.*retcon import/,
      ],
    ] as const;
    for (const [file, cause] of cases) {
      expect(await upload(file)).toMatchObject({
        status: 400,
        json: { code: 'invalid', message: expect.stringMatching(cause) as string },
      });
    }
    expect((await nodes.near.store.tableIds()).sort()).toEqual(before.sort());
  });
});

describe('fuzzing', () => {
  const nodes = useNodes('one node on SQLite');

  test('a tampered export is refused, or makes a table that can be shown and played', async () => {
    const chance = new Chance('imports');
    const table = await TestTable.create(nodes.near);
    const gm = await table.gm();
    while (gm.seq < 30) {
      const { command, ...extras } = randomMove(chance, gm.state);
      await gm.ask(command, extras);
    }
    await gm.do({ type: 'Undo', seq: 4 });
    const lines = (await table.get('/export')).text.trimEnd().split('\n');

    const made: number[] = [];
    for (let run = 0; run < 200; run++) {
      const at = chance.int(0, lines.length - 1);
      const file = lines
        .with(at, JSON.stringify(mutate(chance, JSON.parse(lines[at] ?? '')) ?? null))
        .join('\n');
      const copy = await TestTable.import(nodes.near, file).catch((error: unknown) => {
        expect(String(error)).toMatch(/got 400.*[Ll]ine \d+/);
      });
      if (!copy) continue;
      made.push(await (await copy.gm()).say('Hello'));
      expect((await copy.get('/recap', copy.tokens.spectator)).status).toBe(200);
    }
    expect(made.length).toBeGreaterThan(2);
    expect(nodes.near.logs.filter((line) => line.includes('unexpected error'))).toEqual([]);
  });
});
