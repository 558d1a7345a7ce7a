// G9: what the players fill leaves room for the GM, and for each other.
import { expect, test } from 'vitest';
import { LIMITS } from '../../shared/limits.ts';
import { KANA, REX } from './cast.ts';
import { Session } from './session.ts';

test('one player who brings all the powers that can wait does not keep out a few of another', async () => {
  const session = new Session();
  const bringing = (name: string, count: number) => {
    const homemade = Array.from({ length: count }, (_, at) => `${name}${at}`).map(
      (id) => ({ id, name: id, text: 'Hums.', time: 'move' }) as const,
    );
    const sheet = { ...KANA, name, powers: homemade.map(({ id }) => ({ power: id })) };
    return { type: 'CreateCharacter', sheet, progress: { homemade } } as const;
  };
  await session.do(bringing('ana', LIMITS.homemadePowersPerTable), { sender: await session.seat('Ana') });
  const sender = await session.seat('Ben');
  const refusal = await session.refusal(bringing('ben', LIMITS.offersPerCharacter + 1), { sender });
  expect(refusal.message).toMatch(/can wait for the GM/);
  const [ben = ''] = session.madeIn(await session.do(bringing('ben', LIMITS.offersPerCharacter), { sender }));
  expect(session.character(ben).offers).toHaveLength(LIMITS.offersPerCharacter);
});

test("the players' heroes leave room for NPCs", async () => {
  const session = new Session();
  for (let made = 0; made < LIMITS.charactersForPlayers; made += LIMITS.copiesPerCommand)
    await session.do({ type: 'CreateCharacter', sheet: KANA, count: LIMITS.copiesPerCommand });
  const sender = await session.seat('Ana');
  const refusal = await session.refusal({ type: 'CreateCharacter', sheet: KANA }, { sender });
  expect(refusal.message).toMatch(/no room for another hero/);
  expect(session.character(await session.create(REX)).sheet.name).toBe(REX.name);
});
