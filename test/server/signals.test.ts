import { describe, expect, test, vi } from 'vitest';
import type { Signal } from '../../shared/game/protocol.ts';
import { RATES } from '../../shared/limits.ts';
import { TestClient, TestTable } from '../support/client.ts';
import { serveHere, type LocalServer } from '../support/server.ts';
import { forThisTest, times, twoNodes, useNodes } from './fixtures.ts';

const at = { x: 10, y: 20 };
const drag = (...ids: string[]): Signal => ({
  type: 'Dragging',
  tokens: ids.map((characterId) => ({ characterId, at })),
});

async function listen(table: TestTable, token: string, node: LocalServer) {
  const client = await TestClient.open(node);
  client.send({ type: 'hello', protocol: 1, tableId: table.id, token, signals: true });
  await client.until(() => client.seq);
  return client;
}

const send = (client: TestClient, signal: unknown) => client.send({ type: 'signal', signal });

let marks = 0;

/** What each listener hears of some signals. A pointer follows them, to show that no more is to come. */
async function heardOf(sender: TestClient, signals: Signal[], listeners: TestClient[]) {
  const from = listeners.map((each) => each.heard('signal').length);
  const mark = { type: 'Pointing', at: { x: ++marks, y: 0 } };
  for (const signal of [...signals, mark]) send(sender, signal);
  return Promise.all(
    listeners.map(async (each, index) => {
      await each.until(() => JSON.stringify(each.heard('signal').at(-1)?.signal) === JSON.stringify(mark));
      return each
        .heard('signal')
        .slice(from[index], -1)
        .map(({ signal }) => signal);
    }),
  );
}

/** The GM and Ana on one node, and Ben and a spectator on the other. */
async function party({ near, far }: Record<'near' | 'far', LocalServer>) {
  const table = await TestTable.create(near);
  const seats = { ana: await table.seat('Ana'), ben: await table.seat('Ben') };
  const gm = await listen(table, table.tokens.gm, near);
  const [kana, rex, admiral] = [gm.idOf('Kana'), gm.idOf('T-Rex'), gm.idOf('The Pale Admiral')];
  await gm.do({ type: 'AssignCharacter', characterId: kana, seatId: seats.ana.seatId });
  const ana = await listen(table, seats.ana.token, near);
  const ben = await listen(table, seats.ben.token, far);
  const watcher = await listen(table, table.tokens.spectator, far);
  return { table, seats, gm, ana, ben, watcher, kana, rex, admiral };
}

describe.each(['one node on SQLite', 'two nodes on Redis'] as const)('with %s', (setting) => {
  const nodes = useNodes(setting);

  test('a signal reaches every other socket that asked for them, and never the log', async () => {
    const { table, seats, gm, ana, ben, watcher } = await party(nodes);
    const released = await table.spectator(nodes.far);
    const append = vi.spyOn(nodes.near.store, 'append');
    const ruler: Signal = { type: 'Measuring', path: [at, { x: 0, y: 0 }] };
    expect(await heardOf(ana, [ruler], [gm, ben, watcher])).toEqual([[ruler], [ruler], [ruler]]);
    expect(ben.heard('signal')[0]).toEqual({ type: 'signal', from: seats.ana.seatId, signal: ruler });
    await Promise.all([ana.ping(), released.ping()]);
    expect([ana.heard('signal'), released.heard('signal'), append.mock.calls]).toEqual([[], [], []]);
    append.mockRestore();
  });

  test("G7: of the GM's signals, the others get no ruler, and only the tokens in sight", async () => {
    const { table, gm, ana, ben, watcher, rex, admiral } = await party(nodes);
    const otherTab = await listen(table, table.tokens.gm, nodes.far);
    const signals: Signal[] = [drag(admiral), { type: 'Measuring', path: [at] }, drag(admiral, rex)];
    expect(await heardOf(gm, signals, [otherTab, ana, ben, watcher])).toEqual([
      signals,
      ...times(3, () => [drag(rex)]),
    ]);
  });

  test('only the GM plays the past for everyone', async () => {
    const { gm, ana, ben, watcher } = await party(nodes);
    const showing: Signal = { type: 'Showing', show: 'one', at: 2 };
    expect(await heardOf(gm, [showing], [ana, ben, watcher])).toEqual(times(3, () => [showing]));
    expect(await heardOf(ana, [showing], [gm, ben, watcher])).toEqual([[], [], []]);
  });

  test('G7: typing shows only to those who would read the line', async () => {
    const { seats, gm, ana, ben, watcher } = await party(nodes);
    const [aloud, toGm, toBen] = [undefined, 'gm', seats.ben.seatId].map((to): Signal => ({
      type: 'Typing',
      to,
    }));
    expect(await heardOf(ana, [aloud, toGm, toBen] as Signal[], [gm, ben, watcher])).toEqual([
      [aloud, toGm, toBen],
      [aloud, toBen],
      [aloud],
    ]);
    expect(await heardOf(gm, [toBen] as Signal[], [ana, ben, watcher])).toEqual([[], [toBen], []]);
  });

  test('a player drags only their own, a spectator sends nothing, and neither is told why (G7)', async () => {
    const { gm, ana, ben, watcher, kana, rex, admiral } = await party(nodes);
    send(watcher, { type: 'Pointing', at });
    await watcher.ping();
    expect(await heardOf(ben, [drag(kana)], [gm, ana])).toEqual([[], []]);
    const tried = [drag(rex), drag(admiral), drag('no-one'), drag(kana, rex), drag(kana)];
    expect(await heardOf(ana, tried, [gm, ben])).toEqual([[drag(kana)], [drag(kana)]]);
    expect([ana, ben, watcher].flatMap((each) => each.heard('refused'))).toEqual([]);
  });

  test('G8: a removed seat and a reset link hear no more, and the rest go on', async () => {
    const { seats, gm, ana, ben, watcher } = await party(nodes);
    await gm.do({ type: 'RemoveSeat', seatId: seats.ana.seatId });
    await gm.do({ type: 'ResetLink', link: 'spectator' });
    await Promise.all([ana.ended(), watcher.ended()]);
    expect(await heardOf(gm, [{ type: 'Typing' }], [ben])).toEqual([[{ type: 'Typing' }]]);
    expect([...ana.heard('signal'), ...watcher.heard('signal')]).toEqual([]);
  });
});

test.each(['sender', 'receiver'])(
  "G7 G8: nothing leaks through a %s's node that has missed the news",
  async (lags) => {
    const nodes = await twoNodes();
    const { table, seats, gm, ana, ben, rex } = await party(nodes);
    const hider = lags === 'sender' ? await table.gm(nodes.far) : gm;
    await nodes.redis.command('ACL', 'SETUSER', 'default', '-spublish');
    await hider.do({ type: 'HideCharacter', characterId: rex });
    await hider.do({ type: 'RemoveSeat', seatId: seats.ana.seatId });
    await nodes.redis.command('ACL', 'SETUSER', 'default', '+spublish');
    send(gm, drag(rex));
    send(ana, { type: 'Typing' });
    await Promise.all([gm.ping(), ana.ping()]);
    await ben.reach(await gm.say('Caught up'));
    await heardOf(gm, [], [ben]);
    expect(ben.heard('signal')).toHaveLength(1);
  },
);

test("G9: signals past a seat's rate are dropped, which costs it neither its socket nor a command", async () => {
  const node = await forThisTest(serveHere({ rateLimits: true }));
  const { gm, ana } = await party({ near: node, far: node });
  times(2000, () => send(ana, { type: 'Pointing', at }));
  await gm.reach(await ana.say('Still here'));
  expect(gm.heard('signal').length).toBeGreaterThanOrEqual(RATES.signals.burst);
  expect(gm.heard('signal').length).toBeLessThan(500);
  expect(ana.heard('refused')).toEqual([]);
});

describe('on one node', () => {
  const nodes = useNodes('one node on SQLite');

  test('G9: a malformed signal is refused, and goes nowhere', async () => {
    const { gm, ana, kana } = await party(nodes);
    const bad = [
      undefined,
      { type: 'Shouting' },
      { type: 'Typing', text: 'smuggled' },
      { type: 'Pointing', at: { x: 1e99, y: 0 } },
      { type: 'Measuring', path: times(51, () => at) },
      drag(),
      drag(kana, kana),
    ];
    expect(await heardOf(ana, bad as Signal[], [gm])).toEqual([[]]);
    await ana.ping();
    expect(ana.heard('refused')).toMatchObject(bad.map(() => ({ id: null, code: 'invalid' })));
  });

  test('G9: a crowd is sent only the latest of many, and G7: not of someone who was hidden meanwhile', async () => {
    const { table, gm, watcher, rex } = await party(nodes);
    await Promise.all(times(100, () => listen(table, table.tokens.spectator, nodes.near)));
    const [heard = []] = await heardOf(
      gm,
      times(200, () => drag(rex)),
      [watcher],
    );
    expect(heard.length).toBeLessThan(100);

    times(2, () => send(gm, drag(rex)));
    await watcher.reach(await gm.do({ type: 'HideCharacter', characterId: rex }));
    await heardOf(gm, [], [watcher]);
    const since = watcher.messages.slice(watcher.messages.findLastIndex(({ type }) => type === 'update'));
    expect(JSON.stringify(since.slice(1))).not.toContain('Dragging');
  });

  test('G9: a socket that is backed up misses signals, and is not dropped for them', async () => {
    const { gm, ana, ben } = await party(nodes);
    const path = times(50, () => ({ x: Math.PI, y: Math.E }));
    ben.socket.pause();
    for (let sent = 0; sent < 5000; sent += 20) {
      times(20, () => send(ana, { type: 'Measuring', path }));
      await ana.ping();
    }
    const seq = await ana.say('Done');
    ben.socket.resume();
    await Promise.all([gm.reach(seq), ben.reach(seq)]);
    expect(ben.heard('signal').length).toBeLessThan(gm.heard('signal').length);
    expect(ben.closed).toBeUndefined();
  });
});
