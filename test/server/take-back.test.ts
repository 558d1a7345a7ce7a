import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { TestTable } from '../support/client.ts';
import { SETTINGS, times, useNodes } from './fixtures.ts';

const nodes = useNodes(SETTINGS[0]);

test('B7: a player takes back a move over their socket, and a newcomer still finds the story behind the moves', async () => {
  const table = await TestTable.create(nodes.near, { name: 'The quay' });
  const [gm, ana] = [await table.gm(), await table.player('Ana')];
  const characterId = `c${await ana.do({ type: 'CreateCharacter', sheet: { name: 'Kana', levels: { adept: 1 } } })}`;
  await gm.do({ type: 'SetMap', width: 100, height: 100, place: true });
  const walk = (x: number) => ana.do({ type: 'Move', characterId, to: { x, y: 5 } });
  const seqs = await Promise.all(times(LIMITS.entriesPerWelcome, (n) => walk(n + 1)));

  await gm.reach(await ana.do({ type: 'Undo', seq: await walk(90) }));
  expect(gm.state.characters[characterId]?.at).toEqual({ x: LIMITS.entriesPerWelcome, y: 5 });
  await gm.do({ type: 'RollDice', notation: 'd20' });
  expect(await ana.ask({ type: 'Undo', seq: seqs.at(-1) })).toMatchObject({
    code: 'forbidden',
    message: 'A die has been rolled, so only the GM can take that back now.',
  });
  expect((await table.spectator()).entries.has(1)).toBe(true);
});
