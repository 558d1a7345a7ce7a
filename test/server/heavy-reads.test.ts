import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Readers } from '../../server/live/readers.ts';
import { newTable, type Excess } from '../../shared/engine/model/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { open, scratchFolder } from '../stores/fixtures.ts';

/** The most reads that run at once, when the GM and a spectator each ask for two at each of two such tables. */
async function mostAtOnce(excess: Excess): Promise<number> {
  const store = await open({ data: scratchFolder() });
  let [running, most] = [0, 0];
  const read = async () => {
    most = Math.max(most, ++running);
    await nextTurn();
    running--;
  };
  await Promise.all(
    ['one', 'other'].flatMap((id) => {
      const readers = new Readers(store, id, () => ({ ...newTable(RULES), excess }));
      return ['gm', 'gm', 'spectator', 'spectator'].map((link) =>
        readers.run('read', { claims: { link, generation: 0 }, isGone: () => false }, read),
      );
    }),
  );
  return most;
}

test('G9: a node reads its heavy tables one at a time, and players alone cannot make a table heavy', async () => {
  const players = LIMITS.playersReserveBytes + LIMITS.seatsPerTable * LIMITS.seatShareBytes;
  expect(await mostAtOnce({ 'seat-all': players })).toBe(8);
  expect(await mostAtOnce({ 'seat-all': players, gm: LIMITS.gmReserveBytes })).toBe(1);
});
