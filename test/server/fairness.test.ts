import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CLIENT_GONE } from '../../server/access/request-errors.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Command } from '../../shared/game/protocol.ts';
import { http, TestClient, TestTable } from '../support/client.ts';
import { hurryingClock } from '../support/clock.ts';
import { expectConverged, failedCast, longExport, PATIENTLY, SETTINGS, times, useNodes } from './fixtures.ts';

/** Something for work to wait on, until it is released or the test ends. */
function hold() {
  const control = new AbortController();
  const release = () => control.abort();
  onTestFinished(release);
  return { released: once(control.signal, 'abort'), release };
}

// G9, by the order in which things finish and by what is read. The benchmark has the times.
describe.each(SETTINGS)('with %s', (setting) => {
  const nodes = useNodes(setting);

  /** Counts the entries that the near node reads from here on. */
  function countReads() {
    const read = vi.spyOn(nodes.near.store, 'read');
    onTestFinished(() => read.mockRestore());
    return () => read.mock.calls.reduce((sum, [, after, upTo]) => sum + upTo - after, 0);
  }

  /** How many commands another table gets done meanwhile. */
  async function doneElsewhereDuring(start: () => Promise<unknown>): Promise<number> {
    const other = await (await TestTable.create(nodes.near)).gm();
    const state = { isOver: false, done: 0 };
    const heavy = start().finally(() => (state.isOver = true));
    for (; !state.isOver; state.done++) await other.say('Next door');
    await heavy;
    return state.done;
  }

  test('another table plays on through bursts of heavy commands, and a deep undo', async () => {
    const table = await TestTable.create(nodes.near, { name: 'Brawl' });
    const [gm, watcher] = [await table.gm(), await table.spectator(nodes.far)];
    const apes: Command = {
      type: 'CreateCharacter',
      sheet: { name: 'Ape', levels: { creature: 1 } },
      count: 20,
    };
    const made = await Promise.all(times(10, () => gm.do(apes)));
    const fights = times(16, (n): Command => ({ type: n % 2 ? 'EndCombat' : 'StartCombat' }));
    for (const heavy of [
      () => Promise.all(fights.map((command) => gm.do(command))),
      () => gm.do({ type: 'Undo', seq: Math.max(...made) }),
    ])
      expect(await doneElsewhereDuring(heavy)).toBeGreaterThan(2);
    expect(gm.heard('ack').map(({ seq }) => seq)).toEqual(times(27, (n) => n + 2));
    await expectConverged(table, table.tokens.spectator, watcher);
  });

  describe("with a queue of spectators' timelines", () => {
    const QUEUED = 10;

    /** The queue stands still until it is released, since a timeline is too quick to be caught waiting. */
    async function queueTimelines(table: TestTable, signal?: AbortSignal) {
      const { spectator } = table.tokens;
      const { readers, claims } = await nodes.near.tables.access(table.id, spectator, '');
      const { released, release } = hold();
      void times(LIMITS.readsAtOncePerTable, () =>
        readers.run('read', { claims, isGone: () => false }, () => released),
      );

      const run = vi.spyOn(readers, 'run');
      const asking = { headers: { authorization: `Bearer ${spectator}` }, signal };
      const answers = Promise.allSettled(
        times(QUEUED, async () => (await fetch(`${nodes.near.url}${table.path}/timeline`, asking)).status),
      );
      await expect.poll(() => run.mock.calls.length, PATIENTLY).toBe(QUEUED);
      const queued = run.mock.calls.map(([, reader]) => reader);
      const jobs = Promise.allSettled(run.mock.results.map(({ value }) => value as Promise<unknown>));
      return { queued, jobs, answers, release };
    }

    test('the GM does not wait for them, and they are dropped when their client leaves', async () => {
      const table = await TestTable.create(nodes.near);
      const [gm, leave] = [await table.gm(), new AbortController()];
      const seq = await gm.say('A slip');
      const { queued, jobs, release } = await queueTimelines(table, leave.signal);
      expect((await gm.ask({ type: 'Undo', seq }, { type: 'preview' })).type).toBe('previewed');
      expect((await table.get('/timeline')).status).toBe(200);

      leave.abort();
      await expect.poll(() => queued.every((reader) => reader.isGone()), PATIENTLY).toBe(true);
      release();
      expect(await jobs).toEqual(times(QUEUED, () => ({ status: 'rejected', reason: CLIENT_GONE })));
      expect((await table.get('/timeline', table.tokens.spectator)).status).toBe(200);
    });

    test('G8: they are refused once their link is reset, on any node', async () => {
      const table = await TestTable.create(nodes.near);
      const [near, far] = [await table.gm(), await table.gm(nodes.far)];
      const { answers, release } = await queueTimelines(table);
      await near.reach(await far.do({ type: 'ResetLink', link: 'spectator' }));
      release();
      expect(await answers).toEqual(times(QUEUED, () => ({ status: 'fulfilled', value: 401 })));
    });
  });

  test("play does not wait for a spectator's welcome, and they miss none of it", async () => {
    const table = await TestTable.import(nodes.near, longExport(100, String, 'gm'));
    const [gm, watcher] = [await table.gm(), await TestClient.open(nodes.near)];
    const { store } = nodes.near;
    const { released, release } = hold();
    const read = vi.spyOn(store, 'read').mockImplementationOnce(async (...range) => {
      await released;
      return store.read(...range);
    });
    onTestFinished(() => read.mockRestore());
    watcher.send({ type: 'hello', protocol: 1, tableId: table.id, token: table.tokens.spectator });
    await expect.poll(() => read.mock.calls.length, PATIENTLY).toBe(1);
    for (const text of ['One', 'Two', 'Three']) await gm.say(text);
    expect(watcher.seq).toBe(0);
    release();
    await watcher.reach(gm.seq);
    const heard = watcher.messages.flatMap((message) => ('entries' in message ? message.entries : []));
    expect(heard.map(({ seq }) => seq)).toEqual([1, 101, 102, 103, 104]);
  });

  test('hopeless re-rolls are refused without reading the past', async () => {
    const gm = await (await TestTable.create(nodes.near)).gm();
    const characterId = gm.idOf('Kana');
    const early = await gm.do(...failedCast(characterId));
    await gm.do({ type: 'EndScene' });
    await gm.do({ type: 'AdjustCharacter', characterId, conviction: 0 });
    const latest = await gm.do({ type: 'RollCheck', characterId, check: 'will' });
    const talk = Math.max(...(await Promise.all(times(300, () => gm.say('Talk')))));
    const entriesRead = countReads();
    for (const [seq, roll, cause] of [
      [early, 'resilience', /moved on/],
      [latest, 'attack', /no such roll/],
      [latest, 'save', /no Conviction left/],
      [talk, 'save', /no such roll/],
    ] as const) {
      for (const reply of await Promise.all(
        times(15, () => gm.ask({ type: 'Reroll', seq, characterId, roll })),
      ))
        expect(reply).toMatchObject({ message: expect.stringMatching(cause) as string });
    }
    expect(entriesRead()).toBeLessThan(2 * gm.seq);
  });
});

describe('clients that are slow', () => {
  const nodes = useNodes('one node on SQLite');

  test('unread downloads hold up no GM, yield to the next who waits, and end with their link', async () => {
    const hurry = hurryingClock();
    // Each sign takes five in the recap, which is then more than the system's buffers hold.
    const table = await TestTable.import(
      nodes.near,
      longExport(1200, () => '&'.repeat(LIMITS.chatLength)),
    );
    const { spectator } = table.tokens;
    async function leaveUnread() {
      const asking = get(`${nodes.near.url}${table.path}/recap`, {
        headers: { authorization: `Bearer ${spectator}` },
      });
      return ((await once(asking, 'response')) as [IncomingMessage])[0];
    }
    const unread = await Promise.all(times(LIMITS.readsAtOncePerTable, leaveUnread));
    expect((await table.get('/export')).status).toBe(200);
    unread.push(await hurry(LIMITS.slowTransferSeconds, leaveUnread()));

    await (await table.gm()).do({ type: 'ResetLink', link: 'spectator' });
    const { readers } = await nodes.near.tables.access(table.id, table.tokens.gm, '');
    await expect.poll(() => readers.isIdle, PATIENTLY).toBe(true);
    for (const response of unread) await expect(finished(response.resume())).rejects.toThrow('aborted');
  });

  test('idle uploads yield to the next who waits, and are told why', async () => {
    const hurry = hurryingClock();
    const cut = new AbortController();
    onTestFinished(() => cut.abort());
    const drafts = vi.spyOn(nodes.near.store, 'create');
    onTestFinished(() => drafts.mockRestore());
    const stall = () => {
      const body = new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from('\n')) });
      const headers = { 'content-type': 'application/x-ndjson' };
      const request = { method: 'POST', body, duplex: 'half', headers, signal: cut.signal };
      return fetch(`${nodes.near.url}/api/tables/import`, request);
    };
    const firstToEnd = Promise.any(times(LIMITS.importsAtOnce, stall));
    await expect.poll(() => drafts.mock.calls.length, PATIENTLY).toBe(LIMITS.importsAtOnce);
    const importing = http(nodes.near, 'POST', '/api/tables/import', { file: longExport(2) });
    expect((await hurry(LIMITS.slowTransferSeconds, importing)).status).toBe(201);
    expect(await (await firstToEnd).json()).toMatchObject({
      message: expect.stringContaining('stalled') as string,
    });
  });

  test('a welcome far larger than the send buffer gets through a slow line', async () => {
    const table = await TestTable.create(nodes.near, { name: 'Tomes' });
    const gm = await table.gm();
    const long = (n: number) => `${n}`.padEnd(LIMITS.nameLength, '語');
    // One at a time, or the GM's own updates could overrun the send buffer.
    for (const name of times(LIMITS.homemadePowersPerTable, long))
      await gm.do({ type: 'DefinePower', name, text: 'Long.' });
    const powers = gm.state.homemade.map(({ id }) => ({ power: id }));
    const sheet = { name: 'Sage', levels: { adept: 1 }, powers, feats: times(LIMITS.featsPerSheet, long) };
    for (let batch = 0; batch < 10; batch++) await gm.do({ type: 'CreateCharacter', sheet, count: 20 });

    const ana = await table.seat('Ana');
    const slow = await TestClient.open(nodes.near);
    slow.send({ type: 'hello', protocol: 1, tableId: table.id, token: ana.token });
    slow.socket.pause();
    await gm.until(() => gm.heard('presence').at(-1)?.seats.includes(ana.seatId));
    await gm.say('Written behind the welcome');
    const seq = await gm.say('And behind that');
    times(2 * LIMITS.silenceSeconds, () => nodes.near.gateway.beat());
    slow.socket.resume();
    await slow.until(() => slow.seq === seq || slow.closed);
    expect(slow.closed).toBeUndefined();
    expect(Buffer.byteLength(JSON.stringify(slow.state))).toBeGreaterThan(3 * LIMITS.sendBufferBytes);
  });
});
