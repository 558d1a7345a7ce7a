import { expect, test } from 'vitest';
import { bosun, cook, goran, kana } from './company.ts';
import {
  adjust,
  attack,
  cast,
  distract,
  drop,
  END_SCENE,
  endTurn,
  failed,
  fight,
  finish,
  made,
  on,
  rounds,
  type Options,
} from './moves.ts';
import { given } from './scene.ts';

const two = on(bosun, cook);

test.each<[string, string, Options<'CastPower'>, string]>([
  ['P8', 'phase', two, 'a full-round action'],
  ['P8', 'cloud-minds', two, 'a full-round action'],
  ['P8', 'cure', on(bosun, cook, goran), '2 rounds'],
  ['P8', 'flesh-shaping', two, '1 minute and 1 round'],
  ['P12', 'cure', { fast: true }, 'a standard action'],
  ['P12', 'cloud-minds', { fast: true }, 'a move action'],
  ['P12', 'phase', { fast: true }, 'a free action'],
  ['P12', 'flesh-shaping', { fast: true }, '8 rounds'],
  ['P12', 'cloud-minds', { ...two, fast: true }, 'a standard action'],
  ['P12', 'cure', { ...two, fast: true }, '2 rounds'],
  ['N3', 'cure', { quicken: true }, 'a standard action'],
  ['N3', 'cloud-minds', { quicken: true }, 'a move action'],
])('%s: %s with %j takes %s', (_rule, power, options, takes) => {
  expect(given().preview(cast(power, options)).cast?.takes).toBe(takes);
});

test('P12: a Fast Task cuts an hour by a quarter', () => {
  const scene = given({ type: 'DefinePower', name: 'Vigil', text: 'A long watch.', time: 'hour' });
  expect(scene.preview(cast('vigil', { fast: true, force: true })).cast?.takes).toBe('45 minutes');
});

test('P12: a Fast Task works as if with five fewer ranks', () => {
  given()
    .when(cast('move-object', { fast: true }))
    .gives('PowerCast', made('resilience', 22, 15), made('check', 32, 10), { type: 'EffectBegan', ranks: 8 });
});

test.each<[string, Options<'CastPower'>, RegExp]>([
  ['phase', { fast: true, time: 'minute' }, /either hurried or extended/],
  ['cure', { time: 'standard' }, /takes at least a full-round action\. A Fast Task/],
  ['second-sight', { fast: true }, /reaction is neither/],
  ['second-sight', { time: 'minute' }, /reaction is neither/],
  ['phase', { quicken: true }, /Quicken works on a full-round or standard cast/],
  ['flesh-shaping', { quicken: true }, /this one takes 1 minute/],
  ['elemental-resistance', {}, /is always on/],
])('P10 P12 N3: %s cannot be cast with %j', (power, options, why) => {
  given().when(cast(power, options)).isRefused(why);
});

test.each([
  ['move', 2],
  ['standard', 3],
  ['full-round', 4],
  ['minute', 5],
  ['hour', 6],
  ['day', 7],
] as const)('P10: a move cast that takes a %s has +%i on Resilience', (time, bonus) => {
  expect(given().preview(cast('phase', { time })).rolls).toMatchObject([{ name: 'resilience', bonus }]);
});

test.each(['phase', 'cure'])('P10: %s on two targets counts its extra time from full-round', (power) => {
  expect(given().preview(cast(power, { ...two, time: 'minute' })).rolls[0]).toMatchObject({
    bonus: 3,
    difficulty: 17,
  });
});

test('P11: an extended cast rolls nothing until it is finished, and allows no other meanwhile', () => {
  const begun = given()
    .when(cast('phase', { time: 'minute' }))
    .gives('CastBegun');
  begun.when(cast('second-sight')).isRefused('Kana is still casting Phase. Finish or abandon it first.');
  begun
    .when(finish({ dice: { resilience: 10 } }))
    .gives('PowerCast', made('resilience', 15, 15), 'EffectBegan')
    .when(finish())
    .isRefused('Kana has no cast in progress.');
});

test('P11: a cast of more than one full round is in progress too', () => {
  given().when(cast('cure', two)).gives('CastBegun');
  given().when(cast('flesh-shaping')).gives('CastBegun');
});

test('P11: a broken cast is wasted, and rolls Resilience at once without the bonus for time', () => {
  given(cast('phase', { time: 'day', ranksOnResilience: 2 }))
    .when(distract('earthquake', { dice: { concentration: 12, resilience: 11 } }))
    .gives(
      'Distracted',
      failed('concentration', 19, 20),
      { type: 'CastLost', cause: 'broken' },
      failed('resilience', 14, 15),
      'FatigueTaken',
    );
});

test('P11: only a fatiguing cast makes that roll, and abandoning one is free', () => {
  given(cast('ward', { time: 'minute' }))
    .when(distract('earthquake', { dice: { concentration: 1 } }))
    .gives('Distracted', failed('concentration'), 'CastLost');
  given(cast('phase', { time: 'minute' }))
    .when({ type: 'AbandonCasting', characterId: kana })
    .gives({ type: 'CastLost', cause: 'abandoned' });
});

test('P11 P14: a cast whose link has gone cannot finish', () => {
  given(cast('mind-link', on(bosun)), cast('sleep', { ...on(bosun), time: 'minute' }), drop('mind-link'))
    .when(finish())
    .isRefused('Sleep needs a Mind Link with Bosun first.');
});

test('P11: a cast in progress is lost with its last target, and does not fall on its caster', () => {
  given(cast('enhance-other', { ...two, time: 'minute' }))
    .when({ type: 'RemoveCharacter', characterId: bosun })
    .gives('CharacterRemoved')
    .when({ type: 'RemoveCharacter', characterId: cook })
    .gives({ type: 'CastLost', cause: 'targetless' }, 'CharacterRemoved');
});

test("M2 T5: a cast in progress is lost to unconsciousness, and to the scene's end", () => {
  const begun = given(cast('flesh-shaping'));
  begun
    .when(adjust(kana, { fatigue: 'unconscious' }))
    .gives('CharacterAdjusted', { type: 'CastLost', cause: 'helpless' });
  begun.when(END_SCENE).gives('SceneEnded', { type: 'CastLost', cause: 'scene' });
});

test('T3: a minute takes ten whole turns, the first being the turn of the cast', () => {
  const begun = given(fight(kana))
    .when(cast('flesh-shaping'))
    .gives({ type: 'ActionTaken', action: 'full-round' }, 'CastBegun');
  begun.when(finish()).isRefused('Flesh Shaping needs 9 more rounds. End the turn to go on casting.');
  const ninth = begun.given(...rounds(8));
  ninth.when(finish()).isRefused(/needs 1 more round\./);
  ninth
    .when(attack(kana, bosun))
    .isRefused("Kana's cast takes all of this turn and 1 more. Abandon it to do something else.");
  ninth
    .given(endTurn(kana))
    .when(finish())
    .gives('ActionTaken', 'PowerCast', made('resilience'), made('check'))
    .when(attack(kana, bosun))
    .isRefused('Kana has no action left. End the turn.');
});

test('T3: an extended cast that fits in a turn costs its action, and can be finished at once', () => {
  given(fight(kana))
    .when(cast('phase', { time: 'standard' }))
    .gives({ type: 'ActionTaken', action: 'standard' }, 'CastBegun')
    .when(finish())
    .gives('PowerCast', made('resilience', 23, 15), 'EffectBegan')
    .when(cast('ward'))
    .accepted();
});
