// B7: a player takes back their own last move.
import { beforeEach, describe, expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { NOT_YOURS } from '../../shared/engine/views/take-back.ts';
import type { Command } from '../../shared/game/protocol.ts';
import { LIMITS } from '../../shared/limits.ts';
import { previewAt, viewOf } from '../support/viewers.ts';
import { cast, landingOn } from './cast.ts';
import { check, mapTable, move, paceUntil } from './map-table.ts';
import { asStored, SPECTATOR, type Session } from './session.ts';

let session: Session;
let ana: Viewer, ben: Viewer & { role: 'player' };
let kana: string, goran: string, ninja: string, rex: string;
beforeEach(async () => {
  ({ session, ana, ben, kana, goran, ninja, rex } = await mapTable());
});

const walk = (x: number, id = kana) => session.do(move(id, x), { sender: ana });
const takeBack = (seq: number) => session.do({ type: 'Undo', seq }, { sender: ana });
const refusal = (seq: number) => session.refusal({ type: 'Undo', seq }, { sender: ana });
const startFight = () =>
  session.do(
    { type: 'StartCombat', characterIds: [kana, goran] },
    { dice: { [`initiative:${kana}`]: 20, [`initiative:${goran}`]: 1 } },
  );

test('in a fight, each move comes back with the movement that it spent, the last one first', async () => {
  await startFight();
  const before = asStored(viewOf(session, ana));
  const [step, run] = [await walk(30), await walk(110)];
  expect((await refusal(step)).message).toContain(`#${run}`);
  await takeBack(run);
  expect(viewOf(session, ana).turn?.movement[kana]?.feet).toBe(20);
  expect(await refusal(run)).toHaveProperty('code', 'stale');
  await takeBack(step);
  expect(asStored(viewOf(session, ana))).toEqual(before);
});

test('the story says who took it back, as bookkeeping, and what the GM brings back stays', async () => {
  const seq = await walk(30);
  expect(await session.entry(await takeBack(seq), SPECTATOR)).toMatchObject({
    text: `Ana takes back #${seq}: “Kana moves 20 ft.”`,
    bookkeeping: true,
  });
  expect(await session.refusal({ type: 'Redo', seq }, { sender: ana })).toHaveProperty('code', 'forbidden');
  await session.do({ type: 'Redo', seq });
  expect(session.character(kana).at?.x).toBe(30);
  expect((await refusal(seq)).message).toMatch(/GM has corrected/);
});

test("G7: another's move, a deed and a secret all get the same refusal", async () => {
  const others = [
    1,
    await session.do(move(goran, 20), { sender: ben }),
    await session.do(move(kana, 20)),
    await session.do(move(rex, 20)),
    await session.do(check(rex)),
    await session.do(check(kana), { sender: ana }),
    await session.do({ type: 'Say', text: 'Oops.' }, { sender: ana }),
    await takeBack(await walk(30)),
  ];
  for (const seq of others)
    expect(await refusal(seq)).toMatchObject({ code: 'forbidden', message: NOT_YOURS });
});

describe('it is closed by', () => {
  test.each<[string, () => Command, RegExp]>([
    ["anyone's check", () => check(ninja), /die has been rolled/],
    ['a plain roll', () => ({ type: 'RollDice', notation: 'd6' }), /die has been rolled/],
    ['the end of the turn', () => ({ type: 'EndTurn', characterId: kana }), /moved on/],
    ['a new map', () => ({ type: 'SetMap', width: 200, height: 100 }), /moved on/],
    ['the GM placing the token', () => ({ type: 'PlaceToken', characterId: kana, at: null }), /moved again/],
    [
      'losing the hero',
      () => ({ type: 'AssignCharacter', characterId: kana, seatId: ben.seatId }),
      /not yours/,
    ],
  ])('%s', async (_what, command, why) => {
    await startFight();
    const seq = await walk(30);
    await session.do(command());
    expect((await refusal(seq)).message).toMatch(why);
  });

  test('a roll that the GM has since undone', async () => {
    const seq = await walk(30);
    await session.do({ type: 'Undo', seq: await session.do(check(kana)) });
    expect((await refusal(seq)).message).toMatch(/die has been rolled/);
  });

  test('G9: its age, which takes no reading to tell', async () => {
    const seq = await walk(30);
    await paceUntil(session, goran, seq + LIMITS.takeBackReach);
    session.entriesRead = 0;
    expect(await refusal(seq)).toHaveProperty('code', 'forbidden');
    expect(session.entriesRead).toBe(0);
  });
});

test("G7: talk, others' moves and secret dice leave it open, and no other entry changes", async () => {
  const seq = await walk(200);
  await session.do({ type: 'Say', text: 'Wait.' });
  await session.do(move(goran, 50), { sender: ben });
  await session.do({ type: 'RollDice', notation: 'd20', secret: true });
  await session.do({ type: 'CallForCheck', characterId: kana, check: 'will', difficulty: 15, how: 'secret' });
  await session.do(check(rex));
  // It would have caught Kana where she was.
  await session.do({
    type: 'DealDamage',
    at: { x: 10, y: 40 },
    radius: 29,
    except: [ninja, goran],
    damageBonus: 1,
    lethal: false,
  });
  expect(await previewAt(session, ana, { command: { type: 'Undo', seq } })).toEqual({ rolls: [] });
  const notice = await takeBack(seq);
  expect(session.log[notice - 1]?.revisions).toMatchObject([{ seq, change: 'undone' }]);
  expect(session.character(kana).at?.x).toBe(10);
});

test('W3: so can the move of someone whom their hero controls', async () => {
  await session.do(cast(kana, 'dominate', ninja), { ...landingOn(ninja), force: true });
  await takeBack(await walk(30, ninja));
  expect(session.character(ninja).at).toEqual({ x: 10, y: 50 });
});
