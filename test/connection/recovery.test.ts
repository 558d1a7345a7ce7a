import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { getState, type Status } from '../../client/connection/index.ts';
import { Outbox, refused } from '../../client/connection/outbox.ts';
import { LIMITS } from '../../shared/limits.ts';
import { removeFolder, serveHere, tempFolder } from '../support/server.ts';
import { idOf, join, joinByProxy, must, openTable, reach, say, sharedServer, wordsIn } from './fixtures.ts';

const server = sharedServer();
afterEach(() => vi.restoreAllMocks());

/** Moves the wall clock and no timer, as sleep or a throttled tab does. */
function jumpClock(ms: number, pace = 1) {
  const ahead = Date.now() + ms - pace * performance.now();
  vi.spyOn(Date, 'now').mockImplementation(() => Math.round(pace * performance.now() + ahead));
}

test('G4: a connection stalled silently through 20 entries shows that it is behind, and catches up', async () => {
  const table = await openTable(server().url);
  const gm = await join(table.gm);
  const { proxy, connection } = await joinByProxy(table.spectator);
  const statuses = new Set<Status>();
  connection.subscribe(() => statuses.add(connection.getSnapshot().status));

  proxy.stall();
  const seqs = await Promise.all(Array.from({ length: 20 }, (_, line) => must(gm, say(`Line ${line}`))));
  // Only to shorten the wait for the ping to go unanswered.
  jumpClock(3000, 4);
  await reach(connection, Math.max(...seqs));

  const { status, entries } = connection.getSnapshot();
  expect(statuses).toContain('behind');
  expect(status).toBe('live');
  expect(entries.slice(-20).map(({ seq }) => seq)).toEqual(seqs);
});

test('a quiet connection whose timers ran a minute late is not taken for stalled', async () => {
  const connection = await join((await openTable(server().url)).gm);
  await connection.until(({ presence }) => presence.seats.includes('gm'));
  const statuses = new Set<Status>();
  connection.subscribe(() => statuses.add(connection.getSnapshot().status));

  const sent = vi.spyOn(WebSocket.prototype, 'send');
  jumpClock(60_000);
  await vi.waitFor(() => expect(sent).toHaveBeenCalledWith('{"type":"ping"}'), 30_000);
  await must(connection, say('Still here'));

  expect([...statuses]).toEqual(['live']);
});

test('G2: a command whose ack is lost happens once, and those behind it keep their order', async () => {
  const table = await openTable(server().url);
  const watcher = await join(table.spectator);
  const { proxy, connection } = await joinByProxy(table.gm);
  const next = watcher.getSnapshot().seq + 1;

  proxy.loseReplies();
  const acks = Promise.all(['one', 'two', 'three'].map((text) => must(connection, say(text))));
  await reach(watcher, next);
  proxy.cut();

  expect(await acks).toEqual([next, next + 1, next + 2]);
  expect(await wordsIn(table.gm)).toEqual(['one', 'two', 'three']);
});

test('G2: a command answered with unavailable is sent again by its id, before the next', async () => {
  const sent: string[] = [];
  const outbox = new Outbox(({ id }) => sent.push(id) > 0);
  const [first] = ['a', 'b'].map((id) => outbox.add({ type: 'command', id, command: say(id) }));

  outbox.answer(refused('a', 'unavailable', 'The store is away.'));
  outbox.flush();
  outbox.answer({ type: 'ack', id: 'a', seq: 9 });

  expect(sent).toEqual(['a', 'a', 'b']);
  expect(await first).toMatchObject({ type: 'ack', seq: 9 });
});

test('a command that the server is still working on is waited for, however long it takes', async () => {
  const outbox = new Outbox(() => true);
  const command = { type: 'Undo', seq: 2 };
  const outcome = outbox.add({ type: 'command', id: 'a', command });

  jumpClock(3_600_000);
  outbox.flush();
  outbox.answer({ type: 'ack', id: 'a', seq: 9 });

  expect(await outcome).toMatchObject({ type: 'ack', seq: 9 });
});

test('a cast left unsent while a laptop sleeps for an hour fires only when asked for again', async () => {
  const table = await openTable(server().url);
  const { proxy, connection } = await joinByProxy(table.gm);
  const { seq } = connection.getSnapshot();
  const cast = { type: 'CastPower', characterId: idOf(connection, 'Kana'), power: 'combat-sense' } as const;

  proxy.goOffline();
  await connection.until(({ status }) => status === 'behind');
  const waiting = connection.send(cast);
  jumpClock(3_600_000);
  proxy.goOnline();

  const outcome = await waiting;
  expect(outcome.type).toBe('expired');
  expect(await must(connection, say('Awake'))).toBe(seq + 1);
  expect(await connection.send(cast, { id: outcome.id ?? undefined })).toMatchObject({ seq: seq + 2 });
});

test('G2: an expired command that did happen is not done twice when sent again', async () => {
  const table = await openTable(server().url);
  const watcher = await join(table.spectator);
  const { proxy, connection } = await joinByProxy(table.gm);
  const next = watcher.getSnapshot().seq + 1;

  proxy.loseReplies();
  const waiting = connection.send(say('Once'));
  await reach(watcher, next);
  jumpClock(3_600_000);
  proxy.cut();
  const { type, id } = await waiting;

  expect(type).toBe('expired');
  expect(await connection.send(say('Once'), { id: id ?? undefined })).toMatchObject({ seq: next });
  expect(await wordsIn(table.gm)).toEqual(['Once']);
});

test('G9: while offline, previews are refused at once, and commands once too many wait', async () => {
  const { proxy, connection } = await joinByProxy((await openTable(server().url)).gm);
  proxy.goOffline();
  await connection.until(({ status }) => status === 'behind');

  const waiting = Array.from({ length: LIMITS.commandsQueuedPerClient }, () =>
    connection.send(say('Hello?')),
  );
  expect(await connection.send(say('Hello?'))).toMatchObject({ code: 'rate-limited' });
  expect(await connection.preview({ type: 'EndScene' })).toMatchObject({ code: 'unavailable' });

  connection.close();
  for (const outcome of await Promise.all(waiting)) expect(outcome).toMatchObject({ code: 'unavailable' });
});

test('after a server restart everyone is back where they were, and what was sent meanwhile lands', async () => {
  const data = tempFolder();
  let running = await serveHere({ data });
  onTestFinished(async () => {
    await running.stop();
    removeFolder(data);
  });
  const table = await openTable(running.url);
  const [gm, watcher] = await Promise.all([join(table.gm), join(table.spectator)]);
  await reach(watcher, await must(gm, say('Before')));
  const before = watcher.getSnapshot();

  const stopping = running.stop();
  const during = must(gm, say('During'));
  await stopping;
  running = await serveHere({ data, port: running.port });
  await reach(watcher, await during);

  const after = watcher.getSnapshot();
  expect(await wordsIn(table.gm)).toEqual(['Before', 'During']);
  expect(after.state).toEqual((await getState(table.spectator)).state);
  expect(after.state).toBe(before.state);
  expect(after.entries[0]).toBe(before.entries[0]);
});
