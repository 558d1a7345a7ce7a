import { describe, expect, test } from 'vitest';
import { bosun, cook, goran, kana, knows, rex } from './company.ts';
import { adjust, cast, edit, failed, finish, made, on, rolled, spend, type Options } from './moves.ts';
import { given } from './scene.ts';

describe('the worked example: Kana and the T-Rex', () => {
  const linked = given(cast('beast-link', on(rex)));
  const dominate = (resilience: number, save: number) =>
    cast('dominate', { ...on(rex), dice: { resilience, [`save:${rex}`]: save } });

  test('P3 P4 P5: six ranks take the save Difficulty from 19 to 16, and Resilience from +2 to +5', () => {
    expect(linked.card()).toMatchObject({ powerBonus: 17, saveDifficulty: 19, resilienceBonus: 2 });
    expect(linked.given(spend(6)).card()).toMatchObject({
      powerBonus: 11,
      saveDifficulty: 16,
      resilienceBonus: 5,
    });
  });

  test('P3 P4: she needs a 10, and the T-Rex an 8', () => {
    const scene = linked.given(spend(6));
    expect(scene.preview(cast('dominate', on(rex))).rolls).toMatchObject([
      { name: 'resilience', needs: 10, odds: 0.55 },
      { name: 'save', needs: 8, odds: 0.65 },
    ]);
    scene.when(dominate(10, 7)).gives('PowerCast', made('resilience', 15, 15), failed('save', 15, 16), {
      type: 'EffectBegan',
      ranks: 7,
    });
  });

  test('P6: a failed Resilience roll costs a step, and the power still works', () => {
    linked
      .given(spend(6))
      .when(dominate(9, 7))
      .gives('PowerCast', failed('resilience', 14, 15), 'FatigueTaken', failed('save'), 'EffectBegan');
  });

  test('P6: a made save does not refund the step', () => {
    const scene = linked
      .given(spend(6))
      .when(dominate(9, 8))
      .gives('PowerCast', failed('resilience'), 'FatigueTaken', made('save', 16, 16));
    expect(scene.card().fatigue).toBe('strained');
  });
});

test('P1: one working rank must remain', () => {
  given()
    .when(cast('phase', { ranksOnResilience: 12 }))
    .gives('PowerCast', made('resilience', 28, 15), { type: 'EffectBegan', ranks: 1 });
  given()
    .when(cast('phase', { ranksOnResilience: 13 }))
    .isRefused('Phase needs at least one rank. Put at most 12 ranks on Resilience.');
  given()
    .when(cast('phase', { ranksOnResilience: 8, fast: true }))
    .isRefused(/at most 7 ranks/);
  given(edit(kana, { powerRanks: 5 }))
    .when(cast('phase', { fast: true }))
    .isRefused(/^A Fast Task costs five ranks/);
  given(edit(goran, { powers: knows('phase') }))
    .when(cast('phase', { characterId: goran }))
    .isRefused('Goran has no power ranks to cast Phase with.');
});

test('P2: a check is d20 + working ranks + key ability + modifiers, and a natural 1 or 20 is nothing special', () => {
  given()
    .when(cast('fire-shaping', { ranksOnResilience: 4, modifiers: { check: 1 }, dice: { check: 1 } }))
    .gives('PowerCast', made('resilience'), made('check', 15, 15));
  given()
    .when(cast('fire-shaping', { difficulty: 38 }))
    .gives('PowerCast', made('resilience'), failed('check', 37, 38));
});

test('P2: an open check is only reported, unless the cast names a Difficulty', () => {
  given()
    .when(cast('ward', { dice: { check: 1 } }))
    .gives('PowerCast', rolled('check', 18), 'EffectBegan');
  given()
    .when(cast('ward', { difficulty: 19, dice: { check: 1 } }))
    .gives('PowerCast', failed('check', 18, 19));
  given()
    .when(cast('phase', { difficulty: 19 }))
    .isRefused(/^Phase has no check/);
});

test.each<[Options<'CastPower'>, number]>([
  [{}, 19],
  [{ ranksOnResilience: 1 }, 19],
  [{ ranksOnResilience: 2 }, 18],
  [{ fast: true }, 17],
  [{ fast: true, ranksOnResilience: 1 }, 17],
  [{ modifiers: { save: 3 } }, 22],
])('P3: with %j the save Difficulty is %i', (options, save) => {
  expect(given().difficulties(cast('psychic-blast', { ...on(bosun), ...options }))).toMatchObject({ save });
});

test("P4 N3: an odd rank buys nothing, and the sheet's Resilient bonus adds", () => {
  const bonus = (ranksOnResilience: number) =>
    given(edit(kana, { resilienceBonus: 2 })).preview(cast('phase', { ranksOnResilience })).rolls[0]?.bonus;
  expect([0, 1, 2, 3].map(bonus)).toEqual([4, 4, 5, 5]);
});

test('P5: the standing number is at most power ranks - 1', () => {
  given().when(spend(12)).gives({ type: 'RanksSpentOnResilience', ranks: 12 });
  given().when(spend(13)).isRefused('One rank must stay with the power, so Kana can spend at most 12.');
  given(edit(kana, { powerRanks: 0 }))
    .when(spend(1))
    .isRefused('Kana has no power ranks to spend.');
});

test('P5: a cast may name its own number, for that cast alone', () => {
  given(spend(6))
    .when(cast('phase', { ranksOnResilience: 0 }))
    .gives('PowerCast', made('resilience', 22, 15), { type: 'EffectBegan', ranks: 13 })
    .when(cast('ghost-touch'))
    .gives('PowerCast', made('resilience', 25, 15), { type: 'EffectBegan', ranks: 7 });
});

test('P5: a cast with no Resilience roll uses all its ranks', () => {
  given(spend(6))
    .when(cast('ward', { ranksOnResilience: 4 }))
    .gives('PowerCast', rolled('check', 37), { type: 'EffectBegan', ranks: 13 });
});

test('P5: a power, and a cast in progress, keep the ranks that they began with', () => {
  const scene = given(
    spend(6),
    cast('phase'),
    cast('psychic-weapon', { time: 'minute' }),
    spend(0),
    finish(),
  );
  expect(scene.card().maintained).toMatchObject([{ ranks: 7 }, { ranks: 7 }]);
});

test('P6: if the step is unconsciousness, nothing else is rolled and nothing manifests', () => {
  const scene = given(adjust(kana, { fatigue: 'exhausted' }));
  expect(scene.preview(cast('cold-shaping', on(bosun))).cast?.knockout).toBe(true);
  scene
    .when(cast('cold-shaping', { ...on(bosun), dice: { resilience: 12 } }))
    .gives('PowerCast', failed('resilience', 14, 15), 'FatigueTaken', 'Collapsed')
    .when(cast('ward'))
    .isRefused(/^Kana is unconscious/);
});

test('P6: a target that the check missed does not save, and the step stays taken', () => {
  given()
    .when(cast('earth-shaping', { ...on(bosun), difficulty: 30, dice: { resilience: 1, check: 12 } }))
    .gives('PowerCast', failed('resilience'), 'FatigueTaken', failed('check', 29, 30));
});

test.each([
  ['present', 10],
  ['very-familiar', 15],
  ['familiar', 20],
  ['somewhat-familiar', 25],
  ['casually-familiar', 30],
  ['slightly-familiar', 35],
] as const)('P7: Mind Link on someone %s is Difficulty %i', (familiarity, check) => {
  const targets = [{ characterId: bosun, familiarity }];
  expect(given().difficulties(cast('mind-link', { targets }))).toEqual({ check, save: 19 });
  expect(given().difficulties(cast('cure', { targets }))).toMatchObject({ check: 10 });
});

test('P8: three targets are +4 on the check and Resilience, and -4 on the save only without a check', () => {
  const three = on(bosun, cook, goran);
  expect(given().difficulties(cast('earth-shaping', three))).toEqual({ resilience: 19, check: 14, save: 19 });
  expect(given().difficulties(cast('cloud-minds', three))).toEqual({ resilience: 19, save: 15 });
  expect(given().difficulties(cast('plant-shaping', three))).toEqual({
    resilience: 19,
    check: null,
    save: 19,
  });
});

test("P8: one check meets each target's Difficulty, each saves for itself, and a willing one does not", () => {
  const targets = [
    { characterId: bosun, familiarity: 'familiar' as const },
    { characterId: cook },
    { characterId: goran, willing: true },
  ];
  given()
    .when(cast('mind-link', { targets, dice: { check: 1, [`save:${cook}`]: 19 } }))
    .gives(
      'PowerCast',
      failed('check', 18, 24),
      made('check', 18, 14),
      made('check', 18, 14),
      made('save', 19, 19),
      { type: 'EffectBegan', ...on(goran) },
    );
});

test('P9: Widen Power replaces all of P8 with +6 on Resilience', () => {
  const widened = { ...on(bosun, cook, goran), widen: true };
  expect(given().difficulties(cast('earth-shaping', widened))).toEqual({
    resilience: 21,
    check: 10,
    save: 19,
  });
  expect(given().preview(cast('cloud-minds', widened)).cast).toMatchObject({
    saveDifficulty: 19,
    takes: 'a standard action',
  });
});

test.each<[Options<'CastPower'>, string]>([
  [{ widen: true }, 'Widen Power'],
  [{ empower: 1 }, 'Empower'],
  [{ quicken: true }, 'Quicken'],
  [{ subtle: true }, 'Subtle'],
])('P9 N3: %j needs its feat', (options, feat) => {
  given(edit(kana, { feats: [] }))
    .when(cast('ghost-touch', options))
    .isRefused(`Kana needs the ${feat} feat for that.`);
});

test('N3: Empower adds ranks at +2 each, and makes any cast fatiguing', () => {
  given()
    .when(cast('ward', { empower: 3 }))
    .gives('PowerCast', made('resilience', 22, 21), rolled('check', 40), { type: 'EffectBegan', ranks: 16 });
  expect(given().difficulties(cast('psychic-blast', { ...on(bosun), empower: 5 }))).toEqual({
    resilience: 25,
    save: 22,
  });
});

test('N3: Quicken is +8 and Subtle +2', () => {
  expect(given().difficulties(cast('ghost-touch', { quicken: true }))).toEqual({ resilience: 23 });
  expect(given().difficulties(cast('ghost-touch', { subtle: true }))).toEqual({ resilience: 17 });
});

test('P6: the chance that a power works counts Resilience only when failing it is a knockout', () => {
  const splitAt = (fatigue: 'fatigued' | 'exhausted') =>
    given(adjust(kana, { fatigue })).preview(cast('cloud-minds', on(goran))).cast?.splits[0];
  const [safe, risky] = [splitAt('fatigued'), splitAt('exhausted')];
  expect(safe?.effectOdds).toBeGreaterThan(0);
  expect(risky?.effectOdds).toBeCloseTo((safe?.effectOdds ?? 0) * (safe?.resilienceOdds ?? 0));
});
