import { expect, test } from 'vitest';
import { goran, kana } from './company.ts';
import { adjust, edit, END_SCENE, endTurn, failed, fight, made } from './moves.ts';
import { given, type Move } from './scene.ts';

const spends = (characterId: string): Move => ({ type: 'SpendConviction', characterId });

test.each([
  [1, 3],
  [2, 3],
  [3, 4],
  [4, 4],
  [11, 8],
])('N1: level %i has %i Conviction', (warrior, points) => {
  expect(given(edit(goran, { levels: { warrior } })).card(goran).conviction).toEqual({
    current: points,
    max: points,
  });
});

test('N1: points run out, and the GM awards more', () => {
  const empty = given(spends(goran), spends(goran), spends(goran));
  empty.when(spends(goran)).isRefused('Goran has no Conviction left. The GM can award more.');
  const awarded = empty.given({ type: 'AwardConviction', characterIds: [goran, kana], points: 2 });
  expect([goran, kana].map((id) => awarded.card(id).conviction.current)).toEqual([2, 9]);
});

test('N1: one point a round, with no limit while disabled', () => {
  const spent = given(fight(goran), spends(goran));
  spent.when(spends(goran)).isRefused('Goran has spent Conviction this round, and may again in the next.');
  spent.given(endTurn(goran)).when(spends(goran)).gives('ConvictionSpent');
  spent
    .given(adjust(goran, { damage: { disabled: 1 } }))
    .when(spends(goran))
    .gives('ConvictionSpent');
});

test('N1: after a scene in which a hero spent any, a Cha check against 10 gives one back', () => {
  const scene = given(spends(kana), spends(kana));
  const endScene = (check: number) => scene.when({ type: 'EndScene', dice: { [`check:${kana}`]: check } });
  endScene(6).gives('SceneEnded', made('check', 10, 10), {
    type: 'ConvictionGained',
    characterId: kana,
    points: 1,
  });
  endScene(5)
    .gives('SceneEnded', failed('check', 9, 10))
    .when(END_SCENE)
    .gives('SceneEnded');
});
