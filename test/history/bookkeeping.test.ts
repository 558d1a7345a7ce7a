// Moves on a map use up neither a roll's time nor a correction's reach, and do not bury the story.
import { beforeEach, expect, test } from 'vitest';
import { ImportReader } from '../../shared/engine/history/transfer.ts';
import { MOST_REVISIONS } from '../../shared/engine/model/entry.ts';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewPage } from '../../shared/engine/history/feed-page.ts';
import { searchLog } from '../../shared/engine/projections/search.ts';
import { RULES } from '../../shared/game/index.ts';
import { viewTimeline } from '../../shared/game/reports/timeline.ts';
import { ROLLS_OPEN_FOR } from '../../shared/game/rules/play/conviction.ts';
import { LIMITS } from '../../shared/limits.ts';
import { openEntries } from '../../client/features/claims/openRolls.ts';
import { cast } from './cast.ts';
import { check, mapTable, move, paceUntil } from './map-table.ts';
import { asStored, GM, SPECTATOR, type Session } from './session.ts';

let session: Session;
let ana: Viewer;
let kana: string, goran: string, rex: string;
beforeEach(async () => {
  ({ session, ana, kana, goran, rex } = await mapTable());
});

const reroll = (seq: number) => ({ type: 'Reroll', seq, characterId: kana, roll: 'save' }) as const;
const looksOpen = async (seq: number) =>
  openEntries(await session.feed(ana)).some(({ entry, isOpenTo }) => entry.seq === seq && isOpenTo(kana));

test("V1: outside a fight no number of moves closes a roll, whether the roller's or someone hidden's", async () => {
  const seq = await session.do(check(kana));
  await paceUntil(session, kana, seq + 2 * ROLLS_OPEN_FOR);
  await paceUntil(session, rex, seq + 4 * ROLLS_OPEN_FOR);
  expect(await looksOpen(seq)).toBe(true);
  await session.do(reroll(seq), { sender: ana });
});

test("V1: in a fight a move closes its mover's rolls, even one that goes on with the move before", async () => {
  await session.do({ type: 'StartCombat', characterIds: [kana] });
  await session.do(move(kana, 15));
  const seq = await session.do(
    { type: 'DealDamage', characterId: kana, damageBonus: 0, lethal: false },
    { dice: { toughness: 20 } },
  );
  await session.do(move(goran, 15));
  expect(await looksOpen(seq)).toBe(true);
  await session.do(move(kana, 20));
  expect(await looksOpen(seq)).toBe(false);
  expect((await session.refusal({ ...reroll(seq), roll: 'toughness' })).message).toMatch(/moved on/);
});

test('a correction reaches past moves as far as the overall limit, and every reader finds it there', async () => {
  const [tooOld, oldest] = [
    await session.do(cast(kana, 'ward')),
    await session.do(cast(kana, 'body-control')),
  ];
  const found = () =>
    searchLog(session.history, session.table, GM, { q: 'Body Control', before: oldest + 1 }).then(
      ({ entries }) => entries,
    );
  while (session.table.seq < oldest + LIMITS.correctionReach - 1)
    await session.do({ type: 'Say', text: 'Hm.' });
  await session.do({ type: 'Undo', seq: await session.do(move(kana, 50), { sender: ana }) }, { sender: ana });
  await paceUntil(session, goran, tooOld + LIMITS.overallReach);
  expect(await found()).toMatchObject([{ undone: false }]);
  expect(session.table.reach).toBe(LIMITS.correctionReach);

  expect((await session.refusal({ type: 'Undo', seq: tooOld })).message).toMatch(/fork/);
  await session.do({ type: 'Undo', seq: oldest });
  expect(session.powersUp()).toEqual(['ward']);
  expect(await found()).toMatchObject([{ undone: true }]);
  for (const query of [{ after: oldest - 1 }, { before: oldest + 1 }])
    expect(await viewPage(session.history, session.table, SPECTATOR, { ...query, limit: 1 })).toMatchObject([
      { seq: oldest, undone: true },
    ]);
  expect(asStored(await session.history.tableAt(session.table.seq))).toEqual(asStored(session.table));
  const reader = new ImportReader(RULES);
  for (const line of session.exportLines()) reader.read(line);
  expect(asStored(reader.finish())).toEqual(asStored(session.table));
  expect(MOST_REVISIONS).toBeGreaterThanOrEqual(LIMITS.overallReach);
});

test('a page of the story, a search and the timeline see past a run of moves', async () => {
  const seq = await session.do(check(kana));
  await paceUntil(session, kana, seq + 100);
  await session.do(move(rex, 50));
  const { history, table } = session;
  const page = await session.feed(ana, 2, 'story');
  expect([page.length, page.filter(({ bookkeeping }) => !bookkeeping).at(-1)?.seq]).toEqual([103, seq]);
  expect(await searchLog(history, table, ana, { q: 'Kana', limit: 1 })).toMatchObject({ entries: [{ seq }] });
  const { seqs, bookkeeping } = await viewTimeline(history, table, table.seq, ana, seq);
  expect([seqs.length, bookkeeping]).toEqual([101, seqs.slice(1)]);

  await paceUntil(session, kana, seq + 2 * LIMITS.entriesPerPage);
  expect(await session.feed(ana, 2, 'story')).toHaveLength(LIMITS.entriesPerPage);
});
