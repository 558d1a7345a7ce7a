import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { ServerOptions } from '../../server/index.ts';
import { characterRef, tagged, z } from '../../shared/engine/index.ts';
import type { Command } from '../../shared/game/protocol.ts';
import { scratchFolder } from '../stores/fixtures.ts';
import { http, TestTable, type TestClient } from '../support/client.ts';
import { serveHere } from '../support/server.ts';
import { toyGame } from '../support/toy-game.ts';

async function serveToy(options?: Partial<ServerOptions>) {
  const toy = { game: toyGame(), gameFolder: undefined, web: undefined, gameRoutes: undefined };
  const server = await serveHere({ ...toy, ...options });
  onTestFinished(() => server.stop());
  return server;
}

const send = (client: TestClient, command: object) => client.do(command as Command);
const add = async (gm: TestClient, name: string, isHero = true) =>
  `a${await send(gm, { type: 'Add', name, isHero })}`;

describe('a definition is refused', () => {
  test.each([
    [{ name: 'two words' }, 'its name must be'],
    [{ newGame: { seen: new Set() } }, 'plain JSON'],
    [{ commands: [tagged('Undo', {})] }, 'called Undo already'],
    [{ events: [tagged('Feed', {})] }, 'called Feed already'],
    [{ signals: [{ schema: tagged('Typing', {}) }] }, 'called Typing already'],
    [{ whoMay: { Feed: 'owner' } }, 'needs a characterId'],
    [{ whoMay: { Feed: 'GM' } }, "whoMay.Feed must be 'gm', 'player' or 'owner'"],
    [{ whoMay: { Fed: 'player' } }, 'Fed, which is no command'],
    [{ narrate: {} }, 'narrate has no function for Added'],
    [{ newGame: { animals: { a0: { name: 'Hen', isHero: true } } } }, 'only a command can make'],
    [
      { events: [tagged('Met', { pair: z.tuple([characterRef, characterRef]) })] },
      'A characterRef can be only',
    ],
    [{ events: [tagged('Met', { by: z.record(characterRef, z.int()) })] }, 'A characterRef can be only'],
  ])('%#: %o', (changes, problem) => {
    expect(() => toyGame(changes)).toThrow(problem);
  });
});

test('G7: with no code of its own for it, a game keeps its hidden pieces and its GM’s commands from the players', async () => {
  const table = await TestTable.create(await serveToy());
  const [gm, ana] = [await table.gm(), await table.player('Ana')];
  const fox = await add(gm, 'Reynard', false);
  const hen = await add(gm, 'Hen');
  await ana.reach(gm.seq);

  const feed = (animalId: string) => ana.ask({ type: 'Feed', animalId, kilos: 0.5 });
  const nobody = { code: 'not-found', message: 'That character is not at this table.' };
  for (const id of [fox, 'a99', 'constructor']) expect(await feed(id)).toMatchObject(nobody);
  expect(await feed(hen)).toMatchObject({ type: 'ack' });
  expect(await ana.ask({ type: 'Add', name: 'Cow', isHero: true })).toMatchObject({ code: 'forbidden' });
  expect(await ana.ask({ type: 'Feed', animalId: hen, kilos: 11 })).toMatchObject({
    message: 'Kilos must be at most 10.',
  });
  expect(await gm.ask({ type: 'Reroll', seq: ana.seq, characterId: hen, roll: 'any' })).toMatchObject({
    message: `Hen made no such roll in #${ana.seq}.`,
  });
  expect(JSON.stringify([ana.heard('welcome'), ana.heard('update')])).not.toMatch(/Reynard|"request"/);
  expect([...gm.entries.values()].map(({ text }) => text)).toContain('Reynard arrives.');
});

test('an undo drops what named a piece that is gone, and any text can be a key of the view', async () => {
  const table = await TestTable.create(await serveToy());
  const gm = await table.gm();
  const animalId = await add(gm, 'Tom/~Jerry');
  const fed = await send(gm, { type: 'Feed', animalId, kilos: 2 });
  expect(gm.state).toMatchObject({ fed: { 'Tom/~Jerry': 2 } });

  await gm.do({ type: 'Undo', seq: fed - 1 });
  expect(gm.entries.get(fed)).toMatchObject({ dropped: true });
  expect(gm.state).toHaveProperty('fed', {});
});

describe('a fault in a game refuses its command, logs the cause and stores nothing', () => {
  const adding = (Add: (yard: { fed: Record<string, number> }) => unknown) => ({
    decide: { Add, Feed: Add },
  });
  const added = { type: 'Added', name: 'Hen', isHero: true };
  const fails = () => JSON.parse('{') as never;
  test.each([
    ['not extensible', adding((yard) => (yard.fed.Hen = 1))],
    ['must return a refusal, or a list', adding(() => added)],
    ['must return a refusal, or a list', adding(() => [{ type: 'Hatched' }])],
    ['needs an id such as c2', adding(() => [{ ...added, animalId: 'a1' }])],
    ['needs an id such as c2', adding(() => [{ ...added, animalId: 'hen-2' }])],
    [
      'a field called notes',
      { view: ({ animals }: { animals: object }) => ({ fed: {}, ...('a2' in animals && { notes: 1 }) }) },
    ],
    ['kilos', adding(() => [{ type: 'Fed', animalId: 'a1', kilos: new Date(0) }])],
    ['BigInt', { view: ({ animals }: { animals: object }) => ({ fed: {}, eggs: 'a2' in animals ? 1n : 0 }) }],
    ['JSON', { narrate: { Added: fails, Fed: fails } }],
    ['JSON', { view: ({ animals }: { animals: object }) => ('a2' in animals ? fails() : { fed: {} }) }],
  ])('%#: %s', async (cause, changes) => {
    const server = await serveToy({ game: toyGame(changes) });
    const table = await TestTable.create(server);
    const gm = await table.gm();
    expect(await gm.ask({ type: 'Add', name: 'Hen', isHero: true })).toMatchObject({ type: 'refused' });
    expect(server.logs.join()).toContain(cause);
    expect(await gm.say('Still here.')).toBe(2);
    expect((await table.spectator()).state).toHaveProperty('fed', {});
  });
});

test('G10: a table opens after the limit in one of its events is tightened', async () => {
  const data = scratchFolder();
  const before = await serveToy({ data });
  const table = await TestTable.create(before);
  const gm = await table.gm();
  await send(gm, { type: 'Feed', animalId: await add(gm, 'Hen'), kilos: 9 });
  await before.stop();
  const events = [
    ...toyGame().events.slice(0, 1),
    tagged('Fed', { animalId: characterRef, kilos: z.number().max(1) }),
  ];
  const after = await serveToy({ data, game: toyGame({ events }) });
  expect((await table.gm(after)).state).toMatchObject({ fed: { Hen: 9 } });
});

test('G10: snapshots outlast a server only if the game’s code is known, and is the same', async () => {
  const gameFolder = scratchFolder();
  const versionWith = async (options: Partial<ServerOptions>) => (await serveToy(options)).store.codeVersion;
  expect(await versionWith({})).not.toBe(await versionWith({}));
  const first = await versionWith({ gameFolder });
  expect(await versionWith({ gameFolder })).toBe(first);
  mkdirSync(join(gameFolder, 'dice.js'));
  writeFileSync(join(gameFolder, 'cards.json'), '[]');
  expect(await versionWith({ gameFolder })).not.toBe(first);
});

test('an export of one game is refused by another, which it leaves free to take any game', async () => {
  const retcon = await serveHere();
  onTestFinished(() => retcon.stop());
  const data = scratchFolder();
  const toy = await serveToy({ data });
  const { text: file } = await (await TestTable.create(retcon)).get('/export');
  expect((await http(toy, 'POST', '/api/tables/import', { file })).json).toMatchObject({
    message: 'Line 2 cannot be imported: it is a table of the game "retcon", not "farmyard".',
  });
  await toy.stop();
  await (await serveHere({ data })).stop();
});
