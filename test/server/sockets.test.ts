import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOf } from '../../server/live/frame.ts';
import { LIMITS } from '../../shared/limits.ts';
import { FINAL_CLOSE, PASSING_CLOSE } from '../../shared/engine/protocol/codes.ts';
import { Chance } from '../support/chance.ts';
import { TestClient, TestTable } from '../support/client.ts';
import { randomMove } from '../support/random-play.ts';
import { serveHere } from '../support/server.ts';
import { expectConverged, forThisTest, PATIENTLY, times, useNodes } from './fixtures.ts';
import { mutate } from './mutate.ts';

const nodes = useNodes('one node on SQLite');

test('a first frame that opens no table gets the close code that says why', async () => {
  const { id: tableId, tokens } = await TestTable.create(nodes.near);
  const hello = { type: 'hello', protocol: 1, tableId, token: tokens.gm };
  const cases: [unknown, number][] = [
    [{ ...hello, token: 'guess' }, FINAL_CLOSE.unknownLink],
    [{ ...hello, token: undefined }, FINAL_CLOSE.unknownLink],
    [{ ...hello, tableId: '}{*' }, FINAL_CLOSE.unknownLink],
    [{ ...hello, token: tokens.invite }, FINAL_CLOSE.needsSeat],
    [{ type: 'hello', protocol: 2, ticket: [] }, FINAL_CLOSE.protocolVersion],
    [{ type: 'command', id: '1', command: { type: 'EndScene' } }, PASSING_CLOSE.noHello],
    [null, PASSING_CLOSE.noHello],
  ];
  for (const [first, code] of cases) {
    const client = await TestClient.open(nodes.near);
    client.send(first);
    expect(await client.ended(), JSON.stringify(first)).toBe(code);
    expect(client.closed?.reason).toMatch(/\.$/);
    expect(client.messages).toEqual([]);
  }
});

test('commands sent straight behind the hello are answered after the welcome', async () => {
  const { id: tableId, tokens } = await TestTable.create(nodes.near);
  const client = await TestClient.open(nodes.near);
  client.send({ type: 'hello', protocol: 1, tableId, token: tokens.gm });
  const seqs = await Promise.all([client.say('One'), client.say('Two')]);
  expect(seqs).toEqual([client.seq - 1, client.seq]);
  expect(client.messages[0]?.type).toBe('welcome');
});

test('a malformed message is refused by its id with the field named, and the socket plays on', async () => {
  const gm = await (await TestTable.create(nodes.near)).gm();
  await gm.ask({ type: 'Say', text: 7 }, { id: 'mine' });
  gm.socket.send('{"type":');
  await gm.say('Still here');
  expect(gm.heard('refused')).toMatchObject([
    { id: 'mine', code: 'invalid', message: 'The text must be text.' },
    { id: null, code: 'invalid' },
  ]);
});

test('G9: a frame that is too large, or is not text, closes only its own socket', async () => {
  const table = await TestTable.create(nodes.near);
  const [large, garbled, gm] = [await table.gm(), await table.gm(), await table.gm()];
  large.socket.send('x'.repeat(LIMITS.frameBytes + 1));
  garbled.socket.send(Buffer.from([0xff, 0xfe]), { binary: false });
  expect([await large.ended(), await garbled.ended()]).toEqual([1009, 1007]);
  await gm.say('Still here');
});

test.each([125, 126, 65_535, 65_536])(
  'a frame of %i bytes carries its length as RFC 6455 has it',
  (length) => {
    const empty = { type: 'refused', id: null, code: 'invalid', message: 'é' } as const;
    const frame = frameOf({ ...empty, message: 'é'.padEnd(length - JSON.stringify(empty).length, '.') });
    const lengths = { 125: '7d', 126: '7e007e', 65_535: '7effff', 65_536: '7f0000000000010000' };
    expect(frame.subarray(0, -length).toString('hex')).toBe(`81${lengths[length as keyof typeof lengths]}`);
  },
);

test('G9: the heartbeat keeps an idle socket, and drops one that is silent or never says hello', async () => {
  const server = await forThisTest(serveHere());
  const table = await TestTable.create(server);
  const idle = await table.gm();
  const silent = await TestClient.connect(server, table.id, table.tokens.gm, { autoPong: false });
  const shy = await TestClient.open(server);
  let pings = 0;
  idle.socket.on('ping', () => pings++);
  for (let round = 0; round < 6; round++) {
    times(LIMITS.pingSeconds, () => server.gateway.beat());
    await idle.ping();
  }
  expect(pings).toBeGreaterThanOrEqual(6);
  expect([await silent.ended(), await shy.ended()]).toEqual([1006, PASSING_CLOSE.noHello]);
  await idle.say('Still here');
});

test('G9: a reader that has stalled is dropped, while the table plays on', async () => {
  const server = await forThisTest(serveHere());
  const table = await TestTable.create(server);
  const [gm, stalled] = [await table.gm(), await table.spectator()];
  stalled.socket.pause();
  while (server.gateway.size === 2)
    await Promise.all(times(50, () => gm.say('語'.repeat(LIMITS.chatLength))));
  stalled.socket.resume();
  expect(await stalled.ended()).toBe(1006);
  expect((await table.spectator()).seq).toBe(gm.seq);
});

test('G9: one seat cannot be opened without end, and has room again when a tab closes', async () => {
  const table = await TestTable.create(nodes.near);
  const tabs = await Promise.all(times(LIMITS.socketsPerSeat, () => table.gm()));
  expect((await table.gm()).closed?.code).toBe(PASSING_CLOSE.overLimit);
  expect((await table.player('Ana')).closed).toBeUndefined();
  tabs[0]?.socket.close();
  await expect.poll(async () => (await table.gm()).closed, PATIENTLY).toBeUndefined();
});

test('a crowd that arrives together is announced a few times, not once for each', async () => {
  const table = await TestTable.create(nodes.near);
  const gm = await table.gm();
  await Promise.all(times(300, () => table.spectator()));
  await gm.until(() => gm.heard('presence').at(-1)?.spectators === 300);
  expect(gm.heard('presence').length).toBeLessThan(100);
});

test('fuzzed frames each get one answer, break nothing, and leave a log that imports', async () => {
  const table = await TestTable.create(nodes.near);
  const [gm, ana] = [await table.gm(), await table.player('Ana')];
  await ana.do({ type: 'ClaimCharacter', characterId: ana.idOf('Kana') });
  const chance = new Chance('frames');
  const noise = fc.sample(fc.oneof(fc.json(), fc.string({ unit: 'binary' })), { seed: 1, numRuns: 200 });
  for (const [round, junk] of noise.entries()) {
    const client = round % 3 ? gm : ana;
    const answers = () => client.messages.filter((message) => 'id' in message).length;
    const frames = times(8, (n) => {
      const message = {
        type: chance.percent(25) ? 'preview' : 'command',
        id: `${round}-${n}`,
        ...randomMove(chance, client.state),
      };
      return JSON.stringify(n === 0 ? message : mutate(chance, message));
    });
    const expected = answers() + frames.length + 1;
    for (const frame of [...frames, junk]) client.socket.send(frame);
    await client.until(() => answers() === expected);
  }
  expect(gm.heard('ack').length).toBeGreaterThan(50);
  expect(nodes.near.logs.filter((line) => line.includes('unexpected error'))).toEqual([]);
  await expectConverged(table, table.tokens.gm, gm);
  const copy = await TestTable.import(nodes.near, (await table.get('/export')).text);
  expect((await copy.gm()).state.characters).toEqual(gm.state.characters);
});
