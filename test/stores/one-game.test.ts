import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { SHARED_STORES, startSharedStore, type SharedStore } from '../support/shared-stores.ts';
import { toyGame } from '../support/toy-game.ts';
import { newTable, open, scratchFolder } from './fixtures.ts';

const game = toyGame();

async function placeIn(kind: SharedStore | 'SQLite') {
  if (kind === 'SQLite') return { data: scratchFolder(), serving: false };
  const store = await startSharedStore(kind);
  onTestFinished(() => store.stop());
  return store.place;
}

test.each(['SQLite', ...SHARED_STORES] as const)(
  '%s is for the game that first makes a table in it',
  async (kind) => {
    const place = await placeIn(kind);
    const [retcon, toy] = [await open(place), await open({ ...place, game })];
    const id = await newTable(toy);

    const refusal = 'This store holds tables of the game "farmyard", not "retcon".';
    await expect(newTable(retcon)).rejects.toThrow(refusal);
    await expect(open(place)).rejects.toThrow(refusal);
    await expect(open({ ...place, serving: false, readOnly: true })).rejects.toThrow(refusal);
    expect(await (await open({ ...place, game })).tableIds()).toEqual([id]);
  },
);

test('a store from before there were other games is Retcon’s', async () => {
  const data = scratchFolder();
  cpSync('test/golden/format-2/retcon.db', join(data, 'retcon.db'));
  await expect(open({ data, game })).rejects.toThrow('the game "retcon", not "farmyard"');
  expect(readFileSync(join(data, 'retcon.db')).equals(readFileSync('test/golden/format-2/retcon.db'))).toBe(
    true,
  );
  expect(await (await open({ data })).tableIds()).toHaveLength(1);
});
