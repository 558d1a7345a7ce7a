import type { Command } from '../../shared/game/protocol.ts';
import { KANA, REX } from './cast.ts';
import { Session } from './session.ts';

/** Two players' heroes on a map, a ninja in sight, and a hidden T-Rex. */
export async function mapTable() {
  const session = new Session();
  const [ana, ben] = [await session.seat('Ana'), await session.seat('Ben')];
  const kana = await session.create(KANA, ana);
  const goran = await session.create({ name: 'Goran', levels: { warrior: 5 } }, ben);
  const ninja = await session.create({ name: 'Ninja', kind: 'npc', levels: { warrior: 3 } });
  const rex = await session.create(REX);
  await session.do({ type: 'RevealCharacter', characterId: ninja });
  await session.do({ type: 'SetMap', width: 400, height: 100 });
  const tokens = [kana, goran, ninja, rex].map((characterId, n) => ({
    characterId,
    at: { x: 10, y: 10 + 20 * n },
  }));
  await session.do({ type: 'PlaceTokens', tokens });
  return { session, ana, ben, kana, goran, ninja, rex };
}

export const move = (characterId: string, x: number, y = 10) =>
  ({ type: 'Move', characterId, to: { x, y } }) satisfies Command;

export const check = (characterId: string) =>
  ({ type: 'RollCheck', characterId, check: 'will' }) satisfies Command;

/** Moves a character back and forth until the newest entry is `seq`. */
export async function paceUntil(session: Session, characterId: string, seq: number): Promise<void> {
  while (session.table.seq < seq) await session.do(move(characterId, 10 + 5 * (session.table.seq % 2)));
}
