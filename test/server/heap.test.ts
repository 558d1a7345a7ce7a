import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { POWERS } from '../../shared/game/content/powers/power-list.ts';
import { LIMITS } from '../../shared/limits.ts';
import { http, TestTable, type TestClient } from '../support/client.ts';
import { spawnServer, type ServerProcess } from '../support/server.ts';
import { longExport, times } from './fixtures.ts';

// Every test here presses on a limit of one server with a small heap, while another table plays on it (G9).
let server: ServerProcess;
let bystander: TestClient;
let playing: Promise<void>;
const pressure = { over: false };

beforeAll(async () => {
  server = await spawnServer({ node: ['--max-old-space-size=256'] });
  bystander = await (await TestTable.create(server)).gm();
});
afterAll(() => server.stop());

beforeEach(() => {
  pressure.over = false;
  playing = (async () => {
    while (!pressure.over && !bystander.closed)
      await Promise.all([bystander.ask({ type: 'RollDice', notation: 'd20' }), sleep(20)]);
  })();
});
afterEach(async () => {
  pressure.over = true;
  await playing;
  expect(bystander.closed, server.output.stderr).toBeUndefined();
  await bystander.say('Still here');
});

const [header = '', opening = '', said = ''] = longExport(2).replace('"count":2', '"count":9999').split('\n');

/** Uploads the start of an export, then lines without end, and gives back the refusal. */
async function refusalOf(lineAt: (seq: number) => string): Promise<string> {
  let seq = 2;
  let over = false;
  const file = new ReadableStream({
    start: (stream) => stream.enqueue(Buffer.from(`${header}\n${opening}\n`)),
    async pull(stream) {
      // If the server reads as fast as this writes, nothing else would let this process hear the refusal.
      await nextTurn();
      if (over) stream.close();
      else stream.enqueue(Buffer.from(`${lineAt(seq++)}\n`));
    },
  });
  const { status, text } = await http(server, 'POST', '/api/tables/import', { file }).finally(
    () => (over = true),
  );
  expect(status).toBe(400);
  return text;
}

const entryWith = (seq: number, field: string, item: string, count: number) =>
  JSON.stringify({ ...(JSON.parse(said) as object), seq, id: `id${seq}`, [field]: '@' }).replace(
    '"@"',
    `[${`${item},`.repeat(count)}${item}]`,
  );

test('an import that never ends', async () => {
  const blank = ' '.repeat(1024 * 1024);
  expect(await refusalOf(() => blank)).toMatch(/Line \d+.*larger than the limit.*retcon import/);
});

test.each([
  ['millions of empty objects', 'events', '{}', 5_000_000],
  ['a great many revisions that lack every field', 'revisions', '{}', 240_000],
  ['a great many events that are each a little wrong', 'events', '{"type":"SceneEnded","x":0}', 160_000],
  ['a great many wrong numbers', 'events', '0', 490_000],
])('an import with a line of %s', async (_, field, item, count) => {
  const line = entryWith(2, field, item, count);
  expect(await refusalOf((seq) => (seq === 2 ? line : ' '.repeat(65_536)))).toMatch(
    /Line 3 cannot be imported/,
  );
});

test('an import of sound entries, each enormous', async () => {
  const event = JSON.stringify({ type: 'Said', secret: false, text: `語${'x'.repeat(1999)}` });
  expect(await refusalOf((seq) => entryWith(seq, 'tableEvents', event, 499))).toMatch(
    /Line \d+ cannot be imported: the table is too large, with over 76 MiB/,
  );
});

test('a flood of the largest commands, at a table whose spectators do not read', async () => {
  const table = await TestTable.create(server);
  const gm = await table.gm();
  for (const watcher of await Promise.all(times(50, () => table.spectator()))) watcher.socket.pause();
  const command = { type: 'Say', text: '語'.repeat(LIMITS.chatLength) };
  times(1500, (id) => gm.send({ type: 'command', id: `${id}`, command }));
  await expect
    .poll(() => gm.heard('ack').length + gm.heard('refused').length, { timeout: 50_000 })
    .toBe(1500);
});

test('a hundred reads of a long log at once', async () => {
  const table = await TestTable.import(
    server,
    longExport(600, () => 'x'.repeat(LIMITS.chatLength)),
  );
  const reads = await Promise.all(
    times(100, (n) => table.get(`/log?after=${n}&limit=1`, table.tokens.spectator)),
  );
  expect(new Set(reads.map(({ status }) => status))).toEqual(new Set([200]));
});

test('downloads that are given up leave room for the next', async () => {
  const table = await TestTable.import(
    server,
    longExport(600, () => 'x'.repeat(LIMITS.chatLength)),
  );
  const cut = new AbortController();
  const request = { headers: { authorization: `Bearer ${table.tokens.gm}` }, signal: cut.signal };
  await Promise.any(times(20, () => fetch(`${server.url}${table.path}/recap`, request)));
  cut.abort();
  expect((await table.get('/recap')).text.length).toBeGreaterThan(599 * LIMITS.chatLength);
});

test('twenty seats that send the largest sheet edits, then reads of the log and an import of it', async () => {
  const table = await TestTable.create(server);
  const homemade = times(60, (n) => ({
    id: `knack-${n}`,
    name: `Knack ${n}`,
    time: 'move',
    text: 'x'.repeat(950),
  }));
  const refusals = new Set<string>();
  for (let seat = 0; seat < 20; seat++) {
    const player = await table.player(`Sybil ${seat}`);
    const sheet = { name: `Hero ${seat}`, levels: { adept: 1 } };
    await player.do({ type: 'CreateCharacter', sheet });
    const characterId = player.idOf(sheet.name);
    for (let edit = 0; edit < 95; edit++) {
      const reply = await player.ask({
        type: 'UpdateCharacter',
        characterId,
        sheet: { notes: `${edit}` },
        progress: { homemade },
      });
      if (reply.type === 'ack') continue;
      refusals.add(reply.type === 'refused' ? reply.message : reply.type);
      break;
    }
    player.socket.close();
  }
  expect([...refusals]).toEqual([
    expect.stringMatching(/^You have made too many very large changes/),
    expect.stringMatching(/^The players have made too many very large changes/),
  ]);

  const reads = [table.tokens.gm, table.tokens.spectator].flatMap((token) =>
    ['/log?after=0&limit=500', '/recap'].map((route) => table.get(route, token)),
  );
  expect((await Promise.all(reads)).map(({ status }) => status)).toEqual([200, 200, 200, 200]);
  const file = (await table.get('/export')).text;
  expect(file.length).toBeGreaterThan(LIMITS.playersReserveBytes);
  await TestTable.import(server, file);
});

test('a command whose one entry an import would refuse', async () => {
  const table = await TestTable.create(server, { name: 'Market day' });
  const gm = await table.gm();
  const sheet = {
    levels: { adept: 1 },
    gear: times(LIMITS.gearPerSheet, (n) => `${n}`),
    weapons: times(LIMITS.weaponsPerSheet, (n) => ({
      name: `${n}`,
      bonus: 1,
      damage: 1,
      threat: 2,
      critical: 1,
      range: 5,
      ranged: true,
      natural: true,
      nonLethal: true,
    })),
    powers: POWERS.map(({ id }) => ({ power: id, bonusRanks: 1 })),
    traits: times(LIMITS.traitsPerSheet, () => ({ trait: 'scent', amount: 1 })),
    feats: times(LIMITS.featsPerSheet, (n) => `f${n}`),
  };
  const members = times(10, (n) => ({
    sheet: { ...sheet, name: `Pedlar ${'ABCDEFGHIJ'.charAt(n)}` },
    count: 20,
  }));
  const seq = await gm.do({ type: 'PrepareEncounter', name: 'Market', members });
  expect(await gm.ask({ type: 'BringOn', encounterId: `n${seq}` })).toMatchObject({
    code: 'invalid',
    message: expect.stringMatching(/too much for one entry/) as string,
  });
  await TestTable.import(server, (await table.get('/export')).text);
});
