import { beforeEach, describe, expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/model/table.ts';
import type { AnyCommand } from '../../shared/game/protocol.ts';
import { GM, Session } from './session.ts';

let session: Session;
let player: Viewer;
let brak: string;
let thug: string;

beforeEach(async () => {
  session = new Session();
  player = await session.seat('Mika');
  await session.do({ type: 'ChangeSettings', handDice: true });
  brak = await session.create(
    {
      name: 'Brak',
      levels: { warrior: 2 },
      abilities: { str: 3, dex: 1, con: 1 },
      skills: { jump: 5, climb: 1, notice: 1 },
    },
    player,
  );
  thug = await session.create({ name: 'Thug', kind: 'npc', levels: {}, defense: 15 });
  await session.do({ type: 'RevealCharacter', characterId: thug });
});

const attack = (die = 10) =>
  session.do(
    { type: 'Attack', characterId: brak, targetId: thug, lethal: true },
    { dice: { attack: die, [`toughness:${thug}`]: 15 } },
  );
const hit = () =>
  session.do(
    { type: 'DealDamage', characterId: brak, damageBonus: 5, lethal: true },
    { dice: { toughness: 3 } },
  );
const stunt = (seq: number, skill = 'jump', roll: 'attack' | 'check' | 'toughness' = 'attack') =>
  ({ type: 'Stunt', seq, characterId: brak, roll, skill, note: 'Off the rigging' }) as const;
const reroll = (seq: number) => ({ type: 'Reroll', seq, characterId: brak, roll: 'toughness' }) as const;
const luckily = () => ({ sender: player, dice: { reroll: 19 } });
const why = async (command: AnyCommand) => (await session.refusal(command, { sender: player })).message;
const fight = () =>
  session.do({ type: 'StartCombat' }, { dice: { [`initiative:${brak}`]: 20, [`initiative:${thug}`]: 1 } });

describe('S5: a stunt', () => {
  test("adds a fifth of the skill's bonus, works the outcome out again, and says how", async () => {
    const seq = await attack();
    await session.do(stunt(seq), { sender: player });
    expect(await session.entry(seq, player)).toMatchObject({
      change: 'stunted',
      text: expect.stringContaining(
        'Brak adds a stunt with Jump: Off the rigging. The attack hits Thug.',
      ) as string,
    });
    expect((await session.entry(seq, player)).rolls[0]).toMatchObject({
      die: 10,
      bonus: 5,
      success: true,
      stunt: 'made',
      difficulty: undefined,
    });
    expect(session.character(thug).damage.hurt).toBe(1);
  });

  test('is worth 1 less each time in a scene, is refused when worth nothing, and is whole again in the next', async () => {
    for (const bonus of [5, 4]) {
      const seq = await attack();
      await session.do(stunt(seq));
      expect((await session.entry(seq)).rolls[0]?.bonus).toBe(bonus);
    }
    expect(await why(stunt(await attack()))).toBe(
      'Jump would add nothing more in this scene. Try another skill.',
    );
    await session.do({ type: 'EndScene' });
    await session.do(stunt(await attack()));
  });

  test('needs a rank, another skill than the one rolled, and a roll that is no save', async () => {
    expect(await why(stunt(await attack(), 'swim'))).toBe('Brak has no rank in Swim.');
    expect(
      await why(
        stunt(await session.do({ type: 'RollCheck', characterId: brak, check: 'jump' }), 'jump', 'check'),
      ),
    ).toMatch(/other than the one being rolled/);
    expect(await why(stunt(await hit(), 'jump', 'toughness'))).toMatch(/^A stunt helps only/);
  });

  test('is one a roll, and in a fight one a round', async () => {
    await fight();
    const seq = await attack();
    await session.do(stunt(seq));
    expect(await why(stunt(seq, 'climb'))).toBe('That roll has had its stunt already.');
    const check = await session.do({ type: 'RollCheck', characterId: brak, check: 'notice' });
    expect(await why(stunt(check, 'climb', 'check'))).toBe('Brak has made a stunt in that round already.');
  });

  test('can be disallowed by the GM, who can bring it back, and the player may try another', async () => {
    const seq = await attack();
    const notice = await session.do(stunt(seq));
    expect((await session.consequences({ type: 'Undo', seq: notice })).sentences).toEqual([
      expect.stringMatching(/will be worked out without it.*misses Thug/),
      'No later entry will change.',
    ]);
    await session.do({ type: 'Undo', seq: notice });
    expect([
      session.character(thug).damage.hurt,
      session.character(brak).stunts,
      (await session.entry(notice, player)).undone,
    ]).toEqual([0, {}, true]);
    await session.do({ type: 'Redo', seq: notice });
    expect([session.character(thug).damage.hurt, (await session.entry(notice)).undone]).toEqual([1, false]);
    await session.do({ type: 'Undo', seq: notice });
    await session.do(stunt(seq, 'climb'), { sender: player });
    expect((await session.refusal({ type: 'Redo', seq: notice })).message).toBe(
      'That roll has had its stunt already.',
    );
  });

  test('lapses, and the entry stands, if a correction takes the skill away', async () => {
    const learnt = await session.do({
      type: 'UpdateCharacter',
      characterId: brak,
      sheet: { skills: { swim: 9 } },
    });
    const seq = await attack();
    await session.do(stunt(seq, 'swim'));
    await session.do({ type: 'Undo', seq: learnt });
    expect(await session.entry(seq)).toMatchObject({ undone: false, rolls: [{ bonus: 3, success: false }] });
  });
});

describe('V1: a roll stays open', () => {
  test("through the GM's blows, hidden NPCs and sheet edits, and what followed is decided again", async () => {
    const seq = await hit();
    await session.create({ name: 'Lurker', kind: 'npc', levels: {} });
    await session.do(
      { type: 'UpdateCharacter', characterId: brak, sheet: { notes: 'Ow.' } },
      { sender: player },
    );
    await session.do({ type: 'CallForCheck', characterId: brak, check: 'will' });
    await hit();
    expect(session.character(brak)).toMatchObject({ damage: { dying: 1 }, conviction: 5 });
    await session.do(reroll(seq), luckily());
    expect(session.character(brak)).toMatchObject({ damage: { disabled: 1, dying: 0 }, conviction: 3 });
  });

  test.each<[string, () => AnyCommand]>([
    ['a check', () => ({ type: 'RollCheck', characterId: brak, check: 'notice' })],
    ['an action with no die', () => ({ type: 'TotalDefense', characterId: brak })],
    ['the end of the scene', () => ({ type: 'EndScene' })],
  ])('until %s, whoever sends it, and opens again if that is undone', async (_name, command) => {
    const seq = await hit();
    const closing = await session.do(command());
    expect(await why(reroll(seq))).toMatch(/^Play has moved on/);
    await session.do({ type: 'Undo', seq: closing });
    await session.do(reroll(seq), luckily());
  });

  test('until their turn ends, and the feed says so', async () => {
    await fight();
    const seq = await hit();
    const ended = await session.do({ type: 'EndTurn', characterId: brak });
    expect([await why(reroll(seq)), (await session.entry(ended, player)).closes]).toEqual([
      expect.stringMatching(/^Play has moved on/),
      [brak],
    ]);
  });

  test('for 49 game entries and any amount of talk, and not for 50', async () => {
    const [first, second] = [await hit(), await hit()];
    for (let count = 0; count < 49; count++) {
      await session.do({ type: 'RollCheck', characterId: thug, check: 'will' });
      await session.do({ type: 'Say', text: 'Well?' });
    }
    expect(await why(reroll(first))).toMatch(/^Play has moved on/);
    await session.do(reroll(second), luckily());
  });

  test('but a secret roll was never open, and is refused as one that was not made', async () => {
    const seq = await session.do({
      type: 'CallForCheck',
      characterId: brak,
      check: 'toughness',
      how: 'secret',
    });
    expect(await session.refusal(reroll(seq), { sender: player })).toEqual({
      code: 'not-found',
      message: `Brak made no such roll in #${seq}.`,
    });
  });
});

describe('V1: a re-roll is paid for as of the roll', () => {
  test('and not with the point that the roll earned', async () => {
    await session.do({ type: 'AdjustCharacter', characterId: brak, conviction: 0 });
    const seq = await hit();
    expect([session.character(brak).conviction, await why(reroll(seq))]).toEqual([
      1,
      'Brak had no Conviction when that die was thrown.',
    ]);
  });

  test('against the round in which it was rolled', async () => {
    await fight();
    await session.do({ type: 'SpendConviction', characterId: brak });
    await session.do({ type: 'EndTurn', characterId: brak });
    const seq = await hit();
    await session.do({ type: 'EndTurn', characterId: thug });
    expect(await why(reroll(seq))).toMatch(/in that round already/);
  });

  test('and its point returns when the GM takes it back, with the same second die if it is brought back', async () => {
    const seq = await hit();
    const before = session.character(brak);
    const notice = await session.do(reroll(seq), luckily());
    const after = session.character(brak);
    await session.do({ type: 'Undo', seq: notice }, { sender: GM });
    expect(session.character(brak)).toEqual(before);
    await session.do({ type: 'Redo', seq: notice });
    expect(session.character(brak)).toEqual(after);
  });

  test('unless the number was taken, and not thrown', async () => {
    const seq = await session.do({ type: 'RollCheck', characterId: brak, check: 'climb', take: 10 });
    expect(await why({ ...reroll(seq), roll: 'check' })).toBe('A number that was taken cannot be re-rolled.');
  });
});
