import { expect, test } from 'vitest';
import type { Marks } from '../../shared/game/model/tracks.ts';
import { bosun, cook, goran, kana, knows, rex } from './company.ts';
import {
  adjust,
  attack,
  blow,
  cast,
  edit,
  ended,
  endTurn,
  failed,
  fight,
  made,
  marked,
  on,
  turnOf,
} from './moves.ts';
import { given, type Move } from './scene.ts';

const TIRING = cast('ghost-touch', { dice: { resilience: 1 } });
const tire = (times: number) => Array.from({ length: times }, () => TIRING);
const DAMAGE_EDITION: Move = { type: 'ChooseEdition', fatigue: 'damage' };

test('F1: five failures run from fresh to unconscious', () => {
  expect([0, 1, 2, 3, 4, 5].map((times) => given(...tire(times)).card().fatigue)).toEqual([
    'fresh',
    'strained',
    'winded',
    'fatigued',
    'exhausted',
    'unconscious',
  ]);
});

test.each([
  ['strained', 0],
  ['winded', -1],
  ['fatigued', -2],
  ['exhausted', -3],
] as const)(
  'F1: %s is %i to Str, Dex, Reflex, initiative and attacks, and to nothing else',
  (fatigue, penalty) => {
    const scene = given(adjust(goran, { fatigue }));
    const bonuses = (['str', 'dex', 'reflex', 'con', 'will', 'concentration'] as const).map(
      (check) => scene.preview({ type: 'RollCheck', characterId: goran, check }).rolls[0]?.bonus,
    );
    expect(bonuses).toEqual([penalty, penalty, penalty, 0, 0, 0]);
    expect(scene.preview(attack(goran, bosun)).rolls).toMatchObject([{ bonus: penalty }]);
    expect(scene.difficulties(attack(bosun, goran))).toEqual({ attack: 10 });
    expect(scene.given(fight(goran)).view.turn?.initiative).toEqual({ [goran]: 20 + penalty });
  },
);

test('F2 D1: failures fill the damage track from the bottom, and the sixth stops the power', () => {
  const scene = given(DAMAGE_EDITION, ...tire(5));
  expect([scene.card().fatigue, scene.marks(kana)]).toEqual([
    'fresh',
    { bruised: 3, dazed: 1, staggered: 1 },
  ]);
  expect(scene.preview(TIRING).cast?.knockout).toBe(true);
  scene.when(TIRING).gives('PowerCast', failed('resilience'), marked(kana, 'unconscious'));
});

test('F2: the mark takes the lowest free box, and is no distraction', () => {
  given(DAMAGE_EDITION, cast('ward'), adjust(kana, { damage: { hurt: 2, wounded: 1 } }))
    .when(TIRING)
    .gives('PowerCast', failed('resilience'), marked(kana, 'bruised'), 'EffectBegan');
});

test.each([
  [1, 'bruised', 'hurt'],
  [9, 'bruised', 'hurt'],
  [10, 'dazed', 'wounded'],
  [14, 'dazed', 'wounded'],
  [15, 'staggered', 'disabled'],
  [19, 'staggered', 'disabled'],
  [20, 'unconscious', 'dying'],
  [60, 'unconscious', 'dying'],
] as const)('D1 D2: a Toughness save missed by %i leaves one %s, or %s', (missedBy, nonLethal, lethal) => {
  given()
    .when(blow(bosun, missedBy))
    .gives('DamageDealt', failed('toughness', 10, 10 + missedBy), marked(bosun, nonLethal));
  given()
    .when(blow(bosun, missedBy, true))
    .gives('DamageDealt', failed('toughness'), marked(bosun, lethal));
});

const CRUSHING: Move = {
  type: 'DealDamage',
  characterId: goran,
  damageBonus: 40,
  lethal: true,
  dice: { toughness: 20 },
};

test('D2: a save that meets the Difficulty is unharmed, and a natural 20 is never worse than level 1', () => {
  given()
    .when(blow(goran, 0))
    .gives('DamageDealt', made('toughness', 10, 10));
  given()
    .when(CRUSHING)
    .gives('DamageDealt', failed('toughness', 20, 55), marked(goran, 'hurt'));
});

test.each<[Partial<Marks>, number, boolean, Partial<Marks>]>([
  [{ hurt: 1, bruised: 2 }, 1, false, { hurt: 1, bruised: 2, dazed: 1 }],
  [{ wounded: 1, staggered: 1 }, 10, false, { wounded: 1, staggered: 1, unconscious: 1 }],
  [{ bruised: 2 }, 1, true, { bruised: 2, hurt: 1 }],
  [{ bruised: 3 }, 1, true, { bruised: 2, hurt: 1 }],
  [{ hurt: 3, dazed: 1 }, 1, true, { hurt: 3, wounded: 1 }],
  [{ unconscious: 1 }, 20, true, { dying: 1 }],
  [{ unconscious: 1 }, 20, false, { unconscious: 1 }],
  [{ dying: 1 }, 20, false, { dying: 1 }],
])('D3: %j, missing by %i (lethal: %s), becomes %j', (damage, missedBy, lethal, after) => {
  const scene = given(adjust(goran, { damage }), blow(goran, missedBy, lethal));
  expect([scene.marks(goran), scene.card(goran).dead]).toEqual([after, false]);
});

test('D3: lethal past level 4 is death, and the dead save no more', () => {
  given(adjust(goran, { damage: { dying: 1 } }))
    .when(blow(goran, 20, true))
    .gives('DamageDealt', failed('toughness'), 'Died')
    .when(blow(goran, 20, true))
    .gives('DamageDealt');
});

test('D4: a mark from a blow is a distraction with its damage bonus, and a made save is none', () => {
  const warded = given(cast('ward'));
  warded
    .when(blow(kana, 8))
    .gives('DamageDealt', failed('toughness'), 'Marked', made('concentration', 27, 15));
  warded.when(blow(kana, 0)).gives('DamageDealt', made('toughness'));
  warded
    .when(blow(kana, 20))
    .gives('DamageDealt', failed('toughness'), 'Marked', 'ConvictionGained', ended('Ward', 'helpless'));
});

test("D4: a mark from someone's power is a distraction with a bonus of 0", () => {
  given(cast('ward'), edit(bosun, { powerRanks: 2, powers: knows('psychic-blast') }))
    .when(cast('psychic-blast', { characterId: bosun, ...on(kana), dice: { [`concentration:${kana}`]: 4 } }))
    .gives(
      'PowerCast',
      made('resilience'),
      failed('save'),
      'Marked',
      failed('concentration', 11, 12),
      ended('Ward', 'distracted'),
    );
});

test('D5: a minion that misses a Toughness save goes down, even on a natural 20', () => {
  const minion = given(edit(goran, { minion: true }));
  // E1 gives it Toughness +1.
  minion.when(blow(goran, 1)).gives('DamageDealt', made('toughness'));
  minion
    .when(blow(goran, 2))
    .gives('DamageDealt', failed('toughness'), marked(goran, 'unconscious'), 'ConvictionGained');
  minion.when(CRUSHING).gives('DamageDealt', failed('toughness'), marked(goran, 'dying'), 'ConvictionGained');
});

const dying = given(fight(kana, goran), blow(goran, 20, true));
const nextRound = (check: number) => dying.when(endTurn(kana, { dice: { [`check:${goran}`]: check } }));

test('D6: each round, a Con check below 10 kills the dying, and 20 leaves them disabled and unconscious', () => {
  nextRound(9).gives('TurnEnded', 'RoundStarted', failed('check', 9, 10), 'Died', turnOf(kana));
  nextRound(10).gives('TurnEnded', 'RoundStarted', made('check'), turnOf(kana));
  nextRound(19).gives('TurnEnded', 'RoundStarted', made('check'), turnOf(kana));
  expect(nextRound(20).marks(goran)).toEqual({ disabled: 1, unconscious: 1 });
});

test('D6: a Conviction point does the same as that 20', () => {
  const after = dying
    .when({ type: 'SpendConviction', characterId: goran })
    .gives({ type: 'ConvictionSpent', on: 'life' }, 'Stabilised');
  expect(after.marks(goran)).toEqual({ disabled: 1, unconscious: 1 });
});

test('D6: with everyone down, the GM forces the rounds to pass', () => {
  const down = dying.given(blow(kana, 20));
  down.when(endTurn(kana)).isRefused(/^No one in the fight can act\./);
  down
    .when(endTurn(kana, { force: true }))
    .gives({ type: 'RoundStarted', round: 2 }, made('check'), 'Stabilised');
});

test('N2: an attack meets Defense, and a hit calls for a Toughness save', () => {
  given()
    .when(attack(bosun, cook, { dice: { attack: 9 } }))
    .gives('Attacked', failed('attack', 9, 10), 'Missed');
  given()
    .when(attack(bosun, cook, { lethal: false, modifiers: { attack: 1, damage: 6 }, dice: { attack: 9 } }))
    .gives('Attacked', made('attack', 10, 10), failed('toughness', 20, 21), marked(cook, 'bruised'));
});

test('N2: a natural 1 misses and a natural 20 hits, whatever the numbers', () => {
  given()
    .when(attack(rex, goran, { dice: { attack: 1 } }))
    .gives('Attacked', failed('attack', 14, 10), 'Missed');
  expect(given().preview(attack(rex, goran)).rolls).toMatchObject([{ odds: 0.95 }]);
  expect(given().preview(attack(goran, rex)).rolls).toMatchObject([{ odds: 0.05 }]);
});

test('N2: a natural 20 does 3 more damage only if a second roll also hits', () => {
  const critical = (second: number) => given().when(attack(bosun, cook, { dice: { attack: [20, second] } }));
  critical(10).gives('Attacked', made('attack'), made('attack', 10, 10), made('toughness', 20, 18));
  critical(9).gives('Attacked', made('attack'), failed('attack', 9, 10), made('toughness', 20, 15));
});
