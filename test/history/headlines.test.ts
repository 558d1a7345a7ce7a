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
