import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { PATIENTLY, times, useNodes } from '../server/fixtures.ts';
import { TestTable } from '../support/client.ts';
import { skippingClock } from '../support/clock.ts';
import type { LocalServer } from '../support/server.ts';

const nodes = useNodes('two nodes on Redis');

/** From now on, each correction at this node stops in mid-work, until it is let go on. */
function slowDown({ store }: LocalServer) {
  const snapshot = store.snapshot.bind(store);
  const stopped: (() => void)[] = [];
  const spy = vi.spyOn(store, 'snapshot').mockImplementation(async (...asked) => {
    await new Promise<void>((resolve) => stopped.push(resolve));
    return snapshot(...asked);
  });
  const goOn = () => stopped.splice(0).forEach((resolve) => resolve());
  const end = () => {
    spy.mockRestore();
    goOn();
  };
  onTestFinished(end);
  return { goOn, end, reached: () => expect.poll(() => stopped.length, PATIENTLY).toBeGreaterThan(0) };
}

async function setTable() {
  const skip = skippingClock();
  const { near, far } = nodes;
  const table = await TestTable.create(near);
  const [gm, ana, bo] = [await table.gm(), await table.player('Ana'), await table.player('Bo', far)];
  const seq = await gm.say('A mistake');
  await bo.reach(seq);
  const pass = (seconds: number) => {
    skip(seconds);
    for (const { tables } of [near, far]) tables.tick(performance.now());
  };
  /** Its frames are read in order, so the pong shows that all before it has been. */
  const heardFrom = async (client: typeof gm) => {
    const pongs = client.heard('pong').length;
    client.send({ type: 'ping' });
    await client.until(() => client.heard('pong').length > pongs);
  };
  return { gm, ana, bo, seq, undo: { type: 'Undo', seq }, pass, heardFrom };
}

const HELLO = { type: 'Say', text: 'Hello' };

test('a slow correction lands, as does what waited behind it, and its preview is answered', async () => {
  const { gm, ana, seq, undo, pass, heardFrom } = await setTable();
  const slow = slowDown(nodes.near);
  const replies = [gm.ask(undo, { type: 'preview' }), gm.ask(undo)];
  await heardFrom(gm);
  await slow.reached();
  replies.push(ana.ask(HELLO));
  await heardFrom(ana);
  pass(60);
  slow.end();
  expect(await Promise.all(replies)).toMatchObject([
    { type: 'previewed' },
    { type: 'ack', seq: seq + 1 },
    { type: 'ack', seq: seq + 2 },
  ]);
});

test("a command waits for its node to follow another's slow correction", async () => {
  const { gm, bo, seq, undo, pass, heardFrom } = await setTable();
  const slow = slowDown(nodes.far);
  await gm.ask(undo);
  await slow.reached();
  const reply = bo.ask(HELLO);
  await heardFrom(bo);
  pass(60);
  slow.end();
  expect(await reply).toMatchObject({ type: 'ack', seq: seq + 2 });
});

test('G3: once a slow correction has lost a race, the other nodes wait for it', async () => {
  const { gm, ana, bo, seq, undo, pass, heardFrom } = await setTable();
  await bo.until(() => bo.heard('presence').at(-1)?.seats.includes(ana.seatId));
  const slow = slowDown(nodes.near);
  const corrected = gm.ask(undo);
  await slow.reached();
  expect(await bo.ask(HELLO)).toMatchObject({ seq: seq + 1 });
  pass(10);
  slow.goOn();
  await slow.reached();
  // Notes between nodes keep their order, so this one shows that the request to wait has come.
  ana.socket.close();
  await bo.until(() => bo.heard('presence').at(-1)?.seats.includes(ana.seatId) === false);
  const reply = bo.ask(HELLO);
  await heardFrom(bo);
  pass(10);
  slow.end();
  expect([await corrected, await reply]).toMatchObject([{ seq: seq + 2 }, { seq: seq + 3 }]);
});

test('a socket that is not read while its replies are awaited still hears from the server, and stays', async () => {
  const { gm, undo, heardFrom } = await setTable();
  const slow = slowDown(nodes.near);
  const replies = [undo, ...times(LIMITS.repliesAwaited - 1, () => HELLO)].map((each) => gm.ask(each));
  await slow.reached();
  await expect
    .poll(() => (nodes.near.gateway.beat(), gm.heard('pong').length), { ...PATIENTLY, interval: 1 })
    .toBeGreaterThan(LIMITS.silenceSeconds + 1);
  slow.end();
  expect(await Promise.all(replies)).toMatchObject(replies.map(() => ({ type: 'ack' })));
  await heardFrom(gm);
});
