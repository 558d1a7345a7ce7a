import { expect, test } from 'vitest';
import * as client from '../../client/connection/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { idOf, join, must, open, openTable, reach, say, sharedServer } from './fixtures.ts';

const server = sharedServer();

test('of a burst of signals the others get the first and the last, and before the command that follows', async () => {
  const table = await openTable(server().url);
  const [gm, watcher] = [await join(table.gm), await join(table.spectator)];
  const heard: client.HeardSignal[] = [];
  const stop = watcher.onSignal((each) => heard.push(each));
  const pointing = (x: number) => ({ type: 'Pointing', at: { x, y: 0 } }) as const;
  for (let x = 0; x < 100; x++) gm.signal(pointing(x));
  await expect.poll(() => heard.map(({ signal }) => signal)).toEqual([pointing(0), pointing(99)]);

  for (const x of [1, 2]) gm.signal(pointing(x));
  await reach(watcher, await must(gm, say('There')));
  expect(heard.at(-1)).toEqual({ from: 'gm', signal: pointing(2) });
  stop();
  gm.signal(pointing(3));
  await reach(watcher, await must(gm, say('And there')));
  expect(heard.at(-1)?.signal).toEqual(pointing(2));
});

test('a bot needs only the invite link to take a seat, preview and cast', async () => {
  const table = await openTable(server().url);
  const invite = client.readLink(client.makeLink(table.invite));
  const { seatId, token } = await client.takeSeat(invite, 'Bot');
  const bot = await join(client.makeLink({ ...invite, token }));
  const characterId = idOf(bot, 'Kana');
  const cast = { type: 'CastPower', characterId, power: 'combat-sense' } as const;

  expect(await bot.send(cast)).toMatchObject({ type: 'refused', code: 'forbidden' });
  await must(bot, { type: 'ClaimCharacter', characterId });
  expect(await bot.preview(cast)).toMatchObject({ type: 'previewed', result: { cast: { long: false } } });
  const seq = await must(bot, cast);

  expect(bot.getSnapshot()).toMatchObject({ seq, you: { role: 'player', seatId } });
  expect(bot.getSnapshot().state).toEqual((await client.getState({ ...invite, token })).state);
  expect(await bot.until(({ presence }) => presence.seats.length > 0 && presence.seats)).toEqual([seatId]);
});

test('an update leaves the old snapshot alone, and keeps the identity of what it did not change', async () => {
  const gm = await join((await openTable(server().url)).gm);
  const [kana, goran] = [idOf(gm, 'Kana'), idOf(gm, 'Goran')];
  const before = gm.getSnapshot();

  await must(gm, { type: 'AdjustCharacter', characterId: kana, fatigue: 'winded' });

  const after = gm.getSnapshot();
  expect([before, after].map(({ state }) => state?.characters[kana]?.fatigue)).toEqual(['fresh', 'winded']);
  expect(after.state?.characters[goran]).toBe(before.state?.characters[goran]);
  expect(after.entries[0]).toBe(before.entries[0]);
});

test('G8: the GM who resets their link carries on with the new token, and their other tab ends', async () => {
  const table = await openTable(server().url);
  const [gm, otherTab] = await Promise.all([join(table.gm), join(table.gm)]);

  const [reset] = await Promise.all([gm.send({ type: 'ResetLink', link: 'gm' }), must(gm, say('Still GM'))]);

  const { access } = gm.getSnapshot();
  expect(access.token).not.toBe(table.gm.token);
  expect(reset).toMatchObject({ type: 'ack', token: access.token });
  expect((await client.getLinks(access)).gm).toBe(access.token);
  expect(await otherTab.until(({ ended }) => ended)).toMatchObject({ why: 'unknownLink' });
});

test('a link that cannot join ends the connection, with the reason', async () => {
  const { gm, invite } = await openTable(server().url);
  const wrong = open({ ...gm, token: 'not-a-token' });

  expect(await wrong.until(({ ended }) => ended?.why)).toBe('unknownLink');
  expect(await wrong.send(say('Hello?'))).toMatchObject({ type: 'refused' });
  await expect(open(invite).until(({ state }) => state)).rejects.toThrow(/take a seat/i);
});

test('G9: a command too large for a frame is refused, and the connection goes on', async () => {
  const gm = await join((await openTable(server().url)).gm);
  expect(await gm.send(say('あ'.repeat(LIMITS.frameBytes / 2)))).toMatchObject({ code: 'invalid' });
  await reach(gm, await must(gm, say('Shorter')));
  expect(gm.getSnapshot().status).toBe('live');
});

test('a table can be read, forked, exported, imported and deleted over HTTP', async () => {
  const { url: base } = server();
  const { gm, invite } = await openTable(base);
  const { seq } = await client.getState(gm);
  const gmOf = ({ tableId, tokens }: { tableId: string; tokens: { gm: string } }) => ({
    base,
    tableId,
    token: tokens.gm,
  });

  expect(await client.getServerInfo(base)).toEqual({ needsKey: false });
  expect(await client.getTableInfo(invite)).toEqual({ name: 'Ninja Island', role: 'invite' });
  expect(await client.getTimeline(gm, 3)).toMatchObject({ from: 1, upTo: 3 });
  expect(await (await client.getRecap(gm)).text()).toContain('Kana');
  expect((await client.getState(gmOf(await client.forkTable(gm, 1)))).state.characters).toEqual({});
  const imported = await client.importTable(base, await (await client.exportTable(gm)).blob());
  expect((await client.getState(gmOf(imported))).seq).toBe(seq + 1);

  await client.deleteTable(gm);
  await expect(client.getState(gm)).rejects.toMatchObject({ name: 'ApiError', status: 401 });
});

test.each([
  ['http://192.168.1.5:4000', 'http://192.168.1.5:4000/t/abc#x.y'],
  ['https://example.org/games/t/table/', 'https://example.org/games/t/table/t/abc#x.y'],
])('links under %s are made and read back', (base, link) => {
  const access = { base: base.replace(/\/$/, ''), tableId: 'abc', token: 'x.y' };
  expect(client.makeLink({ ...access, base })).toBe(link);
  expect(client.readLink(` ${link}\n`)).toEqual(access);
  expect(client.readLink(client.makeLink(access, 'overlay'))).toEqual(access);
  expect(() => client.readLink(link.replace(/#.*/, ''))).toThrow('looks like');
});
