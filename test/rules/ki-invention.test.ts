import { expect, test } from 'vitest';
import type { Design } from '../../shared/game/rules/input/ki-schemas.ts';
import { goran, kana, rex } from './company.ts';
import { adjust, edit, failed, fight, improve, invent, made, teach } from './moves.ts';
import { given, type Move, type Scene } from './scene.ts';

const level = (warrior: number) => edit(goran, { levels: { warrior } });
const FAIL = invent({ dice: { percentile: 99 } });

/** At level 15 the skill is 200%, so that the whole chart is in reach. */
const master = given(level(15));
const priceOf = (scene: Scene, move: Move) => (scene.difficulties(move).percentile ?? NaN) - 200;

test('K1: everyone has it, at 60% and 10 more for each later level', () => {
  expect([goran, kana, rex].map((id) => given().card(id).ki.skill)).toEqual([60, 150, 230]);
});

test('K3 K5, the worked example: 3d6x10 at level 1 is 35%, and a failure leaves one try', () => {
  const attempt = (percentile: number) => given().when(invent({ damage: '3d6x10', dice: { percentile } }));
  expect(given().preview(invent({ damage: '3d6x10' })).rolls).toMatchObject([{ difficulty: 35, odds: 0.35 }]);
  expect(
    attempt(34)
      .gives('TriesSpent', made('percentile', 34, 35), 'TechniqueLearned')
      .card(goran),
  ).toMatchObject({
    ki: { tries: 1 },
    techniques: [{ name: 'Wave', damage: '3d6x10', range: 50_000, cost: 30 }],
  });
  expect(
    attempt(35)
      .gives('TriesSpent', failed('percentile', 35, 35), 'InventionFailed')
      .card(goran),
  ).toMatchObject({ ki: { tries: 1 }, techniques: [] });
});

test('K2: two tries a level, which do not carry over, and returning to a level finds what was left', () => {
  given(FAIL, invent({}))
    .when(FAIL)
    .isRefused('That takes 1 try, and Goran has none left. A new level or the GM gives more.');
  expect(given(FAIL, level(2)).card(goran).ki.tries).toBe(2);
  expect(given(FAIL, level(2), FAIL, FAIL, level(1)).card(goran).ki.tries).toBe(1);
});

test('K2: the GM grants more for a dramatic moment, and trying needs no turn', () => {
  given(FAIL, FAIL, fight(rex, goran), { type: 'GrantKiTries', characterId: goran, tries: 1 })
    .when(invent({}))
    .gives('TriesSpent', made('percentile'), 'TechniqueLearned')
    .when(FAIL)
    .isRefused(/none left/);
});

test('K3: a chance may be fractional, and at 0 or less the try is refused', () => {
  const design = { damage: '4d6', range: 5100 };
  given()
    .when(invent({ ...design, dice: { percentile: 47 } }))
    .gives('TriesSpent', made('percentile', 47, 47.5), 'TechniqueLearned');
  given()
    .when(invent({ damage: '8d6x10' }))
    .isRefused('That has no chance. Ask for less now, and improve it later.');
});

test('K3: the unconscious invent nothing', () => {
  given(adjust(goran, { fatigue: 'unconscious' }))
    .when(FAIL)
    .isRefused(/^Goran is unconscious/);
});

test.each([
  ['1d6', -2, 0, -0.5],
  ['2d6', -4, 0, -0.5],
  ['3d6', -6, 0, -0.5],
  ['4d6', -12, 5000, -0.5],
  ['9d6', -27, 5000, -0.5],
  ['1d6x10', -10, 10_000, -1],
  ['2d6x10', -15, 25_000, -1.5],
  ['3d6x10', -25, 50_000, -2],
  ['4d6x10', -30, 100_000, -3],
  ['5d6x10', -35, 100_000, -3],
  ['6d6x10', -40, 100_000, -3],
  ['7d6x10', -50, 100_000, -3],
  ['8d6x10', -60, 100_000, -3],
  ['9d6x10', -70, 100_000, -3],
  ['1d6x100', -80, 100_000, -3],
  ['2d6x100', -90, 100_000, -3],
])(
  'K4 K5: %s is %i with %i ft included, and %d for each 100 ft more or part of it',
  (damage, price, band, rate) => {
    const priced = (range?: Design['range']) => priceOf(master, invent({ damage, range }));
    expect([priced('touch'), priced(band + 100), priced(band + 101)]).toEqual([
      price + 5,
      price + rate,
      price + 2 * rate,
    ]);
    expect(priced()).toBe(band ? price : price + 5);
  },
);

test('K4: dice are read as people write them, and like dice are priced together', () => {
  expect(
    ['3D6 × 10', '3d6+3d6', '1d6x10 + 2d6'].map((damage) => priceOf(master, invent({ damage }))),
  ).toEqual([-25, -18, -14]);
});

test.each(['10d6', '3d6x100', '2d8', '3d6+1', '3d6x5', '-2d6', 'lots', ''])(
  'K4: "%s" is not on the chart',
  (damage) => {
    master.when(invent({ damage })).isRefused(/is not on the chart, which has 1d6 to 9d6/);
  },
);

test.each<[Design['specials'], number]>([
  [{ armorPiercing: true }, -10],
  [{ shieldPiercing: true }, -20],
  [{ remote: true }, -20],
  [{ stasis: { strength: 5, rounds: 3 } }, -7.5],
  [{ wideRadius: 15 }, -75],
  [{ multiple: 2 }, -100],
  [{ armorPiercing: true, remote: true, shieldPiercing: false }, -30],
])('K6: %j is %d', (specials, price) => {
  expect(priceOf(master, invent({ damage: '1d6x10', specials }))).toBe(price - 10);
});

test('K6: a wide radius stops at -15 to dodge', () => {
  expect(() => master.preview(invent({ specials: { wideRadius: 16 } }))).toThrow(/<=15/);
});

test.each<[string, Design, Design, number, object]>([
  [
    'damage adds up',
    { damage: '3d6x10' },
    { damage: '2d6' },
    -4,
    { damage: '3d6x10+2d6', range: 50_000, cost: 32 },
  ],
  [
    'like dice merge, and range grows free',
    { damage: '1d6x10' },
    { damage: '1d6x10' },
    -10,
    { damage: '2d6x10', range: 25_000 },
  ],
  [
    "more range costs the new row's rate",
    { damage: '1d6x10' },
    { damage: '2d6x10', range: 50_200 },
    -19,
    { range: 50_200 },
  ],
  ['range is not paid for twice', { damage: '4d6', range: 6000 }, { range: 6200 }, -1, { range: 6200 }],
  ['staying touch-only earns no second +5', { damage: '2d6' }, { damage: '1d6x10' }, -10, { range: 'touch' }],
  ['gaining range costs its rate', { damage: '2d6' }, { range: 200 }, -1, { range: 200 }],
  [
    'a total past the chart uses the last row of its kind',
    { damage: '9d6' },
    { damage: '3d6', range: 5100 },
    -6.5,
    { damage: '12d6' },
  ],
  [
    'no damage uses the first row',
    { specials: { remote: true } },
    { range: 1000 },
    -5,
    { damage: '', cost: 0 },
  ],
  [
    'a special is priced on what it gains',
    { damage: '4d6', specials: { wideRadius: 2, remote: true } },
    { specials: { wideRadius: 5, remote: true } },
    -15,
    { specials: { wideRadius: 5, remote: true } },
  ],
])('K7: %s', (_name, first, added, price, technique) => {
  const scene = master.given(invent(first));
  expect(priceOf(scene, improve(added))).toBe(price);
  expect(scene.given(improve(added)).card(goran)).toMatchObject({
    ki: { tries: 0 },
    techniques: [technique],
  });
});

test('K7: a failure leaves the technique as it was', () => {
  const scene = given(invent({ damage: '4d6' }));
  const after = scene
    .when(improve({ damage: '4d6', dice: { percentile: 48 } }))
    .gives('TriesSpent', failed('percentile', 48, 48), 'InventionFailed');
  expect(after.card(goran).techniques).toEqual(scene.card(goran).techniques);
});

test('K7: an improvement must add something, and take nothing away', () => {
  const scene = given(invent({ damage: '4d6', specials: { stasis: { strength: 10, rounds: 2 } } }));
  scene.when(improve({})).isRefused(/adds nothing/);
  scene
    .when(improve({ range: 'touch' }))
    .isRefused('An improvement cannot shorten the range. Ask for 5000 ft or more.');
  scene
    .when(improve({ specials: { stasis: { strength: 5, rounds: 9 } } }))
    .isRefused(/cannot weaken a special/);
});

test('K10: a teacher trades two tries for a technique, with no roll, however hard it is', () => {
  given()
    .when(teach({ damage: '2d6x100' }))
    .gives({ type: 'TriesSpent', tries: 2 }, { type: 'TechniqueLearned', how: 'taught' });
  given(FAIL)
    .when(teach({}))
    .isRefused(/^That takes 2 tries, and Goran has 1 left\./);
});
