import { expect, test } from 'vitest';
import { framing } from '../../client/app/overlay/framing.ts';
import { latestOf } from '../../client/app/overlay/latest.ts';
import { readOptions, withOptions } from '../../client/app/overlay/sources.ts';
import { turnRows } from '../../client/app/overlay/turnRows.ts';
import { Session, SPECTATOR } from '../history/session.ts';
import { viewOf } from '../support/viewers.ts';

test('the latest roll shows the story, and table talk only if that is asked for', async () => {
  const session = new Session();
  const characterId = await session.create({ name: 'Kana', levels: { adept: 1 } });
  const shown = async (talk = false) => latestOf(await session.feed(SPECTATOR), talk).map(({ seq }) => seq);

  const roll = await session.do({ type: 'RollDice', notation: 'd20' });
  const pizza = await session.do({ type: 'Say', text: 'brb, pizza is here' });
  expect([await shown(), await shown(true)]).toEqual([[roll], [roll, pizza]]);
  await session.do({ type: 'Undo', seq: pizza });
  expect(await shown()).toEqual([roll]);

  const words = await session.do({ type: 'Say', text: 'Halt!', characterId });
  expect(await shown()).toEqual([roll, words]);
  const undo = await session.do({ type: 'Undo', seq: roll });
  expect(await shown()).toEqual([undo]);
});

test('the turn order folds a group, counts the fallen, and keeps whoever acts in sight', async () => {
  const session = new Session();
  const npc = { kind: 'npc', levels: { warrior: 1 } } as const;
  const sheet = { ...npc, name: 'Marine', minion: true };
  const marines = session.madeIn(await session.do({ type: 'CreateCharacter', sheet, count: 12 }));
  await session.do({ type: 'RevealCharacter', characterIds: marines });
  await session.create({ ...npc, name: 'Lurker' });
  await session.do({ type: 'StartCombat' });
  for (const characterId of marines.slice(0, 4))
    await session.do({ type: 'AdjustCharacter', characterId, dead: true });
  const { rows, ...rest } = turnRows(viewOf(session, SPECTATOR));
  expect([rows.map((row) => row.length), rest]).toEqual([[8], { more: 0, down: 4 }]);

  for (const name of 'ABCDEFGHIJKL')
    await session.do({ type: 'JoinCombat', characterId: await session.create({ name, levels: npc.levels }) });
  for (let turns = 0; turns < 14; turns++) {
    const state = viewOf(session, SPECTATOR);
    const listed = turnRows(state).rows;
    expect(listed).toHaveLength(10);
    const up = state.turn?.acting.filter((id) => state.characters[id]?.conscious) ?? [];
    expect(listed.flat().map(({ id }) => id)).toEqual(expect.arrayContaining(up));
    await session.do({ type: 'EndTurn', characterId: viewOf(session).combat?.current ?? '' });
  }
});

test('the map frames whoever acts with those nearby, and keeps still for a small step', () => {
  const [map, window] = [
    { width: 1000, height: 1000 },
    { width: 500, height: 320 },
  ];
  const [hero, foe, straggler] = [
    { x: 500, y: 500 },
    { x: 540, y: 510 },
    { x: 50, y: 50 },
  ];
  const first = framing({ x: 0, y: 0, scale: 1 }, map, window, [straggler, foe, hero], hero);
  const isShown = ({ x, y }: typeof hero, camera = first) =>
    Math.abs(camera.x + x * camera.scale - 250) < 250 && Math.abs(camera.y + y * camera.scale - 160) < 160;
  expect([hero, foe, straggler].map((each) => isShown(each))).toEqual([true, true, false]);

  const stepped = { x: 505, y: 500 };
  expect(framing(first, map, window, [straggler, foe, stepped], stepped)).toEqual(first);
  expect(isShown(straggler, framing(first, map, window, [straggler, foe, hero], straggler))).toBe(true);
});

test('a link carries its options, and one with none is the whole overlay', () => {
  const options = { source: 'roll', talk: true } as const;
  expect(readOptions(new URL(withOptions('http://lan.test/t/a/overlay#b', options)).search)).toEqual(options);
  expect(readOptions('')).toEqual({ source: 'all', talk: false });
  expect(readOptions('?source=constructor')).toBeUndefined();
});
