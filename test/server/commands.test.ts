import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { TestTable } from '../support/client.ts';
import { expectConverged, exportedEntries, failedCast, SETTINGS, times, useNodes } from './fixtures.ts';

describe.each(SETTINGS)('commands, with %s', (setting) => {
  const nodes = useNodes(setting);

  test('G3: five players act in the same instant, and all five land in one order', async () => {
    const table = await TestTable.create(nodes.near);
    const players = await Promise.all(
      times(5, (n) => table.player(`Player ${n}`, n % 2 ? nodes.far : nodes.near)),
    );
    const seqs = await Promise.all(players.map((player) => player.do({ type: 'RollDice', notation: 'd20' })));
    expect(new Set(seqs).size).toBe(5);
    for (const player of players) await player.reach(Math.max(...seqs));
    const feeds = players.map(({ entries }) => seqs.map((seq) => entries.get(seq)?.text));
    expect(feeds).toEqual(times(5, () => feeds[0]));
    expect(feeds[0]).not.toContain(undefined);
  });

  test('G3: of two who claim one hero at once, one gets her and the other is told why not', async () => {
    const table = await TestTable.create(nodes.near);
    const players = [await table.player('Ana'), await table.player('Bo', nodes.far)];
    const replies = await Promise.all(
      players.map((player) => player.ask({ type: 'ClaimCharacter', characterId: player.idOf('Kana') })),
    );
    expect(replies.map((reply) => (reply.type === 'refused' ? reply.code : reply.type)).sort()).toEqual([
      'ack',
      'forbidden',
    ]);
  });

  test("G1 G3: a socket's commands land in order and share commits, each ack after its update", async () => {
    const gm = await (await TestTable.create(nodes.near)).gm();
    const first = gm.seq + 1;
    const count = 5 * LIMITS.repliesAwaited;
    const seqs = await Promise.all(times(count, (n) => gm.say(`${n} ${'.'.repeat(500)}`)));
    expect(seqs).toEqual(times(count, (n) => first + n));
    const at = (type: string, seq: number) =>
      gm.messages.findIndex((each) => each.type === type && 'seq' in each && each.seq === seq);
    expect(seqs.filter((seq) => at('update', seq) < 0 || at('update', seq) > at('ack', seq))).toEqual([]);
    expect(at('update', first + 1)).toBeLessThan(at('ack', first));
  });

  test('G2: a retry gets its first ack alone, on any node, though the command would now be refused', async () => {
    const table = await TestTable.create(nodes.near);
    const ana = await table.player('Ana');
    const claim = { type: 'ClaimCharacter', characterId: ana.idOf('Kana') };
    const ack = await ana.ask(claim, { id: 'once' });
    const again = await table.connect(ana.token, nodes.far);
    expect(await again.ask(claim, { id: 'once' })).toEqual(ack);
    expect(again.heard('update')).toEqual([]);
    expect(await again.ask(claim, { id: 'twice' })).toMatchObject({ code: 'forbidden' });
  });

  test('G2: a double click is one entry, in one batch or racing across nodes', async () => {
    const table = await TestTable.create(nodes.near);
    const tabs = [await table.gm(), await table.gm(nodes.far)] as const;
    const kana = tabs[0].idOf('Kana');
    const [command, { dice }] = failedCast(kana);
    for (const tab of [...tabs, ...tabs]) tab.send({ type: 'command', id: 'cast', command, dice });
    for (const tab of tabs) await tab.until(() => tab.heard('ack').length === 2);
    const [seq = 0, ...others] = tabs.flatMap((tab) => tab.heard('ack').map((ack) => ack.seq));
    expect(others).toEqual([seq, seq, seq]);
    expect(tabs[1].state.characters[kana]?.fatigue).toBe('strained');

    for (const tab of [...tabs, ...tabs])
      tab.send({ type: 'command', id: 'undo', command: { type: 'Undo', seq } });
    for (const tab of tabs)
      await tab.until(() => tab.heard('ack').length + tab.heard('refused').length === 4);
    expect(tabs.flatMap((tab) => tab.heard('refused'))).toEqual([]);
    expect(await exportedEntries(table)).toHaveLength(seq + 1);
  });

  test("G2: ids are each seat's own, and any two that differ are two commands", async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, ana] = [await table.gm(), await table.player('Ana', nodes.far)];
    const sendAll = async () => {
      const seqs = [await ana.say('Hello', { id: '1' })];
      for (const id of ['1', '\ud800', '\ud801', 'a\0b', 'a\0c', '__proto__'])
        seqs.push(await gm.say('Hello', { id }));
      return seqs;
    };
    const seqs = await sendAll();
    expect(new Set(seqs).size).toBe(7);
    expect(await sendAll()).toEqual(seqs);
  });

  test('G3: what one node has acknowledged, the other knows before it refuses or answers', async () => {
    const table = await TestTable.create(nodes.near);
    const [here, there] = [await table.gm(), await table.gm(nodes.far)];
    for (let round = 0; round < 10; round++) {
      const seq = await here.do({
        type: 'CreateCharacter',
        sheet: { name: `Hero ${round}`, levels: { adept: 1 } },
      });
      const rest = { type: 'Rest', characterIds: [`c${seq}`] };
      expect((await there.ask(rest, round % 2 ? { type: 'preview' } : {})).type).toMatch(/^(ack|previewed)$/);
    }
  });

  test('a correction on one node reworks what followed for everyone, amid other play', async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, farGm, watcher] = [
      await table.gm(),
      await table.gm(nodes.far),
      await table.spectator(nodes.far),
    ];
    const kana = gm.idOf('Kana');
    const first = await gm.do(...failedCast(kana));
    await farGm.do(...failedCast(kana));
    const seqs = await Promise.all([
      gm.say('Wait'),
      gm.do({ type: 'Undo', seq: first }),
      gm.say('There'),
      farGm.say('Oh'),
    ]);
    await watcher.reach(Math.max(...seqs));
    expect(watcher.state.characters[kana]?.fatigue).toBe('strained');
    expect(watcher.entries.get(first)).toMatchObject({ undone: true, rev: seqs[1] });

    await watcher.reach(await farGm.do({ type: 'Redo', seq: first }));
    expect(watcher.state.characters[kana]?.fatigue).toBe('winded');
    await expectConverged(table, table.tokens.gm, gm, farGm);
  });

  test('a correction too large for an update comes as a welcome, before its ack', async () => {
    const table = await TestTable.create(nodes.near);
    const [gm, watcher] = [await table.gm(), await table.spectator(nodes.far)];
    const seq = await gm.do({ type: 'CreateCharacter', sheet: { name: 'Chen', levels: { adept: 9 } } });
    const spend = (n: number) =>
      gm.do({ type: 'SpendRanksOnResilience', characterId: `c${seq}`, ranks: 1 + (n % 2) });
    await Promise.all(times(LIMITS.entriesPerUpdate + 1, spend));
    const undo = await gm.do({ type: 'Undo', seq });
    expect(gm.messages.filter(({ type }) => type !== 'presence').slice(-2)).toMatchObject([
      { type: 'welcome', seq: undo },
      { type: 'ack', seq: undo },
    ]);
    await watcher.reach(await gm.say('On we go'));
    expect(watcher.heard('welcome')).toHaveLength(2);
    await expectConverged(table, table.tokens.spectator, watcher);
  });

  test('G7: a whisper reaches its two seats and the GM, and no frame of anyone else', async () => {
    const table = await TestTable.create(nodes.near);
    const [ana, bo, cy] = [
      await table.player('Ana'),
      await table.player('Bo', nodes.far),
      await table.player('Cy', nodes.far),
    ];
    const [gm, watcher] = [await table.gm(nodes.far), await table.spectator()];
    await ana.do({ type: 'Say', text: 'MARKER', to: bo.seatId });
    const last = await ana.say('Nothing');
    const [boAgain, cyAgain, lateWatcher] = await Promise.all([
      table.connect(bo.token),
      table.connect(cy.token),
      table.spectator(),
    ]);
    const clients = [ana, bo, gm, boAgain, cy, watcher, cyAgain, lateWatcher];
    for (const client of clients) await client.reach(last);
    expect(clients.map(({ messages }) => JSON.stringify(messages).includes('MARKER'))).toEqual(
      times(8, (n) => n < 4),
    );
  });
});
