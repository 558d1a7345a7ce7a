import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { beforeEach, expect, test } from 'vitest';
import type { Viewer } from '../../shared/engine/model/table.ts';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import { cast, FRESH, KANA, landingOn } from './cast.ts';
import { GM, Session, SPECTATOR } from './session.ts';

let session: Session;
let kana: string;
let goran: string;
let lurker: string;
beforeEach(async () => {
  session = new Session();
  kana = await session.create(KANA);
  goran = await session.create({ ...KANA, name: 'Goran' });
  lurker = await session.create({ ...KANA, name: 'Zzyzx', kind: 'npc' });
});

const seenBy = (viewer: Viewer, { table } = session) => viewTable(RULES, table, viewer);

test('a command makes again only the parts that it touched', async () => {
  const before = seenBy(GM);
  await session.do(cast(kana, 'fire-shaping'), { dice: { resilience: 1 } });
  const after = seenBy(GM);
  expect(after.characters[kana]?.fatigue).not.toBe(before.characters[kana]?.fatigue);
  expect(after.characters[goran]).toBe(before.characters[goran]);
  expect(after.seats).toBe(before.seats);
});

test.each([
  [GM, SPECTATOR],
  [SPECTATOR, GM],
])(
  'G7: audiences share only a part that holds no secret, when a $role looks first',
  async (first, second) => {
    await session.do(cast(lurker, 'cloud-minds', kana), landingOn(kana));
    seenBy(first);
    seenBy(second);
    const [gm, party] = [seenBy(GM), seenBy(SPECTATOR)];
    expect(party.characters[goran]).toBe(gm.characters[goran]);
    expect(gm.characters[kana]?.affectedBy).toEqual([{ power: 'cloud-minds', casterId: lurker }]);
    expect(JSON.stringify(party)).not.toContain(lurker);
  },
);

test('G7: the same game is seen by the sight of each table and each moment', async () => {
  const hidden = session.table;
  await session.do({ type: 'RevealCharacter', characterId: lurker });
  const shown = { ...session.table, game: hidden.game };
  const sees = [hidden, shown, hidden].map(
    (table) => lurker in viewTable(RULES, table, SPECTATOR).characters,
  );
  expect(sees).toEqual([false, true, false]);
});

test("a game's own view is left as it was given, so it may be the state itself", () => {
  const view = Object.freeze({ settings: Object.freeze({}), pot: 3 });
  expect(viewTable({ ...RULES, view: () => view }, session.table, GM)).toMatchObject({ pot: 3, seats: {} });
});

test('what is remembered keeps no old state alive', async () => {
  setFlagsFromString('--expose-gc');
  const old: WeakRef<object>[] = [];
  for (const dice of [{ dice: { resilience: 1 } }, FRESH]) {
    seenBy(GM);
    old.push(new WeakRef(session.table), new WeakRef(session.table.game));
    await session.do(cast(kana, 'fire-shaping'), dice);
    await session.do({ type: 'Rest' });
    seenBy(SPECTATOR);
  }
  // V8 holds on to an object while it compiles, in the background, a function that has met it.
  const collect = runInNewContext('gc') as () => void;
  const countAlive = () => {
    collect();
    return old.filter((ref) => ref.deref()).length;
  };
  await expect.poll(countAlive, { timeout: 30_000 }).toBe(0);
});
