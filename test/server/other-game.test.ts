import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { ServerOptions } from '../../server/index.ts';
import { characterRef, tagged } from '../../shared/engine/index.ts';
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
    [{ commands: [tagged('Pet', { petId: characterRef })], whoMay: { Pet: 'owner' } }, 'needs a characterId'],
    [{ view: () => ({ hidden: 1 }) }, 'a field called hidden'],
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

test('G5: a decider cannot change the state', async () => {
  const Add = (yard: { fed: Record<string, number> }) => {
    yard.fed.Hen = 1;
    return [];
  };
  const server = await serveToy({ game: toyGame({ decide: { Add } }) });
  const table = await TestTable.create(server);
  expect(await (await table.gm()).ask({ type: 'Add', name: 'Hen', isHero: true })).toMatchObject({
    type: 'refused',
  });
  expect(server.logs.join()).toContain('not extensible');
  expect((await table.spectator()).state).toHaveProperty('fed', {});
});

test('G10: snapshots outlast a server only if the game’s code is known, and is the same', async () => {
  const gameFolder = scratchFolder();
  const versionWith = async (options: Partial<ServerOptions>) => (await serveToy(options)).store.codeVersion;
  expect(await versionWith({})).not.toBe(await versionWith({}));
  const first = await versionWith({ gameFolder });
  expect(await versionWith({ gameFolder })).toBe(first);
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
