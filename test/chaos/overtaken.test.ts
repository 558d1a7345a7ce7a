import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from '../../client/connection/index.ts';
import { RATES } from '../../shared/limits.ts';
import { forThisTest } from '../server/fixtures.ts';
import { TestTable } from '../support/client.ts';
import { serveHere } from '../support/server.ts';
import { startSharedStore } from '../support/shared-stores.ts';
import { STORES } from './site.ts';
import { startSwitchboard } from './switchboard.ts';

async function serve(options: Parameters<typeof serveHere>[0]) {
  const server = await serveHere(options);
  onTestFinished(() => server.stop());
  return server;
}

test.for(STORES)(
  'G2: on %s, a command whose retry was refused stays out when it arrives late',
  async (store) => {
    const shared =
      store === 'sqlite'
        ? undefined
        : await forThisTest(startSharedStore(store === 'redis' ? 'Redis' : 'PostgreSQL'));
    const first = await serve(shared?.place);
    const second = shared ? await serve(shared.place) : first;
    const table = await TestTable.create(first);
    const ports = [first.port];
    const board = await startSwitchboard(() => ports.pop() ?? second.port);
    const gm = connect({ base: board.url, tableId: table.id, token: table.tokens.gm }, { WebSocket });
    onTestFinished(() => [gm.close, board.stop].forEach((end) => end()));
    await gm.until(({ status }) => status === 'live');

    const [slow] = board.lines;
    slow?.hold();
    const answer = gm.send({ type: 'EndCombat' });
    await expect.poll(() => slow?.isHolding, { timeout: 20_000 }).toBe(true);
    slow?.strand();
    expect(await answer).toMatchObject({ type: 'refused', code: 'rule' });

    // Now the rules would allow it.
    expect(await gm.send({ type: 'StartCombat' })).toMatchObject({ type: 'ack' });
    const sockets = first.gateway.size;
    slow?.release();
    await expect.poll(() => first.gateway.size, { timeout: 20_000 }).toBe(sockets - 1);
    const behindIt = await table.gm(first);
    await behindIt.say('Are we still fighting?');
    expect(behindIt.state.combat).not.toBeNull();
  },
);

test('G2, G9: a retry that is over the rate is put off, not refused for good', async () => {
  const gm = await (await TestTable.create(await serve({ rateLimits: true }))).gm();
  const count = RATES.corrections.burst * 2;
  for (let n = 0; n < count; n++)
    gm.send({ type: 'command', id: `${n}`, command: { type: 'Undo', seq: 999 }, retry: true });
  await gm.until(() => gm.heard('refused').length === count);
  expect(new Set(gm.heard('refused').map(({ code }) => code))).toEqual(new Set(['not-found', 'unavailable']));
});
