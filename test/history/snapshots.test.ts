import { expect, test } from 'vitest';
import { SNAPSHOT_EVERY } from '../../shared/engine/history/history.ts';
import { LIMITS } from '../../shared/limits.ts';
import { KANA } from './cast.ts';
import { asStored, Session } from './session.ts';

async function playTo(session: Session, seq: number): Promise<void> {
  if (session.table.seq === 1) await session.create(KANA);
  while (session.table.seq < seq) {
    await session.do({ type: 'AwardConviction', characterId: 'c2', points: 1 });
  }
}

async function entriesRead(session: Session, work: () => Promise<unknown>): Promise<number> {
  const before = session.entriesRead;
  await work();
  return session.entriesRead - before;
}

test('opening, replaying, paging and correcting read as many entries in a long log as in a short one', async () => {
  const session = new Session();
  const costs = [];
  for (const length of [1050, 10_050]) {
    await playTo(session, length);
    costs.push([
      await entriesRead(session, () => session.history.tableAt(length)),
      await entriesRead(session, () => session.history.tableAt(length - 500)),
      await entriesRead(session, () => session.feed(undefined, LIMITS.entriesPerWelcome)),
      await entriesRead(session, () => session.do({ type: 'Undo', seq: length - 100 })),
    ]);
  }
  expect(costs[1]).toEqual(costs[0]);
  expect(Math.max(...costs.flat())).toBeLessThan(SNAPSHOT_EVERY + 101);
});

test('corrections that cross every snapshot do not send a load back to the start', async () => {
  const session = new Session();
  for (let seq = 300; seq <= 4000; seq += 100) {
    await playTo(session, seq);
    await session.do({ type: 'Undo', seq: seq - 250 });
  }
  expect(await entriesRead(session, () => session.history.tableAt(session.table.seq))).toBeLessThan(
    3 * SNAPSHOT_EVERY,
  );
  expect(asStored(await session.history.tableAt(session.table.seq))).toEqual(asStored(session.table));
});

test.each([
  ['of other reducers', '"reducers":"', '"reducers":"other '],
  ['of another history', '"id":"400"', '"id":"lost"'],
])('G4 G5: a snapshot %s is passed over, and mended', async (_which, from, to) => {
  const session = new Session();
  await playTo(session, 450);
  const sound = session.snapshots.get(400) ?? '';
  expect(sound).toContain(from);
  session.snapshots.set(400, sound.replace(from, to).replace(/"conviction":\d+/, '"conviction":0'));
  expect(asStored(await session.history.tableAt(450))).toEqual(asStored(session.table));
  expect(JSON.parse(session.snapshots.get(400) ?? '')).toEqual(JSON.parse(sound));
});
