import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  expectConverged,
  exportedEntries,
  failedCast,
  forThisTest,
  times,
  twoNodes,
} from '../server/fixtures.ts';
import { Chance } from '../support/chance.ts';
import { TestTable, type TestClient } from '../support/client.ts';
import { randomCorrection, randomMove } from '../support/random-play.ts';
import { startRedisCluster } from '../support/redis.ts';
import { serveHere } from '../support/server.ts';
import { SHARED_STORES } from '../support/shared-stores.ts';

describe.each(SHARED_STORES)('on %s', (kind) => {
  test('G3 G5: GMs on two nodes play and correct at random, and all end with the fold of one log', async () => {
    const { near, far } = await twoNodes(kind);
    const table = await TestTable.create(near);
    const gms = [await table.gm(), await table.gm(far)];
    const watchers = [await table.spectator(), await table.spectator(far)];
    const play = async (gm: TestClient, seed: number) => {
      const chance = new Chance(seed);
      for (let turn = 0; turn < 120; turn++) {
        const { command, ...extras } = chance.percent(20)
          ? randomCorrection(chance, gm.state, [...gm.entries.values()])
          : randomMove(chance, gm.state);
        await gm.insist(command, extras);
      }
    };
    await Promise.all(gms.map(play));

    const log = await exportedEntries(table);
    expect(log.filter(({ revisions }) => revisions).length).toBeGreaterThan(5);
    const acked = gms.flatMap((gm) => gm.heard('ack')).sort((one, other) => one.seq - other.seq);
    expect(log.flatMap(({ commandId: id, seq }) => (id ? [{ type: 'ack', id, seq }] : []))).toEqual(acked);
    await expectConverged(table, table.tokens.gm, ...gms);
    await expectConverged(table, table.tokens.spectator, ...watchers);
    expect((await (await table.fork(log.length)).gm()).state).toEqual({
      ...gms[0]?.state,
      origin: { kind: 'fork', at: log.length },
    });
  });

  test('G3: a node that never stops appending does not starve the other', async () => {
    const { near, far } = await twoNodes(kind);
    const table = await TestTable.create(near);
    const [gm, ana] = [await table.gm(), await table.player('Ana', far)];
    let sent = 0;
    // A command on every turn of the event loop, so that the next batch is always waiting.
    const babbling = setInterval(() =>
      gm.send({ type: 'command', id: `${sent++}`, command: { type: 'EndScene' } }),
    );
    onTestFinished(() => clearInterval(babbling));
    await gm.until(() => gm.heard('ack').length > 20);
    for (let n = 0; n < 5; n++) await ana.ask({ type: 'Say', text: 'My turn' });
    expect(ana.heard('refused')).toEqual([]);
  });
});

test("two nodes play on through a move of their table's slot in a Redis Cluster", async () => {
  const cluster = await forThisTest(startRedisCluster());
  const node = () => forThisTest(serveHere({ redis: cluster.url }));
  const [near, far] = [await node(), await node()];
  const table = await TestTable.create(near);
  const [gm, ana] = [await table.gm(), await table.player('Ana', far)];
  const cast = await gm.do(...failedCast(gm.idOf('Kana')));

  const rounds: Promise<number[]>[] = [];
  const round = () => {
    const both = Promise.all([gm.say('Here'), ana.say('There')]);
    rounds.push(both);
    // While the table's keys are split between two masters, commands have to wait for the move to end.
    return Promise.race([both, sleep(100)]);
  };
  await cluster.moveTable(table.id, round);
  await round();
  const seqs = (await Promise.all(rounds)).flat().sort((one, other) => one - other);
  expect(seqs).toEqual(times(seqs.length, (n) => cast + 1 + n));

  await ana.reach(await gm.do({ type: 'Undo', seq: cast }));
  expect(ana.state.characters[gm.idOf('Kana')]?.fatigue).toBe('fresh');
  expect(await exportedEntries(table)).toHaveLength(cast + seqs.length + 1);
  expect(ana.heard('welcome')).toHaveLength(1);
});
