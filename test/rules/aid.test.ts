import { expect, test } from 'vitest';
import { goran, kana } from './company.ts';
import { END_SCENE, failed, fight, made } from './moves.ts';
import { given, type Move } from './scene.ts';

const aid = (die: number, targetId: string = goran): Move => ({
  type: 'Aid',
  characterId: kana,
  targetId,
  check: 'str',
  dice: { check: die },
});
const check = (kind: 'str' | 'dex'): Move => ({ type: 'RollCheck', characterId: goran, check: kind });
const bonusOn = (kind: 'str' | 'dex', ...moves: Move[]) =>
  (given(...moves).preview(check(kind)).rolls[0]?.bonus ?? NaN) -
  (given().preview(check(kind)).rolls[0]?.bonus ?? NaN);

test('S4: aid is the same check against 10, and is previewed', () => {
  expect(given().preview(aid(10)).rolls).toMatchObject([
    { label: 'Str check to help', difficulty: 10, odds: 0.55 },
  ]);
  given()
    .when(aid(9))
    .gives('AidOffered', failed('check', 9, 10));
  given()
    .when(aid(10))
    .gives('AidOffered', made('check', 10, 10), {
      type: 'ConditionBegan',
      characterId: goran,
      modifiers: [{ amount: 2, on: ['str'] }],
    });
});

test('S4: it adds to the next such check only, and ends with the scene', () => {
  expect([bonusOn('str', aid(10)), bonusOn('dex', aid(10)), bonusOn('str', aid(10), check('dex'))]).toEqual([
    2, 0, 2,
  ]);
  expect([bonusOn('str', aid(10), check('str')), bonusOn('str', aid(10), END_SCENE)]).toEqual([0, 0]);
});

test('S4: it takes a standard action, and is for someone else', () => {
  given().when(aid(10, kana)).isRefused('Kana can aid only someone else.');
  given(fight(kana, goran), aid(10))
    .when(aid(10))
    .isRefused(/^That takes a standard action/);
});
