import { beforeEach, describe, expect, test } from 'vitest';
import { fold } from '../../shared/engine/log/fold.ts';
import { ImportReader } from '../../shared/engine/history/transfer.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import type { Sender, Table } from '../../shared/engine/model/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { LIMITS } from '../../shared/limits.ts';
import { required } from '../../shared/required.ts';
import { cast, KANA, REX } from './cast.ts';
import { asStored, GM, Session } from './session.ts';

/** The most that any run of entries within one correction's reach can come to. */
const MOST_IN_REACH =
  LIMITS.overallReach * (LIMITS.usualEntryBytes + 2 * LIMITS.refillBytes) +
  LIMITS.gmReserveBytes +
  LIMITS.correctionReserveBytes +
  LIMITS.redoReserveBytes +
  LIMITS.playersReserveBytes +
  LIMITS.seatsPerTable * LIMITS.seatShareBytes;

let session: Session;
beforeEach(() => {
  session = new Session();
});

const undo = (seq: number) => session.do({ type: 'Undo', seq });
const redo = (seq: number) => session.do({ type: 'Redo', seq });

/** Saves a party page that stores twice `length`. Gives back whether it was accepted. */
async function savePage(sender: Sender, length: number = LIMITS.pageLength): Promise<boolean> {
  const text = `${session.table.seq} `.padEnd(length, 'x');
  const basedOn = required(session.table.notes.party, 'party page').rev;
  const command = { type: 'WriteNote', noteId: 'party', basedOn, title: 'Loot', text } as const;
  return !isRefusal(await session.attempt(command, { sender }));
}

async function saveUntilRefused(sender: Sender): Promise<number> {
  let saves = 0;
  for (let length: number = LIMITS.pageLength; length > 1000; length /= 2)
    while (await savePage(sender, length)) saves++;
  return saves;
}

/** An arrival, and so many large edits of it that undoing it is a very large correction. */
async function muchEdited(edits: number, name: string) {
  const sender = await session.seat(name);
  const seq = await session.do({ type: 'CreateCharacter', sheet: { ...KANA, name } }, { sender });
  while (edits-- > 0) {
    const sheet = { notes: `${edits}`.padEnd(LIMITS.sheetNotesLength, '\u0001') };
    await session.do({ type: 'UpdateCharacter', characterId: `c${seq}`, sheet }, { sender });
  }
  return seq;
}

async function startLargeFight() {
  await session.do({ type: 'CreateCharacter', sheet: REX, count: 20 });
  await session.do({ type: 'StartCombat', characterIds: Object.keys(session.table.game.characters) });
}

function expectImportable() {
  const reader = new ImportReader(RULES);
  for (const line of session.exportLines()) reader.read(line);
  expect(asStored(reader.finish())).toEqual(asStored(session.table));
}

test('G9: all the reserves together fit what an upload may hold', () => {
  expect(MOST_IN_REACH).toBeLessThanOrEqual(LIMITS.importReachBytes);
  expect(LIMITS.correctionReserveBytes).toBeLessThan(LIMITS.importLineBytes);
});

describe('a seat that has used up its reserve', () => {
  test('limits no one else, still plays, and has room again after some play', async () => {
    const [ana, ben] = [await session.seat('Ana'), await session.seat('Ben')];
    const kana = await session.create(KANA, ana);
    const saves = await saveUntilRefused(ana);
    expect(saves).toBeGreaterThan(60);
    expect(await savePage(ana)).toBe(false);

    await session.do(cast(kana, 'ward'), { sender: ana });
    await startLargeFight();
    expect(await saveUntilRefused(ben)).toBeGreaterThanOrEqual(saves - 3);

    for (const sender of [ana, ben]) {
      for (let count = 0; count < 40; count++) await session.do({ type: 'Say', text: 'Hm.' }, { sender });
      expect(await savePage(sender)).toBe(true);
    }
  });

  test('is charged for unused physical dice, by the memory that they take', async () => {
    const sender = await session.seat('Ana');
    await session.do({ type: 'ChangeSettings', handDice: true });
    const faces = Array.from({ length: 100 }, () => 1);
    const dice = Object.fromEntries(
      faces.map((_, n) => ['x'.repeat(1 + (n % 10)) + 'y'.repeat(n / 10), faces]),
    );
    await session.do(cast(await session.create(KANA, sender), 'ward'), { sender, dice });
    expect(session.table.excess[sender.seatId]).toBeGreaterThan(7 * 100 * 100);
  });

  test('leaves a newcomer a share, and the GM everything, however many seats do the same', async () => {
    for (let count = 0; count < 20; count++) await saveUntilRefused(await session.seat(`Sybil ${count}`));
    expect(session.exportLines().join('').length).toBeLessThan(2 * LIMITS.playersReserveBytes);
    expect(await savePage(await session.seat('Ana'), 12_000)).toBe(true);
    expect(await saveUntilRefused(GM)).toBeGreaterThan(120);
    expectImportable();
  });

  test('G7: recovers at a pace that tells nothing of the entries in between', async () => {
    const ana = await session.seat('Ana');
    await saveUntilRefused(ana);
    const twin = await session.under(RULES);
    await session.do({ type: 'WriteNote', title: 'Plot', text: 'x'.repeat(9000) });
    await twin.do({ type: 'WriteNote', title: 'Plot', text: '' });
    expect(session.table.excess[ana.seatId]).toBe(required(twin.table.excess[ana.seatId], 'excess'));
  });
});

describe('whatever was undone can be redone', () => {
  test('G9: it is the Undo that is refused, and ordinary play goes on', async () => {
    const kana = await session.create(KANA);
    const seq = await muchEdited(20, 'Rex');
    let rounds = 0;
    for (; !isRefusal(await session.attempt({ type: 'Undo', seq })); rounds++) await redo(seq);
    expect(rounds).toBeGreaterThan(1);
    expect((await session.refusal({ type: 'Undo', seq })).message).toMatch(/too many very large.*fork/);
    const ward = await session.do(cast(kana, 'ward'));
    await undo(ward);
    await redo(ward);
    await startLargeFight();
    expectImportable();
  });

  test('after as many other Undos as fit, and after everyone has used up all their room', async () => {
    const ana = await session.seat('Ana');
    const undone: number[] = [];
    for (;;) {
      const seq = await muchEdited(15, `Rex ${undone.length}`);
      if (isRefusal(await session.attempt({ type: 'Undo', seq }))) break;
      undone.push(seq);
    }
    expect(undone.length).toBeGreaterThan(2);
    await saveUntilRefused(ana);
    await saveUntilRefused(GM);
    for (const seq of undone.toReversed()) await redo(seq);
    expectImportable();
  });
});

test('a log that was stored under wider limits opens, and owes no more than a reserve', async () => {
  const ana = await session.seat('Ana');
  await savePage(ana);
  const saved = required(session.log.at(-1), 'entry');
  let table: Table = session.table;
  for (let count = 0; count < 420; count++)
    table = fold(RULES, table, { entry: { ...saved, seq: table.seq + 1 } });
  expect(table.excess).toEqual({ [ana.seatId]: LIMITS.seatReserveBytes - LIMITS.refillBytes });
});
