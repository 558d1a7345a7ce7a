import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect, createTable, getState, takeSeat } from '../../client/connection/index.ts';
import { ownRedis } from '../stores/fixtures.ts';
import { TestClient } from '../support/client.ts';
import { spawnServer } from '../support/server.ts';
import { startProxy } from './proxy.ts';

test("G3: on the compose file's settings, a game spans both nodes and goes on when one stops", async () => {
  const redis = await ownRedis({ file: fileURLToPath(new URL('../../deploy/redis.conf', import.meta.url)) });
  const startNode = async () => {
    const node = await spawnServer({ redis: redis.url, rateLimits: true, env: { RETCON_TRUST_PROXY: '1' } });
    onTestFinished(() => node.stop());
    return node;
  };
  const [leaving, staying] = await Promise.all([startNode(), startNode()]);
  const proxy = await startProxy([leaving.port, staying.port]);
  onTestFinished(() => proxy.stop());

  const { tableId, tokens } = await createTable(proxy.url, { name: 'Ninja Island', demo: true });
  const access = (token: string) => ({ base: proxy.url, tableId, token });
  const join = async (token: string) => {
    const connection = connect(access(token), { WebSocket });
    onTestFinished(connection.close);
    await connection.until(({ status }) => status === 'live');
    return connection;
  };
  const seat = await takeSeat(access(tokens.invite), 'Mika');
  const party = [await join(tokens.gm), await join(seat.token)];
  const onLeaving = await TestClient.connect(leaving, tableId, tokens.spectator);
  const onStaying = await TestClient.connect(staying, tableId, tokens.spectator);
  const everyoneSays = (text: string) => Promise.all(party.map(({ send }) => send({ type: 'Say', text })));
  const talk = (entries: Iterable<{ speech?: unknown }>) =>
    [...entries].filter(({ speech }) => speech).length;

  expect(await everyoneSays('Before.')).toMatchObject([{ type: 'ack' }, { type: 'ack' }]);
  for (const watcher of [onLeaving, onStaying])
    await watcher.until(() => talk(watcher.entries.values()) === 2);

  // nginx gave each node one of the two sockets, so one of them is sent away.
  const sentAway = Promise.any(party.map(({ until }) => until(({ status }) => status === 'behind')));
  const [{ code }, during] = await Promise.all([leaving.kill('SIGTERM'), everyoneSays('During.'), sentAway]);
  expect(code).toBe(0);
  expect([...during, ...(await everyoneSays('After.'))].map(({ type }) => type)).toEqual(
    Array(4).fill('ack'),
  );

  await onStaying.until(() => talk(onStaying.entries.values()) === 6);
  for (const { until, getSnapshot } of party) {
    await until(({ seq }) => seq === onStaying.seq);
    const { access: own, seq, state, entries } = getSnapshot();
    expect({ seq, state }).toEqual(await getState(own));
    expect(talk(entries)).toBe(6);
  }
});
