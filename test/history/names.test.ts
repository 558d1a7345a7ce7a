import { expect, test } from 'vitest';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { Session, SPECTATOR } from './session.ts';

const APE: Sheet = { name: 'Ape', kind: 'npc', levels: { creature: 4 } };

const namesAt = ({ table }: Session) => Object.values(table.game.characters).map(({ sheet }) => sheet.name);

test('copies number on, and keep their numbers when an earlier batch is undone', async () => {
  const session = new Session();
  const first = await session.do({ type: 'CreateCharacter', sheet: APE, count: 2 });
  await session.do({ type: 'CreateCharacter', sheet: APE, count: 2 });
  await session.create(APE);
  await session.create({ ...APE, name: 'ape' });
  expect(namesAt(session)).toEqual(['Ape 1', 'Ape 2', 'Ape 3', 'Ape 4', 'Ape 5', 'ape 6']);
  expect(await session.consequences({ type: 'Undo', seq: first })).toMatchObject({
    revised: [],
    dropped: [],
  });
});

test("G7: a hero's name is numbered among heroes, and gives away no hidden NPC", async () => {
  const session = new Session();
  const ana = await session.seat('Ana');
  await session.create(APE);
  const hero = { name: 'Ape', levels: {} };
  await session.create(hero, ana);
  const characterId = await session.create({ ...hero, name: 'Kana' }, ana);
  await session.do({ type: 'UpdateCharacter', characterId, sheet: { name: 'Ape' } }, { sender: ana });
  expect(namesAt(session)).toEqual(['Ape', 'Ape', 'Ape 2']);
});

test("a character's techniques can be told apart", async () => {
  const session = new Session();
  const characterId = await session.create({ name: 'Goran', levels: { warrior: 5 } });
  const invention = { type: 'AttemptKiInvention', characterId, name: 'Wave', damage: '1d6' } as const;
  for (const command of [invention, invention]) await session.do(command, { dice: { percentile: 0 } });
  expect(session.character(characterId).techniques.map(({ name }) => name)).toEqual(['Wave', 'Wave 2']);
});

test('undoing one power does not hand its id to a namesake', async () => {
  const session = new Session();
  const seq = await session.do({ type: 'DefinePower', name: 'Fire Bolt', text: 'Small.' });
  await session.do({ type: 'DefinePower', name: 'Fire Bolt+', text: 'Large.' });
  await session.do({ type: 'Undo', seq });
  expect(session.table.game.homemade).toMatchObject([{ id: 'fire-bolt-2' }]);
});

test('seats can be told apart, and none passes for the GM', async () => {
  const session = new Session();
  const long = '🦖'.repeat(40);
  for (const name of ['Robin', 'robin', 'Ro\u200bbin', 'Zoe\u0308', 'Zoë', long, long, 'G.M.'])
    await session.seat(name);
  const sender = await session.seat('The GM');
  expect(Object.values(session.table.seats).map(({ name }) => name)).toEqual([
    ...['Robin', 'robin 2', 'Ro\u200bbin 3', 'Zoe\u0308', 'Zoë 2'],
    ...[long, `${'🦖'.repeat(39)} 2`, 'G.M. (player)', 'The GM (player)'],
  ]);
  const seq = await session.do({ type: 'RollDice', notation: 'd1' }, { sender });
  expect((await session.entry(seq, SPECTATOR)).text).toBe('The GM (player) rolls d1: 1.');
});
