import { beforeEach, expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { preview } from '../../shared/engine/history/preview.ts';
import { cast, KANA, TIRING } from './cast.ts';
import { Session } from './session.ts';

let session: Session;
let ana: Viewer;
let kana: string;
beforeEach(async () => {
  session = new Session();
  ana = await session.seat('Ana');
  kana = await session.create(KANA, ana);
});

const reroll = (seq: number, roll: 'resilience' | 'check' = 'resilience') =>
  ({ type: 'Reroll', seq, characterId: kana, roll }) as const;

test('N1: a second die of 1-10 gains 10, and the entry is worked out again with it', async () => {
  const seq = await session.do(cast(kana, 'light-shaping'), TIRING);
  const [, check] = (await session.entry(seq)).rolls;
  await session.do(reroll(seq), { dice: { reroll: 3 } });
  expect(session.character(kana)).toMatchObject({ fatigue: 'fresh', conviction: 6 });
  expect((await session.entry(seq)).rolls).toMatchObject([{ die: 13, success: true, rerolled: true }, check]);
});

test('N1: the better die stands, and the point is spent all the same', async () => {
  const seq = await session.do(cast(kana, 'light-shaping'), { dice: { resilience: 19 } });
  await session.do(reroll(seq), { dice: { reroll: 12 } });
  expect([(await session.entry(seq)).rolls[0]?.die, session.character(kana).conviction]).toEqual([19, 6]);
});

test('N1: a re-rolled 10 comes to 20, but is no natural 20', async () => {
  const targetId = await session.create({ name: 'Wall', levels: {}, defense: 40 });
  const seq = await session.do(
    { type: 'Attack', characterId: kana, targetId, lethal: true },
    { dice: { attack: 1 } },
  );
  await session.do({ ...reroll(seq), roll: 'attack' }, { dice: { reroll: 10 } });
  expect((await session.entry(seq)).rolls).toMatchObject([{ die: 20, success: false }]);
});

test("N1: it is its owner's to ask for, through talk, but not past the next game entry", async () => {
  const bo = await session.seat('Bo');
  const seq = await session.do(cast(kana, 'light-shaping'), TIRING);
  await session.do({ type: 'Say', text: 'No!' }, { sender: ana });
  expect(await session.refusal(reroll(seq), { sender: bo })).toMatchObject({ code: 'forbidden' });
  await session.do(reroll(seq), { sender: ana });
  expect((await session.entry(seq)).rolls[0]?.die).toBeGreaterThan(10);
  expect((await session.refusal(reroll(seq), { sender: ana })).message).toMatch(/already/);
  await session.do({ type: 'EndScene' });
  expect((await session.refusal(reroll(seq, 'check'), { sender: ana })).message).toMatch(/moved on/);
});

test('N1: one point a round, and none from an empty pool', async () => {
  await session.do({ type: 'StartCombat' });
  const seq = await session.do(cast(kana, 'light-shaping'), TIRING);
  await session.do(reroll(seq, 'check'));
  expect(await session.refusal(reroll(seq))).toMatchObject({ code: 'rule' });
  expect((await session.entry(seq)).rolls.map(({ rerolled }) => rerolled)).toEqual([undefined, true]);

  await session.do({ type: 'EndCombat' });
  await session.do({ type: 'AdjustCharacter', characterId: kana, conviction: 0 });
  expect(await session.refusal(reroll(await session.do(cast(kana, 'light-shaping'))))).toMatchObject({
    code: 'rule',
  });
});

test('N1 G6: a re-roll survives an earlier correction, and undoing its entry gives the point back', async () => {
  const early = await session.do({ type: 'SpendRanksOnResilience', characterId: kana, ranks: 2 });
  const seq = await session.do(cast(kana, 'light-shaping'), TIRING);
  await session.do(reroll(seq));
  const die = (await session.entry(seq)).rolls[0]?.die;
  await session.do({ type: 'Undo', seq: early });
  expect([(await session.entry(seq)).rolls[0]?.die, session.character(kana).conviction]).toEqual([die, 6]);
  await session.do({ type: 'Undo', seq });
  expect(session.character(kana).conviction).toBe(7);
});

test('G6: previewing a re-roll does not tell how it will come out', async () => {
  const seq = await session.do(cast(kana, 'light-shaping'), TIRING);
  expect(await preview(session.history, session.table, ana, { command: reroll(seq) })).toEqual({
    rolls: [],
  });
});
