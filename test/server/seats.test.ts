import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { FINAL_CLOSE } from '../../shared/engine/protocol/codes.ts';
import type { Links } from '../../shared/engine/protocol/http.ts';
import { http, TestClient, TestTable } from '../support/client.ts';
import { exportedEntries, PATIENTLY, SETTINGS, times, useNodes } from './fixtures.ts';

describe.each(SETTINGS)('seats, with %s', (setting) => {
  const nodes = useNodes(setting);

  test('those who join while others are playing get each entry once', async () => {
    const table = await TestTable.create(nodes.near);
    const gm = await table.gm();
    const joining: Promise<TestClient>[] = [];
    for (let n = 0; n < 30; n++) {
      joining.push(table.spectator(n % 2 ? nodes.far : nodes.near));
      await Promise.all([gm.say('One'), gm.say('Two')]);
    }
    for (const joiner of await Promise.all(joining)) {
      await joiner.reach(gm.seq);
      const joinedAt = joiner.heard('welcome')[0]?.seq ?? 0;
      expect(joiner.heard('welcome').map(({ entries }) => entries.at(-1)?.seq)).toEqual([joinedAt]);
      const later = joiner.heard('update').flatMap(({ entries }) => entries.map(({ seq }) => seq));
      expect(later).toEqual(times(gm.seq - joinedAt, (n) => joinedAt + n + 1));
    }
  });

  test('a seat with two tabs stays online when one closes, and goes with the other', async () => {
    const table = await TestTable.create(nodes.near);
    const ana = await table.player('Ana', nodes.far);
    const [tab, watcher] = [await table.connect(ana.token), await table.spectator(nodes.far)];
    const gm = await table.gm();
    const online = () => gm.heard('presence').at(-1);
    await expect.poll(online, PATIENTLY).toMatchObject({ seats: ['gm', ana.seatId], spectators: 1 });
    tab.socket.close();
    await tab.ended();
    watcher.socket.close();
    await expect.poll(online, PATIENTLY).toMatchObject({ seats: ['gm', ana.seatId], spectators: 0 });
    ana.socket.close();
    await expect.poll(online, PATIENTLY).toMatchObject({ seats: ['gm'] });
  });

  test('G8: a removed seat is closed on every node, and hears and does nothing more', async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, ana] = [await table.gm(), await table.player('Ana', nodes.far)];
    const chatter = Promise.all(times(20, () => ana.ask({ type: 'Say', text: 'Still here' })));
    const [removal] = await Promise.all([
      gm.do({ type: 'RemoveSeat', seatId: ana.seatId }),
      gm.say('MARKER'),
    ]);
    expect(await ana.ended()).toBe(FINAL_CLOSE.unknownLink);
    await chatter;
    expect(JSON.stringify(ana.messages)).not.toContain('MARKER');
    expect((await exportedEntries(table)).slice(removal).map(({ actor }) => actor)).toEqual(['gm']);
    expect((await table.connect(ana.token, nodes.far)).closed?.code).toBe(FINAL_CLOSE.unknownLink);
    expect((await table.get('/state', ana.token, nodes.far)).status).toBe(401);
  });

  test("G8: resetting the GM's link gives the new token to the socket that asked, and voids what it had queued", async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, thief] = [await table.gm(), await table.gm(nodes.far)];
    const reset = { type: 'ResetLink', link: 'gm' };
    const [ack, ...later] = await Promise.all([
      gm.ask(reset),
      gm.ask(reset),
      gm.ask({ type: 'Say', text: 'Too late' }),
    ]);
    expect([await gm.ended(), await thief.ended()]).toEqual([
      FINAL_CLOSE.unknownLink,
      FINAL_CLOSE.unknownLink,
    ]);
    expect(later.map(({ type }) => type)).not.toContain('ack');
    const token = (ack.type === 'ack' && ack.token) || 'none';
    expect(JSON.stringify(thief.messages)).not.toContain(token);
    expect(await table.connect(token, nodes.far)).toMatchObject({ seq: gm.seq, closed: undefined });
    expect((await table.get('/links')).status).toBe(401);
  });

  test('G8: each other link can be reset alone, and the GM can show them all again', async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, ana, watcher] = [
      await table.gm(),
      await table.player('Ana', nodes.far),
      await table.spectator(nodes.far),
    ];
    expect((await table.get('/links')).json).toEqual({ ...table.tokens, seats: { [ana.seatId]: ana.token } });
    await gm.do({ type: 'ResetLink', link: 'invite' });
    await expect(table.seat('Bo', nodes.far)).rejects.toThrow('401');
    await gm.do({ type: 'ResetLink', link: 'spectator' });
    expect(await watcher.ended()).toBe(FINAL_CLOSE.unknownLink);
    await ana.say('Still here');
    await gm.do({ type: 'ResetLink', link: ana.seatId });
    expect(await ana.ended()).toBe(FINAL_CLOSE.unknownLink);
    const links = (await table.get('/links', table.tokens.gm, nodes.far)).json as Links;
    expect((await table.connect(links.seats[ana.seatId] ?? '')).heard('welcome')[0]?.you).toEqual({
      role: 'player',
      seatId: ana.seatId,
    });
  });

  test('a deleted table leaves every node and the store', async () => {
    const table = await TestTable.create(nodes.near);
    const clients = [await table.gm(), await table.spectator(nodes.far)];
    expect((await http(nodes.near, 'DELETE', table.path, { token: table.tokens.gm })).status).toBe(204);
    for (const client of clients) expect(await client.ended()).toBe(FINAL_CLOSE.unknownLink);
    expect((await table.get('', table.tokens.gm, nodes.far)).status).toBe(401);
    expect(await nodes.far.store.tableIds()).not.toContain(table.id);
  });

  test('G9: an idle table leaves memory and comes back whole, and one with someone at it stays', async () => {
    const { tables, gateway } = nodes.near;
    const muchLater = () => tables.tick(performance.now() + 2 * LIMITS.idleTableSeconds * 1000);
    const table = await TestTable.create(nodes.near);
    const gm = await table.gm();
    muchLater();
    await gm.say('Good night');
    const [held, sockets] = [tables.size, gateway.size];
    gm.socket.close();
    await expect.poll(() => gateway.size, PATIENTLY).toBe(sockets - 1);
    const heldMuchLater = () => {
      tables.tick(performance.now() + 4 * LIMITS.idleTableSeconds * 1000);
      return tables.size;
    };
    await expect.poll(heldMuchLater, PATIENTLY).toBe(held - 1);
    expect(await table.gm()).toMatchObject({ seq: gm.seq, state: gm.state });
  });
});
