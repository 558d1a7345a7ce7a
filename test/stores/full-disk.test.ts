import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { forThisTest, longExport } from '../server/fixtures.ts';
import { http, TestTable } from '../support/client.ts';
import { limitFiles, spawnServer } from '../support/server.ts';
import { eventually, ownRedis, scratchFolder } from './fixtures.ts';

const HELLO = { type: 'Say', text: 'Hello' };

// Only Linux can change the limits of a running process.
describe.runIf(process.platform === 'linux')('a server that cannot write', () => {
  test('says why once and is not ready, then recovers by itself, and deletes with little room', async () => {
    const data = scratchFolder();
    const server = await forThisTest(spawnServer({ data }));
    const readiness = async () => (await http(server, 'GET', '/readyz')).status;
    const table = await TestTable.create(server);
    const long = await TestTable.import(server, longExport(2000));
    const gm = await table.gm();

    await limitFiles(server, 0);
    for (let n = 0; n < 3; n++) {
      expect(await gm.ask(HELLO)).toMatchObject({ code: 'unavailable' });
      expect(await readiness()).toBe(503);
    }
    expect((await table.get('/export')).status).toBe(200);
    expect(server.output.stderr.match(/SQLite failed on .*?retcon\.db: disk I\/O error/g)).toHaveLength(1);

    await limitFiles(server, 'unlimited');
    await eventually(readiness).toBe(200);
    await eventually(() => server.output.stderr).toContain('The store works again.');

    // The WAL is as long as it may be, so the deletion has to make its own room.
    const limit = 1.5e6;
    while (statSync(join(data, 'retcon.db-wal')).size < limit) await gm.say('Hello');
    await limitFiles(server, limit);
    expect((await http(server, 'DELETE', long.path, { token: long.tokens.gm })).status).toBe(204);
    expect(readFileSync(join(data, 'retcon.db')).includes('Line 1999')).toBe(false);
    expect(await gm.ask(HELLO)).toMatchObject({ type: 'ack' });
    expect(statSync(join(data, 'retcon.reserve')).size).toBeGreaterThan(0);
  });

  test('its log plays on, outlives Redis, and logs again once there is room', async () => {
    const redis = await ownRedis();
    const log = join(scratchFolder(), 'log');
    const through = ['sh', '-c', 'exec "$@" 2>"$0"', log];
    const server = await forThisTest(spawnServer({ redis: redis.url, through }));
    await limitFiles(server, 0);
    const gm = await (await TestTable.create(server)).gm();
    await redis.restart();
    await gm.say('Still here');
    expect(readFileSync(log, 'utf8')).toBe('');

    await limitFiles(server, 'unlimited');
    const { id } = await TestTable.create(server);
    expect(readFileSync(log, 'utf8')).toContain(id);
  });
});
