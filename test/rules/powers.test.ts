import { expect, test } from 'vitest';
import { POWERS } from '../../shared/game/content/powers/power-list.ts';
import type { Marks } from '../../shared/game/model/tracks.ts';
import { bosun, cook, goran, kana, knows, rex } from './company.ts';
import {
  adjust,
  attack,
  blow,
  cast,
  edit,
  END_SCENE,
  ended,
  endTurn,
  failed,
  fight,
  finish,
  made,
  marked,
  on,
  rolled,
  turnOf,
  type Options,
} from './moves.ts';
import { given, type Move } from './scene.ts';

const atBosun = (power: string, save: number, options?: Options<'CastPower'>) =>
  cast(power, { ...on(bosun), dice: { [`save:${bosun}`]: save }, ...options });

test('no two powers have one id, and each that is not always on can be cast', () => {
  expect(new Set(POWERS.map(({ id }) => id)).size).toBe(POWERS.length);
  const scene = given(
    edit(kana, { powers: knows(...POWERS.map(({ id }) => id)) }),
    cast('mind-link', on(bosun)),
  );
  for (const { id, name } of POWERS.filter(({ time }) => time !== 'always-on')) {
    const begun = scene.given(cast(id, on(id === 'beast-link' ? rex : bosun)));
    const done = begun.card().casting ? begun.given(finish()) : begun;
    expect(done.feed()?.text).toMatch(new RegExp(`^Kana casts ${name} on`));
  }
});

test("Bind Spirit: the Difficulty is 15 + the target's level", () => {
  expect(given().difficulties(cast('bind-spirit', on(rex)))).toMatchObject({ check: 33 });
});

test('Cold Shaping: a failed save gives one bruise, however badly it fails', () => {
  given()
    .when(atBosun('cold-shaping', 1))
    .gives(
      'PowerCast',
      made('resilience'),
      made('check'),
      failed('save'),
      marked(bosun, 'bruised'),
      'EffectBegan',
    );
  given()
    .when(atBosun('cold-shaping', 19))
    .gives('PowerCast', made('resilience'), made('check'), made('save'));
});

test.each<[Partial<Marks>, Partial<Marks>]>([
  [{ bruised: 2 }, { bruised: 1 }],
  [{ bruised: 1, hurt: 1 }, { bruised: 2 }],
  [{ hurt: 1, dazed: 1 }, { hurt: 1 }],
  [
    { wounded: 1, disabled: 1 },
    { wounded: 1, staggered: 1 },
  ],
  [{ disabled: 1, unconscious: 1 }, { disabled: 1 }],
  [
    { hurt: 1, dying: 1 },
    { hurt: 1, disabled: 1, unconscious: 1 },
  ],
  [{}, {}],
])('Cure, D6: %j becomes %j', (damage, after) => {
  expect(given(adjust(goran, { damage }), cast('cure', on(goran))).marks(goran)).toEqual(after);
});

test('Cure: a failed check heals nothing, and nothing heals the dead', () => {
  given(adjust(goran, { damage: { hurt: 1 } }))
    .when(cast('cure', { ...on(goran), ranksOnResilience: 12, dice: { check: 4 } }))
    .gives('PowerCast', made('resilience'), failed('check', 9, 10));
  given(adjust(goran, { damage: { dying: 1 }, dead: true }))
    .when(cast('cure', on(goran)))
    .gives('PowerCast', made('resilience'), made('check'));
});

test.each([
  ['cold', 'hurt'],
  ['fire', 'hurt'],
  ['earth', 'hurt'],
  ['water', 'bruised'],
  ['wind', 'bruised'],
] as const)(
  'Elemental Blast: %s is an attack, then Toughness against 10 + working ranks, and leaves one %s',
  (element, mark) => {
    given()
      .when(cast('elemental-blast', { ...on(bosun), element }))
      .gives(
        'PowerCast',
        made('resilience'),
        made('attack', 19, 10),
        failed('toughness', 20, 23),
        marked(bosun, mark),
      );
  },
);

test('Elemental Blast: it can miss, and takes an element that the caster shapes', () => {
  given()
    .when(cast('elemental-blast', { ...on(bosun), dice: { attack: 9 } }))
    .gives('PowerCast', made('resilience'), failed('attack', 9, 10), 'Missed');
  const scene = given(edit(kana, { powers: knows('elemental-blast', 'wind-shaping') }));
  scene
    .when(cast('elemental-blast', { element: 'fire' }))
    .isRefused('Kana does not know Fire Shaping. Try wind.');
  scene
    .when(cast('wind-shaping', { element: 'fire' }))
    .isRefused('Only Elemental Aura and Elemental Blast name an element.');
  expect(scene.given(cast('elemental-blast', on(bosun))).marks(bosun)).toEqual({ bruised: 1 });
});

test('Imbue Life: Resilience starts at 19 + half the working ranks, and the dead return disabled and unconscious', () => {
  const scene = given(
    adjust(goran, { damage: { dying: 1 }, dead: true }),
    cast('imbue-life', { ...on(goran), ranksOnResilience: 4 }),
  );
  scene
    .when(finish({ dice: { check: 11 } }))
    .gives('PowerCast', made('resilience', 24, 23), failed('check', 24, 25));
  const after = scene
    .when(finish({ dice: { check: 12 } }))
    .gives('PowerCast', made('resilience'), made('check', 25, 25), 'Revived');
  expect([after.card(goran).dead, after.marks(goran)]).toEqual([false, { disabled: 1, unconscious: 1 }]);
});

test.each([
  [10, 'bruised'],
  [9, 'dazed'],
  [4, 'staggered'],
] as const)(
  "Pressure Points: a hit, then a save of %i against 19, leaves one %s by D2's margins",
  (save, mark) => {
    given()
      .when(atBosun('pressure-points', save))
      .gives('PowerCast', made('resilience'), made('attack'), failed('save', save, 19), marked(bosun, mark));
  },
);

test('Pressure Points: it is lethal at -5 save Difficulty, and a miss calls for no save', () => {
  given()
    .when(atBosun('pressure-points', 4, { lethal: true }))
    .gives('PowerCast', made('resilience'), made('attack'), failed('save', 4, 14), marked(bosun, 'wounded'));
  given()
    .when(cast('pressure-points', { ...on(bosun), dice: { attack: 9 } }))
    .gives('PowerCast', made('resilience'), failed('attack'), 'Missed');
});

test.each([
  [4, 'bruised'],
  [5, 'dazed'],
  [10, 'staggered'],
  [15, 'unconscious'],
  [25, 'unconscious'],
] as const)('Psychic Blast: a save missed by %i leaves one %s', (margin, mark) => {
  given()
    .when(atBosun('psychic-blast', 19, { modifiers: { save: margin } }))
    .gives('PowerCast', made('resilience'), failed('save'), marked(bosun, mark));
});

const SHIELDED = edit(bosun, { powerRanks: 10, powers: knows('psychic-shield') });
const blast = (shield: number) =>
  cast('psychic-blast', {
    ...on(bosun),
    dice: { check: 3, [`check:${bosun}`]: shield, [`save:${bosun}`]: 18 },
  });

test('Psychic Shield: a higher check stops the power before the save, and a tie does not', () => {
  given(SHIELDED)
    .when(blast(11))
    .gives('PowerCast', made('resilience'), rolled('check', 20), made('check', 21, 21), 'Shielded');
  given(SHIELDED)
    .when(blast(10))
    .gives('PowerCast', made('resilience'), rolled('check', 20), failed('check'), failed('save'), 'Marked');
});

test('Psychic Shield: it does not stop a power that rides a link, or another kind of save', () => {
  given(SHIELDED, cast('mind-link', on(bosun)))
    .when(cast('dominate', on(bosun)))
    .gives('PowerCast', made('resilience'), failed('save'), 'EffectBegan');
  given(SHIELDED)
    .when(cast('earth-shaping', on(bosun)))
    .gives('PowerCast', made('resilience'), made('check'), failed('save'));
});

const asleep = given(
  edit(bosun, { powerRanks: 4, powers: knows('ward') }),
  cast('ward', { characterId: bosun }),
  cast('mind-link', on(bosun)),
).when(cast('sleep', on(bosun)));

test('Sleep: the sleeper cannot act, keep powers up or take a turn', () => {
  asleep.gives('PowerCast', made('resilience'), failed('save'), 'EffectBegan', ended('Ward', 'helpless'));
  asleep
    .when(attack(bosun, kana))
    .isRefused('Bosun is asleep until hurt, woken by the GM, or the scene ends.');
  asleep
    .given(fight(goran, bosun, cook))
    .when(endTurn(goran))
    .gives('TurnEnded', turnOf(cook));
});

test("Sleep: a mark, the GM or the scene's end wakes the sleeper, and a made Toughness save does not", () => {
  asleep.when(blow(bosun, 1)).gives('DamageDealt', failed('toughness'), 'Marked', ended('Sleep', 'woken'));
  asleep.when(blow(bosun, 0)).gives('DamageDealt', made('toughness'));
  asleep
    .when({ type: 'EndEffect', effectId: asleep.effectId('sleep'), targetId: bosun })
    .gives(ended('Sleep', 'dismissed'));
  asleep.when(END_SCENE).gives('SceneEnded', ended('Mind Link', 'scene'), ended('Sleep', 'scene'));
});

const HEX: Move = {
  type: 'DefinePower',
  name: "Sailor's Hex",
  text: 'Bad luck at sea.',
  fatiguing: true,
  upkeep: 'maintenance',
  check: 12,
  save: 'will',
  needs: { anyOf: ['ward'], ranks: 5 },
  again: 'no',
};

test('a home-made power plays by the same rules as a listed one, and is a standard action by default', () => {
  const scene = given(HEX, edit(kana, { powers: knows('sailors-hex') }));
  scene.when(cast('sailors-hex')).isRefused("Sailor's Hex needs Ward at 5 ranks, which Kana lacks.");
  scene
    .given(edit(kana, { powers: knows('sailors-hex', 'ward') }), fight(kana))
    .when(cast('sailors-hex', on(bosun)))
    .gives(
      { type: 'ActionTaken', action: 'standard' },
      'PowerCast',
      made('resilience', 22, 15),
      made('check', 37, 12),
      failed('save', 1, 19),
      'EffectBegan',
    )
    .given(endTurn(kana))
    .when(cast('sailors-hex', on(bosun)))
    .isRefused(/cannot again until the next scene/);
});

test('a home-made power cannot take a listed name, or need an unknown power', () => {
  given()
    .when({ ...HEX, name: 'mind link' })
    .isRefused('mind link is a listed power. Give yours another name.');
  given()
    .when({ ...HEX, name: '!!' })
    .isRefused("A power's name needs a letter or a digit.", 'invalid');
  given()
    .when({ ...HEX, needs: { anyOf: ['luck'] } })
    .isRefused(/no power called Luck/, 'invalid');
});
