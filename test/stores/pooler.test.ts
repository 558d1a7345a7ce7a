import { expect, test } from 'vitest';
import { StoreUnavailable } from '../../server/stores/store.ts';
import { forThisTest, times } from '../server/fixtures.ts';
import { startPooler } from '../support/pooler.ts';
import { PostgresPair } from '../support/postgres-pair.ts';
import { NOTE_COMMITS, startPostgres } from '../support/postgres.ts';
import { at, command, entries, entry, eventually, newTable, open } from './fixtures.ts';
import { insist } from './two-nodes.ts';

test('nodes that share a pooler’s backends never run each other’s statements, and every commit is durable', async () => {
  const server = await forThisTest(
    startPostgres({ synchronous_commit: 'off', default_transaction_isolation: 'serializable' }),
  );
  const { url: postgres } = await forThisTest(startPooler(server.url));
  const [one, other] = await Promise.all([open({ postgres }), open({ postgres })]);
  await server.query(NOTE_COMMITS);

  const [kept, ...doomed] = await Promise.all([newTable(one), ...times(10, () => newTable(one))]);
  for (const [index, id] of doomed.entries()) {
    await Promise.all([one.delete(id), other.pictures(kept), other.secret(kept)]);
    await other.append(kept, at(index + 1), [entry(index + 2)]);
  }
  expect([await other.tableIds(), await one.read(kept, 0, 99)]).toEqual([[kept], entries(1, 11)]);
  expect(
    await server.query(
      'SELECT setting, count(DISTINCT backend) > 1 AS several FROM commits GROUP BY setting',
    ),
  ).toEqual([{ setting: 'on', several: true }]);
});

test('G1: a restart that the pooler hides from a node shows it nothing that the standby lacks', async () => {
  const pair = await forThisTest(PostgresPair.start());
  const { url: postgres } = await forThisTest(startPooler(pair.url));
  const [store, other] = [await open({ postgres }), await open({ postgres })];
  const id = await newTable(store);
  await insist(store, id, 2);
  expect(await other.head(id)).toEqual(at(2));

  await pair.standby.freeze();
  const lost = store.append(id, at(2), [command(3, 'k3')]).catch((error: unknown) => error);
  await eventually(() =>
    pair.primary.query("SELECT FROM pg_stat_activity WHERE wait_event = 'SyncRep'"),
  ).toHaveLength(1);
  await pair.primary.restart();
  expect(await lost).toBeInstanceOf(StoreUnavailable);
  expect(await pair.primary.query('SELECT FROM retcon.entries WHERE seq = 3')).toHaveLength(1);
  await expect(other.findCommands(id, ['k3'])).rejects.toThrow(/no answer/);

  await pair.losePrimary(0);
  await eventually(() => other.head(id)).toEqual(at(2));
});
