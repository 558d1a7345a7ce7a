import { beforeEach, describe, expect, test } from 'vitest';
import { unionOf } from '../../shared/engine/messages/fields.ts';
import { protocolOf } from '../../shared/engine/protocol/messages.ts';
import { RULES } from '../../shared/game/index.ts';
import { describeProblem } from '../../shared/game/rules/wording/field-names.ts';
import { LIMITS } from '../../shared/limits.ts';
import { required } from '../../shared/required.ts';
import { cast, FRESH, KANA, landingOn, REX, TIRING } from './cast.ts';
import { asStored, Session } from './session.ts';

let session: Session;
let kana: string;
beforeEach(async () => {
  session = new Session();
  kana = await session.create(KANA);
});

const undo = (seq: number) => session.do({ type: 'Undo', seq });
const redo = (seq: number) => session.do({ type: 'Redo', seq });
const endTurn = (characterId: string) => session.do({ type: 'EndTurn', characterId });

describe('undo and redo', () => {
  test('G6: a roll that is undone and redone has the same dice', async () => {
    const seq = await session.do(cast(kana, 'fire-shaping'));
    const { rolls } = await session.entry(seq);
    await undo(seq);
    await redo(seq);
    expect(rolls).toHaveLength(2);
    expect(await session.entry(seq)).toMatchObject({ rolls, undone: false, rev: seq + 2 });
  });

  test('undoing the first of two failures gives back one step, and leaves the entry struck through', async () => {
    const first = await session.do(cast(kana, 'fire-shaping'), TIRING);
    const second = await session.do(cast(kana, 'fire-shaping'), TIRING);
    const notice = await undo(first);
    expect(session.character(kana).fatigue).toBe('strained');
    expect(await session.entry(first)).toMatchObject({ undone: true, dropped: false, rev: notice });
    expect(await session.entry(second)).toMatchObject({ undone: false, rev: second });
    expect((await session.entry(notice)).text).toBe(
      `The GM takes back #${first}: “Kana casts Fire Shaping, and tires.”`,
    );
  });

  test('G6: a knockout is revised into a cast that manifests, with a die that was not needed before', async () => {
    const casts = [];
    while (casts.length < 5) casts.push(await session.do(cast(kana, 'fire-shaping'), TIRING));
    const [first = 0, last = 0] = [casts[0], casts[4]];
    expect(await session.consequences({ type: 'Undo', seq: first })).toMatchObject({
      dropped: [],
      revised: [last],
    });
    await undo(first);
    const revised = await session.entry(last);
    expect(revised.rolls.map(({ name }) => name)).toEqual(['resilience', 'check']);
    await redo(first);
    expect(session.character(kana).fatigue).toBe('unconscious');
    await undo(first);
    expect((await session.entry(last)).rolls).toEqual(revised.rolls);
  });

  test('what needed an undone entry is dropped, says why, and is restored with it', async () => {
    const rex = await session.create(REX);
    const link = await session.do(cast(kana, 'beast-link', rex), FRESH);
    const dominate = await session.do(cast(kana, 'dominate', rex), landingOn(rex));
    const { sentences } = await session.consequences({ type: 'Undo', seq: link });
    expect(sentences[1]).toMatch(/will be dropped.*needs a Beast Link with T-Rex/);
    await undo(link);
    expect(await session.entry(dominate)).toMatchObject({ undone: true, dropped: true });
    expect(await session.refusal({ type: 'Redo', seq: dominate })).toMatchObject({ code: 'stale' });
    expect(await session.consequences({ type: 'Redo', seq: link })).toMatchObject({ restored: [dominate] });
    await redo(link);
    expect(session.powersUp()).toEqual(['beast-link', 'dominate']);
  });

  test('undoing a dropped entry strikes it for good, and it cannot be redone while it would be refused', async () => {
    const rex = await session.create(REX);
    const link = await session.do(cast(kana, 'beast-link', rex), FRESH);
    const dominate = await session.do(cast(kana, 'dominate', rex), landingOn(rex));
    await undo(link);
    await undo(dominate);
    expect(await session.refusal({ type: 'Redo', seq: dominate })).toMatchObject({ code: 'rule' });
    await redo(link);
    expect(session.powersUp()).toEqual(['beast-link']);
  });

  test('M5: a power that lapsed returns when the end of the turn is undone, and lapses once', async () => {
    await session.do(cast(kana, 'ward'));
    await session.do({ type: 'StartCombat' });
    await undo(await endTurn(kana));
    expect(session.powersUp()).toEqual(['ward']);
    await endTurn(kana);
    const lapses = (await session.feed()).filter(({ text, undone }) => !undone && text.includes('lapses'));
    expect([session.powersUp(), lapses.length]).toEqual([[], 1]);
  });

  test.each(['DropPower', 'AdjustCharacter', 'RemoveCharacter'] as const)(
    'a power on three targets ends on all of them by %s, and one undo restores it',
    async (type) => {
      const guards = [await session.create(REX), await session.create(REX), await session.create(REX)];
      const effectId = `e${await session.do(cast(kana, 'cloud-minds', ...guards), landingOn(...guards))}`;
      const before = asStored(session.table.game);
      expect(before.effects.find(({ id }) => id === effectId)?.targets).toHaveLength(3);
      const commands = {
        DropPower: { type: 'DropPower', characterId: kana, effectId },
        AdjustCharacter: { type: 'AdjustCharacter', characterId: kana, fatigue: 'unconscious' },
        RemoveCharacter: { type: 'RemoveCharacter', characterId: kana },
      } as const;
      const seq = await session.do(commands[type]);
      expect(session.powersUp()).toEqual([]);
      await undo(seq);
      expect(asStored(session.table.game)).toEqual(before);
    },
  );

  test('talk is struck out and brought back, and cannot be amended', async () => {
    const seq = await session.do({ type: 'RollDice', notation: '3d6' });
    await undo(seq);
    expect((await session.entry(seq)).undone).toBe(true);
    await redo(seq);
    expect((await session.entry(seq)).undone).toBe(false);
    expect(await session.refusal({ type: 'Amend', seq, command: { type: 'EndScene' } })).toMatchObject({
      code: 'rule',
    });
  });

  test('seats, ownership and corrections are not undone, and an owner gets a hero back with its redo', async () => {
    const ana = await session.seat('Ana');
    const seated = session.table.seq;
    const hero = await session.create({ ...KANA, name: 'Chen' }, ana);
    const correction = await undo(seated + 1);
    for (const seq of [1, seated, correction]) {
      expect(await session.refusal({ type: 'Undo', seq })).toMatchObject({ code: 'rule' });
    }
    expect(await session.refusal({ type: 'Undo', seq: correction + 1 })).toMatchObject({ code: 'not-found' });
    await redo(seated + 1);
    await session.do({ type: 'RemoveSeat', seatId: (await session.seat('Bo')).seatId });
    await session.do(cast(hero, 'ward'), { sender: ana });
    expect(session.powersUp()).toEqual(['ward']);
  });

  test("a player's entry survives a correction after their seat is gone: permission is never asked again", async () => {
    const ana = await session.seat('Ana');
    await session.do({ type: 'ClaimCharacter', characterId: kana }, { sender: ana });
    const early = await session.do({ type: 'SpendRanksOnResilience', characterId: kana, ranks: 2 });
    await session.do(cast(kana, 'ward'), { sender: ana });
    await session.do({ type: 'RemoveSeat', seatId: ana.seatId });
    await undo(early);
    expect(session.powersUp()).toEqual(['ward']);
  });
});

describe('turn order', () => {
  let chen: string;
  beforeEach(async () => {
    chen = await session.create({ ...KANA, name: 'Chen' });
    await session.do(
      { type: 'StartCombat' },
      { dice: { [`initiative:${kana}`]: 20, [`initiative:${chen}`]: 1 } },
    );
  });

  test('is never a reason to drop, and the turns passed over lapse nothing', async () => {
    await session.do(cast(kana, 'ward'));
    await endTurn(kana);
    const blow = await session.do({ type: 'DealDamage', characterId: kana, damageBonus: 30, lethal: false });
    for (let round = 1; round <= 3; round++) {
      await session.do(cast(chen, 'fire-shaping'), TIRING);
      await endTurn(chen);
    }
    await undo(blow);
    expect([session.table.game.combat?.round, session.powersUp()]).toEqual([4, ['ward']]);
    expect(session.character(chen).fatigue).toBe('fatigued');
  });

  test('keeps the round that was started by someone who is now unconscious', async () => {
    const blow = { type: 'DealDamage', characterId: chen, damageBonus: 0, lethal: false } as const;
    const seq = await session.do(blow, { dice: { toughness: 19 } });
    const turns = [await endTurn(kana), await endTurn(chen), await endTurn(kana)];
    const amend = { type: 'Amend', seq, command: { ...blow, damageBonus: 30 } } as const;
    const { dropped, revised } = await session.consequences(amend);
    expect([dropped, revised]).toEqual([[], turns]);
    await session.do(amend);
    expect((await session.entry(turns[1] ?? 0)).text).toBe("Round 2. It is Kana's turn.");
    expect(session.table.game.combat?.round).toBe(2);
    await endTurn(kana);
    expect(session.table.game.combat?.round).toBe(3);
  });

  test('is not moved by a forced command', async () => {
    const seq = await session.do({ type: 'SpendRanksOnResilience', characterId: chen, ranks: 2 });
    await session.do(cast(chen, 'fire-shaping'), { force: true });
    await undo(seq);
    expect(session.table.game.combat).toMatchObject({ round: 1, turn: 0 });
  });
});

describe('amend', () => {
  const blow = (characterId: string, damageBonus: number) =>
    ({ type: 'DealDamage', characterId, damageBonus, lethal: true }) as const;

  test('keeps the hand die, which follows a corrected victim, unless it brings its own', async () => {
    const chen = await session.create({ ...KANA, name: 'Chen' });
    const seq = await session.do(blow(kana, 8), { dice: { toughness: 10 } });
    await session.do({ type: 'Amend', seq, command: blow(chen, 3) });
    expect([session.character(kana).damage.wounded, session.character(chen).damage.hurt]).toEqual([0, 1]);
    expect((await session.entry(seq)).rolls).toMatchObject([{ die: 10, target: chen }]);
    await session.do({ type: 'Amend', seq, command: blow(chen, 3) }, { dice: { [`toughness:${chen}`]: 19 } });
    expect(session.character(chen).damage.hurt).toBe(0);
  });

  test('is refused for another type of command, for an undone entry, and when the rules say no', async () => {
    const seq = await session.do(cast(kana, 'ward'));
    expect(await session.refusal({ type: 'Amend', seq, command: blow(kana, 1) })).toMatchObject({
      code: 'invalid',
    });
    expect(await session.refusal({ type: 'Amend', seq, command: cast(kana, 'cure') })).toMatchObject({
      code: 'rule',
    });
    await undo(seq);
    expect(await session.refusal({ type: 'Amend', seq, command: cast(kana, 'ward') })).toMatchObject({
      code: 'stale',
    });
  });
});

describe('a confirmed preview', () => {
  test('holds while later play is untouched, and is stale once the result would differ', async () => {
    const seq = await session.do({ type: 'SpendRanksOnResilience', characterId: kana, ranks: 4 });
    const { confirm } = await session.consequences({ type: 'Undo', seq });
    await session.do({ type: 'Say', text: 'Wait.' });
    expect((await session.consequences({ type: 'Undo', seq })).confirm).toBe(confirm);
    await session.do(cast(kana, 'fire-shaping'));
    expect(await session.refusal({ type: 'Undo', seq, confirm })).toMatchObject({ code: 'stale' });
    await session.do({
      type: 'Undo',
      seq,
      confirm: (await session.consequences({ type: 'Undo', seq })).confirm,
    });
    expect(session.character(kana).ranksOnResilience).toBe(0);
  });
});

describe('reach', () => {
  test('ends after 2,000 entries, where the refusal offers a fork', async () => {
    const [tooOld, oldest] = [
      await session.do(cast(kana, 'ward')),
      await session.do(cast(kana, 'body-control')),
    ];
    while (session.table.seq < tooOld + LIMITS.correctionReach)
      await session.do({ type: 'Say', text: 'Hm.' });
    expect((await session.refusal({ type: 'Undo', seq: tooOld })).message).toMatch(/2000 entries.*fork/);
    await undo(oldest);
    expect(session.powersUp()).toEqual(['ward']);
    expect(asStored(await session.history.tableAt(session.table.seq))).toEqual(asStored(session.table));
  });
});

test('G9: the dice that an amendment gives and those that it keeps are within the limit together', async () => {
  const command = cast(kana, 'ward');
  const saves = (from: number, count: number) => ({
    dice: Object.fromEntries(Array.from({ length: count }, (_, n) => [`save:c${from + n}`, 10])),
  });
  const seq = await session.do(command, saves(0, LIMITS.handDicePerCommand));
  await session.do({ type: 'Amend', seq, command }, saves(0, 1));
  expect(await session.refusal({ type: 'Amend', seq, command }, saves(1000, 1))).toMatchObject({
    code: 'invalid',
  });
});

test('a notice quotes an entry by what its actor did, though a revision has brought the turn to them first', async () => {
  const chen = await session.create({ ...KANA, name: 'Chen' });
  await session.do(
    { type: 'StartCombat' },
    { dice: { [`initiative:${kana}`]: 20, [`initiative:${chen}`]: 1 } },
  );
  const ended = await endTurn(kana);
  const seq = await session.do(cast(chen, 'ward'));
  await undo(ended);
  const notice = await session.entry(await undo(seq));
  expect(notice.text).toBe(`The GM takes back #${seq}: “Chen casts Ward.”`);
});

test('an amendment of talk is refused in a sentence', () => {
  const { error } = unionOf(protocolOf(RULES).corrections).safeParse({
    type: 'Amend',
    seq: 2,
    command: { type: 'Say', text: 'Hello' },
  });
  expect(describeProblem(required(error, 'problem'))).toBe(
    "The command's type is not a command of the game, and only those can be amended.",
  );
});
