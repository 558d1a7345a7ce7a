import { beforeEach, expect, test } from 'vitest';
import { searchLog } from '../../shared/engine/projections/search.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import { KANA, REX } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
beforeEach(() => {
  session = new Session();
});

const find = async (q: string, viewer: Viewer = SPECTATOR, page = {}) =>
  (await searchLog(session.history, session.table, viewer, { q, ...page })).entries.map(({ seq }) => seq);

async function chatter(lines: number) {
  for (let line = 0; line < lines; line++) await session.do({ type: 'Say', text: 'And so on' });
}

test.each([
  ['Café Zoë', 'CAFE zoe'],
  ['cafe', 'Cafe\u0301'],
  ['Ring the bell.', 'bell '],
  ['Straße', 'STRASSE'],
  ['İzmir', 'izmir'],
  ['ΟΔΟΣ', 'οδός'],
  ['Søren Łąka', 'soren laka'],
  ['the inn’s\n door', "inn's door"],
  ['50% of a.*b', '% of a.*'],
  ['ｶﾀｶﾅ', 'カタ'],
  ['Cœur, Æsir, Þór', 'coeur aesir thor'],
  ['half–mad', 'half-mad'],
  ['a potion of healing', 'healing potion'],
  ['a potion of healing', '“of healing” potion'],
  ['she said "no', 'said "no'],
  ['a 6" nail', '"'],
])('%s is found by %s', async (text, q) => {
  const seq = await session.do({ type: 'Say', text });
  expect(await find(q)).toEqual([seq]);
});

test('every word must be there, and a phrase in quotes must be there whole', async () => {
  await session.do({ type: 'Say', text: 'A potion of healing' });
  expect([await find('healing salve'), await find('"healing potion"')]).toEqual([[], []]);
});

test('it pages as the log does', async () => {
  await chatter(9);
  expect(await find('so on', GM, { limit: 2 })).toEqual([9, 10]);
  expect(await find('so on', GM, { limit: 2, before: 9 })).toEqual([7, 8]);
  expect(await find('so on', GM, { limit: 2, after: 3 })).toEqual([4, 5]);
});

test("G7: it finds a whisper for those who heard it, and a hidden NPC's deeds only as they were told", async () => {
  const [ana, bo] = [await session.seat('Ana'), await session.seat('Bo')];
  const [kana, lurker] = [await session.create(KANA), await session.create({ ...REX, name: 'Zzyzx' })];
  const whisper = await session.do({ type: 'Say', text: 'Xyzzy', to: ana.seatId });
  const blow = await session.do({ type: 'Attack', characterId: lurker, targetId: kana, lethal: false });
  await chatter(30);
  // The GM's search keeps the page that the others then read.
  expect(await find('zzyzx', GM)).toEqual([parseInt(lurker.slice(1)), blow]);
  expect([await find('xyzzy', ana), await find('xyzzy', bo), await find('xyzzy')]).toEqual([
    [whisper],
    [],
    [],
  ]);
  expect([await find('zzyzx', ana), await find('someone', ana)]).toEqual([[], [blow]]);
});

test('G7: words that are withdrawn go from a page that was kept, but not for their speaker', async () => {
  const ana = await session.seat('Ana');
  const slip = await session.do({ type: 'Say', text: 'My password' }, { sender: ana });
  await chatter(450);
  expect(await find('password')).toEqual([slip]);
  await session.do({ type: 'Undo', seq: slip });
  expect([await find('password'), await find('password', ana)]).toEqual([[], [slip]]);
  await session.do({ type: 'Redo', seq: slip });
  expect(await find('password')).toEqual([slip]);
});

test('G7: a hero who turns out to be an NPC goes from the pages that were kept', async () => {
  const sheet = { ...KANA, name: 'Zzyzx' };
  const characterId = await session.create(sheet);
  await chatter(250);
  await session.do({ type: 'RollCheck', characterId, check: 'will' });
  const plotted = async () =>
    Object.keys((await viewTimeline(session.history, session.table, session.table.seq, SPECTATOR)).wounds);
  expect([(await find('zzyzx')).length, await plotted()]).toEqual([2, [characterId]]);
  await session.do({
    type: 'Amend',
    seq: 2,
    command: { type: 'CreateCharacter', sheet: { ...sheet, kind: 'npc' } },
  });
  expect([await find('zzyzx'), await plotted()]).toEqual([[], []]);
});

test('once its pages are kept, a search or a timeline reads little more of the log than is new', async () => {
  await chatter(2500);
  const read = async () => {
    const before = session.entriesRead;
    await find('nowhere');
    await viewTimeline(session.history, session.table, session.table.seq, SPECTATOR);
    return session.entriesRead - before;
  };
  expect(await read()).toBeGreaterThan(2500);
  await chatter(1);
  expect(await read()).toBeLessThan(10);
});

test.each(['before', 'after'])('a search that runs out of time goes on %s where it got to', async (way) => {
  await chatter(450);
  const found: number[] = [];
  const stops: (number | undefined)[] = [];
  let from = way === 'after' ? 0 : undefined;
  do {
    const query = { q: 'so on', limit: 500, [way]: from };
    const { entries, reached } = await searchLog(session.history, session.table, GM, query, () => true);
    found.push(...entries.map(({ seq }) => seq));
    stops.push((from = reached));
  } while (from !== undefined);
  expect(stops).toEqual(way === 'after' ? [200, 400, undefined] : [401, 201, undefined]);
  expect(found.sort((one, other) => one - other)).toEqual(await find('so on', GM, { limit: 500 }));
});
