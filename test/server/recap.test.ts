import { expect, test } from 'vitest';
import { TestTable } from '../support/client.ts';
import { useNodes } from './fixtures.ts';

const nodes = useNodes('one node on SQLite');

test("G7: a player reads what was told to her alone, and her recap's file can be shared", async () => {
  const table = await TestTable.create(nodes.near);
  const [gm, ana] = [await table.gm(), await table.player('Ana')];
  await gm.do({ type: 'Narrate', text: 'The tide turns.' });
  await gm.do({ type: 'Narrate', text: 'The mate is a spy.', to: ana.seatId });
  expect((await table.get('/sessions/1', ana.token)).text).toContain('spy');
  const { text } = await table.get('/recap?session=1', ana.token);
  expect([text.includes('tide'), text.includes('spy')]).toEqual([true, false]);
});
