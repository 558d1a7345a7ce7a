import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { FINAL_CLOSE, PASSING_CLOSE } from '../../shared/engine/protocol/codes.ts';
import { LIMITS } from '../../shared/limits.ts';
import {
  expectConverged,
  exportedEntries,
  failedCast,
  forThisTest,
  PATIENTLY,
  times,
  twoNodes,
} from '../server/fixtures.ts';
import { http, TestTable } from '../support/client.ts';
import { hurryingClock, skippingClock } from '../support/clock.ts';
import { TestPostgres } from '../support/postgres.ts';
import type { TestRedis } from '../support/redis.ts';
import { removeFolder, serveHere, tempFolder } from '../support/server.ts';
import { SHARED_STORES, startSharedStore } from '../support/shared-stores.ts';

const loseAllNews = (redis: TestRedis) => redis.command('ACL', 'SETUSER', 'default', '-spublish');

type LogServer = TestRedis | TestPostgres;

/** As its files would be after a crash. They keep their owner, which PostgreSQL insists on. */
async function backUp(server: LogServer): Promise<string> {
  const backup = tempFolder();
  onTestFinished(() => removeFolder(backup));
  await server.freeze();
  execFileSync('cp', ['-a', `${server.dir}/.`, backup]);
  server.thaw();
  rmSync(join(backup, 'postmaster.pid'), { force: true });
  return backup;
}

async function restore(server: LogServer, backup: string): Promise<void> {
  await server.kill();
  rmSync(server.dir, { recursive: true });
  execFileSync('cp', ['-a', backup, server.dir]);
  await server.start();
}

describe.each(SHARED_STORES)('on %s', (kind) => {
  test('G4: a gap in the news is filled from the log, each entry once', async () => {
    const { redis, near, far } = await twoNodes(kind);
    const table = await TestTable.create(near);
    const [gm, watcher] = [await table.gm(), await table.spectator(far)];
    const seqs = [await gm.say('Heard')];
    await loseAllNews(redis);
    seqs.push(await gm.say('Lost'), await gm.say('Lost too'));
    await redis.command('ACL', 'SETUSER', 'default', '+spublish');
    seqs.push(await gm.say('Heard again'));
    await watcher.reach(gm.seq);
    expect(watcher.heard('update').map(({ seq }) => seq)).toEqual(seqs);
  });

  test('G4: with the last message lost and nothing more sent, both nodes converge, and again after a restart', async () => {
    const skip = skippingClock();
    const { redis, near, far } = await twoNodes(kind);
    const table = await TestTable.create(near);
    const [gm, watcher] = [await table.gm(), await table.spectator(far)];
    await loseAllNews(redis);
    const first = await gm.do(...failedCast(gm.idOf('Kana')));
    skip(LIMITS.headCheckSeconds);
    await watcher.reach(first);
    const last = await gm.do(...failedCast(gm.idOf('Kana')));
    await redis.restart();
    await watcher.reach(last);
    expect(watcher.state.characters[gm.idOf('Kana')]?.fatigue).toBe('winded');
    expect(watcher.heard('welcome')).toHaveLength(1);
  });

  test('G3 G8: a node that hears no news still knows new seats, revoked links and deleted tables', async () => {
    const skip = skippingClock();
    const { redis, near, far } = await twoNodes(kind);
    const table = await TestTable.create(near);
    const [gm, bo, watcher] = [await table.gm(), await table.player('Bo', far), await table.spectator(far)];
    await loseAllNews(redis);
    expect((await table.connect((await table.seat('Ana')).token, far)).closed).toBeUndefined();
    await gm.do({ type: 'AssignCharacter', characterId: gm.idOf('Kana'), seatId: bo.seatId });
    await bo.do({ type: 'SpendRanksOnResilience', characterId: gm.idOf('Kana'), ranks: 1 });
    const reset = await gm.do({ type: 'ResetLink', link: bo.seatId });
    expect((await bo.ask({ type: 'Say', text: 'Too late' })).type).not.toBe('ack');
    expect(await bo.ended()).toBe(FINAL_CLOSE.unknownLink);
    expect(await exportedEntries(table)).toHaveLength(reset);
    await http(near, 'DELETE', table.path, { token: table.tokens.gm });
    skip(LIMITS.headCheckSeconds);
    expect(await watcher.ended()).toBe(FINAL_CLOSE.unknownLink);
  });

  test('G1 G2: while the log is frozen, sockets stay, nothing is shown, and what was in doubt lands once', async () => {
    const hurry = hurryingClock();
    const { log, near, far } = await twoNodes(kind);
    const [table, other] = [await TestTable.create(near), await TestTable.create(near)];
    const [gm, watcher, resetter] = [await table.gm(), await table.spectator(far), await other.gm()];
    const head = await gm.say('Before');
    const [cast, { dice }] = failedCast(gm.idOf('Kana'));
    const reset = { type: 'ResetLink', link: 'gm' };
    await log.freeze();
    const asking = Promise.all([
      http(near, 'GET', '/readyz'),
      resetter.ask(reset, { id: 'reset' }),
      gm.ask(cast, { id: 'cast', dice }),
      gm.ask({ type: 'Undo', seq: head }),
      gm.ask(cast, { type: 'preview' }),
    ]);
    const [ready, ...replies] = await hurry(LIMITS.storeSeconds, asking);
    expect(replies).toMatchObject(times(4, () => ({ code: 'unavailable' })));
    expect([ready.status, (await http(near, 'GET', '/healthz')).status, gm.seq]).toEqual([503, 200, head]);

    log.thaw();
    expect(await gm.do(cast, { id: 'cast', dice })).toBe(head + 1);
    await watcher.reach(head + 1);
    expect(watcher.state.characters[gm.idOf('Kana')]?.fatigue).toBe('strained');
    // The reset may land by itself or by a retry. Either way, the GM must not be locked out.
    await resetter.do({ type: 'ResetLink', link: 'gm' }, { id: 'reset' }).catch(() => undefined);
    await resetter.ended();
    expect((await other.get('/links', resetter.heard('ack')[0]?.token ?? 'none')).status).toBe(200);
  });

  test('G4: when the log is restored from an older backup, everyone is welcomed to it, and a lost seat is closed', async () => {
    const { log, near, far } = await twoNodes(kind);
    const table = await TestTable.create(near);
    const [gm, watcher] = [await table.gm(), await table.spectator(far)];
    const backup = await backUp(log);
    const head = gm.seq;
    const ana = await table.player('Ana', far);
    await watcher.reach(await gm.do(...failedCast(gm.idOf('Kana'))));

    await restore(log, backup);
    expect(await gm.say('Where were we?')).toBe(head + 1);
    expect(await ana.ended()).toBe(FINAL_CLOSE.unknownLink);
    await watcher.until(() => watcher.seq === head + 1);
    expect(watcher.state.characters[gm.idOf('Kana')]?.fatigue).toBe('fresh');
    await expectConverged(table, table.tokens.gm, gm);
  });

  test.each([1, 3])(
    'G4: another history, %i entries on from where it parted, is told from ours by its ids',
    async (count) => {
      const { log, near } = await twoNodes(kind);
      const table = await TestTable.create(near);
      const gm = await table.gm();
      const twin = await forThisTest(startSharedStore(kind));
      await restore(twin.log, await backUp(log));
      const twinGm = await table.gm(await forThisTest(serveHere(twin.place)));
      await gm.do(...failedCast(gm.idOf('Kana')));
      for (let n = 0; n < count; n++) await twinGm.do(...failedCast(gm.idOf('Goran')));

      await restore(log, await backUp(twin.log));
      await expect.poll(() => gm.state, PATIENTLY).toEqual(twinGm.state);
      expect(gm.heard('welcome')).toHaveLength(2);
    },
  );

  test("an entry from a newer node closes that table's sockets here, with the reason", async () => {
    const { near, far } = await twoNodes(kind);
    const [table, other] = [await TestTable.create(near), await TestTable.create(near)];
    const [gm, bystander] = [await table.gm(), await other.gm()];
    const head = (await far.store.head(table.id)) ?? { seq: 0, id: '' };
    await far.store.append(table.id, head, [{ seq: head.seq + 1, id: 'new', json: '{"format":99}' }]);
    expect(await gm.ended()).toBe(PASSING_CLOSE.damagedTable);
    expect(gm.closed?.reason).toContain('newer version of Retcon');
    await bystander.say('Still here');
  });
});
