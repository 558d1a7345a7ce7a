import { expect, test } from 'vitest';
import { emblemOf } from '../../client/features/pictures/emblems.ts';
import type { TableView } from '../../shared/game/protocol.ts';

const party = (ids: string[]) =>
  Object.fromEntries(ids.map((id) => [id, { id, name: 'Kana', kind: 'hero' }])) as TableView['characters'];
const looksOf = (ids: string[]) => ids.map((id) => emblemOf({ id, name: 'Kana' }, party(ids)));

test('eight heroes have eight colours, twenty have twenty emblems, and a newcomer changes no one’s', () => {
  const ids = Array.from({ length: 20 }, (_, index) => `c${8 * index + 3}`);
  expect(new Set(looksOf(ids.slice(0, 8)).map(({ colour }) => colour)).size).toBe(8);
  expect(new Set(looksOf(ids).map((look) => JSON.stringify(look))).size).toBe(20);
  expect(looksOf(ids).slice(0, 5)).toEqual(looksOf(ids.slice(0, 5)));
});

test.each([
  ['Red Marlin', 'RM'],
  ['Pirate 3', 'P3'],
  ['émile', 'É'],
  ['カナ', 'カ'],
  ['🌊', '🌊'],
])('%s is lettered %s', (name, letters) => {
  expect(emblemOf({ id: 'c1', name }, {}).letters).toBe(letters);
});
