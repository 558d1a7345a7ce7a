import { expect, onTestFinished, test } from 'vitest';
import { ENTRIES_KEPT, Feed } from '../../client/connection/feed.ts';
import {
  exportTable,
  getLog,
  importTable,
  type Access,
  type FeedEntry,
} from '../../client/connection/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { TestClient } from '../support/client.ts';
import { join, must, openTable, reach, say, sharedServer } from './fixtures.ts';

const server = sharedServer();

const seqsOf = (entries: readonly FeedEntry[]) => entries.map(({ seq }) => seq);
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Talks until the table has this many entries, many at a time so that they share commits. */
async function fill({ base, tableId, token }: Access, count: number) {
  const gm = await TestClient.connect({ url: base }, tableId, token);
  onTestFinished(() => gm.socket.close());
  for (let seq = await gm.do(say('On')); seq < count; seq += 32)
    await Promise.all(range(seq + 1, Math.min(count, seq + 32)).map(() => gm.do(say('And on'))));
}

/** Importing a file whose last line of talk is said over and over is much quicker than saying it. */
async function longTable(count: number): Promise<Access> {
  const { gm } = await openTable(server().url);
  const said = await must(await join(gm), say('And on'));
  const [header = '', ...lines] = (await (await exportTable(gm)).text()).trim().split('\n');
  const edited = (line = '', fields: object) =>
    JSON.stringify({ ...(JSON.parse(line) as object), ...fields });
  const echoes = range(said + 1, count).map((seq) => edited(lines.at(-1), { seq, id: `echo-${seq}` }));
  const file = [edited(header, { count }), ...lines, ...echoes].join('\n');
  const { tableId, tokens } = await importTable(gm.base, file);
  return { ...gm, tableId, token: tokens.gm };
}

test('joining a table of 20,000 entries loads few, and paging during play has no gap or repeat', async () => {
  const gm = await join(await longTable(20_000));
  expect(gm.getSnapshot().entries).toHaveLength(LIMITS.entriesPerWelcome);

  while (gm.getSnapshot().hasOlder)
    await Promise.all([gm.loadOlder(500), gm.loadOlder(500), must(gm, say('Meanwhile'))]);

  const { entries, seq } = gm.getSnapshot();
  expect(seqsOf(entries).join()).toBe(range(1, seq).join());
});

test('G9: a spectator left open keeps only the latest entries, and can page back from them', async () => {
  const table = await openTable(server().url);
  const watcher = await join(table.spectator);
  const head = ENTRIES_KEPT + 200;
  await fill(table.gm, head);
  await reach(watcher, head);

  expect(seqsOf(watcher.getSnapshot().entries)).toEqual(range(201, head));
  await watcher.loadOlder(100);
  expect(seqsOf(watcher.getSnapshot().entries)).toEqual(range(101, head));
});

/** A feed of the last 50 of 300 entries, and its table. */
async function longFeed() {
  const { gm } = await openTable(server().url);
  await fill(gm, 300);
  const before = async (seq: number, limit = 100) => (await getLog(gm, { before: seq, limit })).entries;
  const feed = new Feed();
  feed.replace(await before(301, 50), 300);
  return { feed, before, gm: await join(gm) };
}

test('a correction that overtakes a page is applied to it, and one further back leaves no gap', async () => {
  const { feed, before, gm } = await longFeed();

  await feed.extend(async (from) => {
    const page = await before(from);
    for (const seq of [200, 20]) {
      const notice = await must(gm, { type: 'Undo', seq });
      feed.add([...(await before(seq + 1, 1)), ...(await before(notice + 1, 1))]);
    }
    return page;
  });

  expect(seqsOf(feed.entries)).toEqual(range(151, 302));
  expect(seqsOf(feed.entries.filter(({ undone }) => undone))).toEqual([200]);
});

test('a page that a welcome overtakes is read again from where the welcome starts', async () => {
  const { feed, before, gm } = await longFeed();

  await feed.extend(async (from) => {
    const page = await before(from);
    if (from === 251) {
      await must(gm, say('Missed'));
      feed.replace(await before(302, 50), 301);
    }
    return page;
  });

  expect(seqsOf(feed.entries)).toEqual(range(152, 301));
});
