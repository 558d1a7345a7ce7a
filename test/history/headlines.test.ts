import { expect, test } from 'vitest';
import { diceShown } from '../../client/features/feed/dice-shown.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { inShort } from '../../shared/game/rules/wording/groups.ts';
import { cast, KANA } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

const MARINE: Sheet = { name: 'Marine', kind: 'npc', minion: true, levels: { warrior: 1 } };
const MIGHTY = { type: 'Attack', lethal: true, modifiers: { attack: 20, damage: 20 } } as const;

async function ambush() {
  const session = new Session();
  const kana = await session.create(KANA);
  const marines = session.madeIn(await session.do({ type: 'CreateCharacter', sheet: MARINE, count: 5 }));
  const [first = '', , , , lurker = ''] = marines;
  const seen = marines.slice(0, 4);
  await session.do({ type: 'RevealCharacter', characterIds: seen });
  return { session, kana, seen, first, lurker };
}

test('a blow is told by what came of it, and the checks of the minions whom it leaves dying are not', async () => {
  const { session, kana, seen, first } = await ambush();
  await session.do({ type: 'StartCombat', characterIds: [kana] });
  const seq = await session.do({ ...MIGHTY, characterId: kana, targetId: first }, { dice: { attack: 20 } });
  expect(await session.entry(seq, SPECTATOR)).toMatchObject({
    headline: 'Critical! Kana cuts down four marines.',
    text: expect.stringContaining('Marine 4 is dying.') as string,
    standout: 'critical',
    blows: seen.map((to) => ({ from: kana, to, hit: true })),
  });

  const end = await session.do({ type: 'EndTurn', characterId: kana }, { dice: { [`check:${first}`]: 1 } });
  for (const viewer of [GM, SPECTATOR])
    expect(await session.entry(end, viewer)).toMatchObject({
      headline: "Round 2. It is Kana's turn.",
      text: expect.stringContaining('Marine 1 dies.') as string,
      routine: true,
    });
});

test('one check on four targets is one die and one line', async () => {
  const { session, kana, seen } = await ambush();
  const darkness = { ...cast(kana, 'light-shaping', ...seen), choice: 'darkness' };
  const seq = await session.do(darkness, { dice: { resilience: 19, check: 15 } });
  const { headline, rolls } = await session.entry(seq, SPECTATOR);
  expect(headline).toBe("Kana's Light Shaping (Darkness) leaves four marines concealed.");
  expect(diceShown(rolls).filter(([{ name }]) => name === 'check')).toHaveLength(1);
});

test("a hero's death is the news of a turn's end, which still says whose turn it is", async () => {
  const { session, kana, first } = await ambush();
  await session.do({ type: 'StartCombat', characterIds: [first] });
  await session.do({ type: 'AdjustCharacter', characterId: kana, damage: { dying: 1 } });
  const seq = await session.do({ type: 'EndTurn', characterId: first }, { dice: { [`check:${kana}`]: 1 } });
  expect(await session.entry(seq, SPECTATOR)).toMatchObject({
    headline: "Kana dies. Round 2. It is Marine 1's turn.",
    standout: 'knockout',
  });
});

test('G7: a blow from hiding names no one, in its headline or on the map', async () => {
  const { session, kana, lurker } = await ambush();
  const blow = { type: 'Attack', characterId: lurker, targetId: kana, lethal: true } as const;
  const seq = await session.do(blow, { dice: { attack: 1 } });
  const { headline, blows, standout } = await session.entry(seq, SPECTATOR);
  expect([headline, standout, blows]).toEqual([
    'Someone unseen misses Kana.',
    undefined,
    [{ to: kana, hit: false }],
  ]);
  expect((await session.entry(seq)).headline).toBe('Natural 1! Marine 5 misses Kana.');
});

test('a hit that concealment sends astray is a miss, in the headline and on the map', async () => {
  const { session, kana, first } = await ambush();
  await session.do({ type: 'ApplyCondition', characterId: first, condition: 'concealed' });
  const dice = { attack: 20, concealment: 1 };
  const seq = await session.do({ ...MIGHTY, characterId: kana, targetId: first }, { dice });
  const { headline, standout, blows } = await session.entry(seq, SPECTATOR);
  expect([headline, standout]).toEqual(['Kana misses Marine 1.', undefined]);
  expect(blows).toEqual([{ from: kana, to: first, hit: false }]);
});

test('a maneuver that passes through its target does nothing to them', async () => {
  const { session, kana } = await ambush();
  const wisp = await session.create({
    name: 'Wisp',
    levels: { creature: 1 },
    traits: [{ trait: 'incorporeal' }],
  });
  const trip = { type: 'Maneuver', characterId: kana, targetId: wisp, maneuver: 'trip' } as const;
  expect(await session.entry(await session.do(trip, { dice: { attack: 19 } }))).toMatchObject({
    headline: 'Kana tries to trip Wisp, but Wisp is unaffected.',
    blows: [{ from: kana, to: wisp, hit: false }],
  });
});

test("a group's blow goes to those who hit, and is told by the worst that it did", async () => {
  const { session, kana, seen, first, lurker } = await ambush();
  async function strike(faces: Record<string, number>, toughness: number | number[]) {
    const attacks = Object.entries(faces).map(([id, face]) => [`attack:${id}`, face] as const);
    const seq = await session.do(
      {
        type: 'GroupAttack',
        characterIds: Object.keys(faces),
        targets: [{ characterId: kana }],
        lethal: true,
      },
      { dice: { ...Object.fromEntries(attacks), [`toughness:${kana}`]: toughness } },
    );
    const entry = await session.entry(seq, SPECTATOR);
    await session.do({ type: 'Undo', seq });
    return entry;
  }
  const [, second = '', third = ''] = seen;
  expect((await strike({ [first]: 2, [second]: 19, [third]: 2 }, 14)).headline).toBe('Marine 2 hurts Kana.');
  expect(await strike({ [first]: 19, [second]: 19 }, [4, 14])).toMatchObject({
    headline: 'Two marines wound Kana.',
    text: expect.stringMatching(/is wounded.*is hurt/) as string,
  });
  expect(await strike({ [first]: 2, [lurker]: 19 }, 14)).toMatchObject({
    headline: 'Marine 1, with others unseen, hurts Kana.',
    blows: [
      { from: first, to: kana, hit: false },
      { from: undefined, to: kana, hit: true },
    ],
  });
});

test('a cry goes only with the die that the headline tells of', async () => {
  const { session, kana, first } = await ambush();
  const call = { type: 'CallForCheck', check: 'reflex', difficulty: 15 } as const;
  const saves = await session.do(
    { ...call, characterIds: [kana, first] },
    { dice: { [`save:${kana}`]: 1, [`save:${first}`]: 19 } },
  );
  expect((await session.entry(saves)).headline).toBe('Marine 1 makes the Reflex save. Kana fails.');

  const blast = { type: 'DealDamage', characterId: kana, damageBonus: 30, lethal: true, area: true } as const;
  const seq = await session.do(blast, { dice: { save: 20, toughness: 2 } });
  expect((await session.entry(seq)).headline).toBe('Kana is dying.');
});

test('first aid names who gave it', async () => {
  const { session, first } = await ambush();
  const wen = await session.create({ ...KANA, name: 'Wen', skills: { medicine: 4 } });
  await session.do({ type: 'AdjustCharacter', characterId: first, damage: { dying: 1 } });
  const seq = await session.do(
    { type: 'FirstAid', characterId: wen, targetId: first },
    { dice: { check: 19 } },
  );
  expect((await session.entry(seq)).headline).toBe('Wen saves Marine 1 from dying.');
});

test.each([
  ['Dire Wolf 1,Kana,Dire Wolf 4', 'two dire wolves and Kana'],
  ['Swordsman,Swordsman 2', 'two swordsmen'],
  ['Guard of the Gate 1,Guard of the Gate 2', 'Guard of the Gate ×2'],
  ['忍者 1,忍者 2', '忍者 ×2'],
  ['Kana,Goran,Ape 1,Ape 2,Chen', 'Kana, Goran and three others'],
  ['someone,someone', 'someone'],
])('%s are named as %s', (names, short) => {
  expect(inShort(names.split(','))).toBe(short);
});
