import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import * as client from '../../client/connection/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { required } from '../../shared/required.ts';
import { png } from '../support/pictures.ts';
import { idOf, join, must, open, openTable, reach, say, sharedServer } from './fixtures.ts';
import { startProxy } from './proxy.ts';

const server = sharedServer();
const DELAY = 30;

/** Time also runs by itself, so that sockets work. The function that it gives back skips some seconds. */
function skipping() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  return (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
}

/** A delayed spectator, with a way to wait until some words have reached its socket. */
function watch(access: client.Access) {
  let received = '';
  class Tapped extends WebSocket {
    constructor(url: string) {
      super(url);
      this.on('message', (frame: Buffer) => (received += frame.toString()));
    }
  }
  const watcher = client.connect(client.makeLink({ ...access, delay: DELAY }), { WebSocket: Tapped });
  onTestFinished(watcher.close);
  const arrival = (words: string) =>
    expect.poll(() => received, { interval: 5, timeout: 5000 }).toContain(words);
  return { watcher, arrival };
}

const textOf = ({ getSnapshot }: client.Connection) => JSON.stringify(getSnapshot().entries);

test('a delayed spectator gets state, story, signals and corrections late, and reads nothing ahead', async () => {
  const table = await openTable(server().url);
  const gm = await join(table.gm);
  const skip = skipping();
  const { watcher, arrival } = watch(table.spectator);
  const signals: unknown[] = [];
  watcher.onSignal((each) => signals.push(each));
  const { id: picture } = await client.addPicture(table.gm, new Blob([new Uint8Array(png())]));
  await must(gm, { type: 'SetScene', picture });
  const said = await must(gm, say('An early omen'));
  await arrival('An early omen');
  expect(watcher.getSnapshot().state).toBeNull();
  await skip(DELAY);
  const before = await watcher.until((now) => now.seq === said && now);

  await must(gm, { type: 'AdjustCharacter', characterId: idOf(gm, 'Kana'), fatigue: 'winded' });
  await must(gm, { type: 'SetScene', picture: null });
  await must(gm, { type: 'Undo', seq: said });
  await must(gm, { type: 'StartSession', title: 'A late omen' });
  await must(gm, { type: 'WriteNote', party: true, title: 'A late omen', text: 'Crows' });
  gm.signal({ type: 'Pointing', at: { x: 1, y: 1 } });
  const last = await must(gm, say('The last omen'));
  await arrival('The last omen');

  const { access } = before;
  let fullLog: Response | undefined;
  const reading = client.getRecap(access).then((answer) => (fullLog = answer));
  const read = await Promise.all([
    client.getState(access),
    client.getLog(access, { after: 0 }),
    client.getLog(access, { q: 'omen' }),
    client.getTimeline(access),
    client.getSessions(access),
    client.getNotes(access),
  ]);
  expect(read[0]).toEqual({ seq: said, state: before.state });
  expect((await client.getPicture(access, picture)).ok).toBe(true);
  expect(read[3].upTo).toBe(said);
  expect(JSON.stringify(read)).not.toMatch(/late omen|last omen|takes back|to winded/);
  await skip(DELAY - 10);
  expect(watcher.getSnapshot()).toMatchObject({ seq: said, state: before.state, entries: before.entries });
  expect([signals, fullLog]).toEqual([[], undefined]);

  await skip(10);
  await reading;
  expect(watcher.getSnapshot()).toMatchObject(await client.getState(table.spectator));
  expect(watcher.getSnapshot().seq).toBe(last);
  expect(textOf(watcher)).not.toContain('An early omen');
  expect(signals).toHaveLength(1);
});

test('what a delayed spectator missed while away comes no sooner for that, and a reset link ends it at once', async () => {
  const table = await openTable(server().url);
  const gm = await join(table.gm);
  const proxy = await startProxy(table.spectator.base);
  onTestFinished(proxy.close);
  const skip = skipping();
  const { watcher, arrival } = watch({ ...table.spectator, base: proxy.url });
  await arrival('welcome');
  await skip(DELAY);

  proxy.loseReplies();
  const seq = await must(gm, say('Missed'));
  proxy.cut();
  await arrival('Missed');
  await skip(DELAY - 10);
  expect(textOf(watcher)).not.toContain('Missed');
  await skip(10);
  expect(watcher.getSnapshot()).toMatchObject({ seq, status: 'live' });

  await must(gm, say('Never shown'));
  await must(gm, { type: 'ResetLink', link: 'spectator' });
  await watcher.until(({ ended }) => ended);
  await skip(DELAY);
  expect(textOf(watcher)).not.toContain('Never shown');
});

test('a recap does not run ahead over a socket that has died silently, nor wait at a quiet table', async () => {
  const table = await openTable(server().url);
  const gm = await join(table.gm);
  const proxy = await startProxy(table.spectator.base);
  onTestFinished(proxy.close);
  const skip = skipping();
  const { watcher, arrival } = watch({ ...table.spectator, base: proxy.url });
  await arrival('welcome');
  await skip(DELAY);
  // Only the socket goes through the proxy.
  const access = { ...watcher.getSnapshot().access, base: table.spectator.base };
  await client.getRecap(access);

  proxy.loseReplies();
  await must(gm, say('Missed'));
  const asked = vi.spyOn(required(access.shown, 'delay'), 'caughtUp');
  let recap: Response | undefined;
  const reading = client.getRecap(access).then((answer) => (recap = answer));
  await expect.poll(() => asked.mock.calls, { interval: 5 }).toHaveLength(1);
  await skip(DELAY - 10);
  expect(recap).toBeUndefined();
  await skip(10);
  await reading;
});

test('a delayed link opens at once, on the table as it stood that long ago', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() - 10 * DELAY * 1000 });
  onTestFinished(() => void vi.useRealTimers());
  const table = await openTable(server().url);
  const old = await must(await join(table.gm), say('Long ago'));
  vi.useRealTimers();
  await must(await join(table.gm), say('Just now'));

  // This machine's clock does not count. The server's Date header is not moved by this.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000 });
  const { watcher } = watch(table.spectator);
  await reach(watcher, old);
  expect(watcher.getSnapshot().seq).toBe(old);
  expect(textOf(watcher)).not.toContain('Just now');
});

test('only a spectator is delayed, and by no more than the limit', async () => {
  const table = await openTable(server().url);
  const gm = open({ ...table.gm, delay: DELAY });
  await gm.until(({ state }) => state);
  expect(gm.getSnapshot().access.shown).toBeUndefined();

  const link = client.makeLink({ ...table.spectator, delay: LIMITS.delaySeconds });
  expect(client.readLink(link).delay).toBe(LIMITS.delaySeconds);
  for (const wrong of [LIMITS.delaySeconds + 1, -1, 1.5, 'soon'])
    expect(() => client.readLink(link.replace(/delay=\d+/, `delay=${wrong}`))).toThrow('whole number');
});
