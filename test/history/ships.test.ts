import { beforeEach, expect, test } from 'vitest';
import { writeRecap } from '../../shared/game/reports/recap-page.ts';
import { viewRecap } from '../../shared/game/reports/recap.ts';
import { viewSession } from '../../shared/game/reports/session-list.ts';
import { required } from '../../shared/required.ts';
import { NUMBERS } from '../rules/at-sea.ts';
import { KANA, REX } from './cast.ts';
import { Session, SPECTATOR } from './session.ts';

let session: Session;
let kana: string;
let gull: string;
let junk: string;

beforeEach(async () => {
  session = new Session();
  kana = await session.create(KANA);
  const ship = { levels: {}, size: 'colossal', ship: NUMBERS } as const;
  gull = await session.create({ ...ship, name: 'Gull' });
  junk = await session.create({ ...ship, name: 'Junk', kind: 'npc' });
  await session.do({ type: 'RevealCharacter', characterId: junk });
  await session.do({ type: 'SetCaptain', characterId: gull, captainId: kana });
  await session.do({ type: 'SetMap', width: 1000, height: 1000 });
  await session.do({ type: 'PlaceToken', characterId: gull, at: { x: 500, y: 500 } });
  await session.do({ type: 'PlaceToken', characterId: junk, at: { x: 530, y: 300 } });
});

test.each([
  ['on her own deck', 505, () => gull],
  ['across to another', 525, () => junk],
])('B7 B9: a hero who stepped %s is still there when the sailing is undone', async (_where, x, deck) => {
  const seq = await session.do({ type: 'Sail', characterId: gull, to: { x: 500, y: 300 } });
  const step = await session.do({ type: 'Move', characterId: kana, to: { x, y: 300 } });
  const { text } = await session.entry(step);
  await session.do({ type: 'LayGuns', characterId: kana });
  expect((await session.consequences({ type: 'Undo', seq })).dropped).toEqual([]);
  await session.do({ type: 'Undo', seq });
  expect(session.character(kana).carrier?.id).toBe(deck());
  expect((await session.entry(step)).text).toBe(text);
  expect(session.character(kana).at?.y).toBeCloseTo(session.character(deck()).at?.y ?? 0, -2);
});

test('B7 Y5: a volley keeps its guns when the sailing that brought them to bear is undone', async () => {
  const seq = await session.do({ type: 'Sail', characterId: gull, to: { x: 500, y: 300 } });
  const volley = await session.do({ type: 'FireGuns', characterId: gull, targetId: junk });
  await session.do({ type: 'Undo', seq });
  expect((await session.entry(volley)).text).toMatch(/^Gull fires its starboard broadside/);
});

test('G6 Y3: splinters find the same one aboard when the blow is decided again', async () => {
  const others = [
    await session.create({ ...KANA, name: 'Mai' }),
    await session.create({ ...REX, kind: 'hero' }),
  ];
  await session.do({ type: 'GoAboard', characterIds: others, shipId: gull });
  const seq = await session.do(
    { type: 'DealDamage', characterId: gull, damageBonus: 18, lethal: true },
    { dice: { toughness: 10 } },
  );
  const struck = async () =>
    (await session.entry(seq)).rolls.find(({ kind }) => kind === 'reflex')?.characterId;
  const first = required(await struck(), 'one struck');
  for (const damageBonus of [19, 20, 21]) {
    await session.amend(seq, { damageBonus });
    expect(await struck()).toBe(first);
  }
});

test('a recap counts a ship that sinks among those who go down', async () => {
  await session.do({ type: 'AdjustShip', characterId: junk, hull: { dying: 1 } });
  await session.do({ type: 'StartCombat' });
  await session.do(
    { type: 'DealDamage', characterId: junk, damageBonus: 60, lethal: true },
    { dice: { toughness: 2 } },
  );
  await session.do({ type: 'EndCombat' });
  const { history, table } = session;
  const recap = await viewRecap(
    history,
    table,
    required(await viewSession(history, table, 1), 'session'),
    SPECTATOR,
  );
  expect(writeRecap(table.name, recap)).toContain('Junk goes down.');
});
