import { test } from 'vitest';
import { bosun, cook, kana, knows, rex } from './company.ts';
import { cast, drop, edit, END_SCENE, failed, made, on, spend } from './moves.ts';
import { given } from './scene.ts';

test('P13: the caster must know the power and its prerequisite, unless the GM forces it', () => {
  const scene = given(edit(kana, { powers: knows('elemental-aura', 'elemental-blast', 'earth-shaping') }));
  scene.when(cast('ward')).isRefused('Kana does not know Ward. Add it to the sheet first.');
  scene
    .when(cast('elemental-aura'))
    .isRefused(
      'Elemental Aura needs Cold Shaping, Fire Shaping, Water Shaping or Wind Shaping, which Kana lacks.',
    );
  scene.when(cast('elemental-blast')).gives('PowerCast', made('resilience'));
  scene.when(cast('elemental-aura', { force: true })).gives('PowerCast', made('resilience'), 'EffectBegan');
});

test('P13: bonus ranks count toward a prerequisite, and ranks on Resilience do not count against it', () => {
  const shaper = (bonusRanks: number) =>
    given(
      edit(kana, {
        powerRanks: 9,
        powers: [{ power: 'body-control', bonusRanks }, ...knows('self-shaping')],
      }),
      spend(8),
    );
  shaper(2)
    .when(cast('self-shaping'))
    .isRefused('Self-Shaping needs Body Control at 12 ranks, which Kana lacks.');
  shaper(3).when(cast('self-shaping')).gives('PowerCast', made('resilience'), 'EffectBegan');
});

test('P14: Mental Contact needs the right link with every target', () => {
  given()
    .when(cast('dominate', on(rex)))
    .isRefused('Dominate needs a Beast Link with T-Rex first.');
  given().when(cast('dominate')).isRefused('Dominate needs a target.');
  given()
    .when(cast('mind-link', on(rex)))
    .isRefused("Mind Link cannot reach T-Rex's mind. Use Beast Link.");
  given()
    .when(cast('beast-link', on(bosun)))
    .isRefused("Beast Link cannot reach Bosun's mind. Use Mind Link.");
  given(cast('mind-link', on(bosun)))
    .when(cast('sleep', on(bosun, cook)))
    .isRefused('Sleep needs a Mind Link with Cook first.');
  given(cast('mind-link', { ...on(bosun), dice: { [`save:${bosun}`]: 19 } }))
    .when(cast('sleep', on(bosun)))
    .isRefused(/needs a Mind Link/);
});

test('P14: a Mind Link counts both ways', () => {
  given(edit(bosun, { powerRanks: 4, powers: knows('mind-reading') }), cast('mind-link', on(bosun)))
    .when(cast('mind-reading', { characterId: bosun, ...on(kana) }))
    .gives('PowerCast', made('resilience'), failed('save', 3, 11), 'EffectBegan');
});

test('P14 P16: anything in the story can be a target by its label, and makes no save', () => {
  given(cast('beast-link', { targets: [{ label: 'the parrot' }] }))
    .when(cast('dominate', { targets: [{ label: 'The Parrot' }] }))
    .gives('PowerCast', made('resilience'), 'EffectBegan');
});

test('P15: `no` refuses a second try on the same target in the same scene, win or lose', () => {
  const tried = given(cast('suggestion', { ...on(bosun), dice: { [`save:${bosun}`]: 20 } }));
  tried
    .when(cast('suggestion', on(bosun)))
    .isRefused('Kana has tried Suggestion on Bosun, and cannot again until the next scene.');
  tried.when(cast('suggestion', on(cook))).accepted();
  tried.when(cast('suggestion', { ...on(bosun), force: true })).accepted();
  tried
    .given(END_SCENE)
    .when(cast('suggestion', on(bosun)))
    .accepted();
});

test('P15: a cast with no target is never a retry', () => {
  given(cast('second-sight')).when(cast('second-sight')).gives('PowerCast', made('check'));
});

test('P15: a second Mind Link on the same target is fatiguing', () => {
  given(spend(6))
    .when(cast('mind-link', on(bosun)))
    .gives('PowerCast', made('check', 37, 10), failed('save'), 'EffectBegan')
    .given(drop('mind-link'))
    .when(cast('mind-link', on(bosun)))
    .gives('PowerCast', made('resilience', 25, 15), made('check', 31, 10), failed('save'), 'EffectBegan');
});

test('P15: the save against Mind Reading gains 1 for each earlier try', () => {
  const read = cast('mind-reading', { ...on(bosun), dice: { [`save:${bosun}`]: 19 } });
  given(cast('mind-link', on(bosun)))
    .when(read)
    .gives('PowerCast', made('resilience'), made('save', 19, 19))
    .given(read)
    .when(read)
    .gives('PowerCast', made('resilience'), made('save', 21, 19));
});
