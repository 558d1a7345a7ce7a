import { expect, test } from 'vitest';
import { CREATURES } from '../../shared/game/content/creatures/creature-list.ts';
import type { Check } from '../../shared/game/model/checks.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { bosun, cook, goran, kana, knows, rex } from './company.ts';
import {
  adjust,
  attack,
  cast,
  edit,
  ended,
  failed,
  fight,
  made,
  marked,
  on,
  rolled,
  spend,
  turnOf,
} from './moves.ts';
import { given, type Move } from './scene.ts';

const check = (asked: Check): Move => ({
  type: 'RollCheck',
  characterId: goran,
  check: asked,
  dice: { check: 10, save: 10, toughness: 10, concentration: 10 },
});
const GIFTED = edit(goran, { abilities: { str: 1, dex: 2, con: 3, int: 4, wis: 5, cha: -1 } });

test.each([
  ['str', 11],
  ['dex', 12],
  ['con', 13],
  ['int', 14],
  ['wis', 15],
  ['cha', 9],
] as const)('C1 N4: a %s check adds the plain modifier', (ability, total) => {
  given(GIFTED).when(check(ability)).gives(rolled('check', total));
});

test.each([
  ['int', 13],
  ['wis', 15],
  ['cha', 17],
  [null, 15],
] as const)('C1 P2: with key ability %s, 13 ranks give a power bonus of %i', (keyAbility, powerBonus) => {
  expect(given(edit(kana, { keyAbility })).card().powerBonus).toBe(powerBonus);
});

test.each<[Sheet['levels'], number, number]>([
  [{ adept: 1 }, 4, 1],
  [{ adept: 10 }, 13, 10],
  [{ generalist: 1 }, 3, 1],
  [{ generalist: 5 }, 5, 5],
  [{ adept: 2, generalist: 4 }, 8, 6],
  [{ adept: 2, generalist: 0, warrior: 3 }, 5, 5],
  [{ expert: 4, warrior: 3 }, 0, 7],
])('C2: levels %j give %i power ranks at level %i', (levels, powerRanks, level) => {
  expect(given(edit(goran, { levels })).card(goran)).toMatchObject({ powerRanks, level });
});

test('C2: a sheet may give its ranks outright', () => {
  expect(given(edit(kana, { powerRanks: 7 })).card().powerRanks).toBe(7);
});

test.each([
  [3, 21],
  [-2, 16],
])('C3: %i bonus ranks count for that power alone', (bonusRanks, total) => {
  const scene = given(edit(kana, { powers: [{ power: 'ward', bonusRanks }, ...knows('body-control')] }));
  scene.when(cast('ward', { dice: { check: 1 } })).gives('PowerCast', rolled('check', total), 'EffectBegan');
  scene
    .when(cast('body-control', { dice: { check: 1 } }))
    .gives('PowerCast', rolled('check', 18), 'EffectBegan');
});

test.each([
  ['fortitude', 'save', 13],
  ['reflex', 'save', 12],
  ['will', 'save', 15],
  ['toughness', 'toughness', 13],
] as const)('C4: %s comes from an ability, unless the sheet gives a total', (save, die, total) => {
  given(GIFTED).when(check(save)).gives(rolled(die, total));
  given(GIFTED, edit(goran, { saves: { [save]: 0 } }))
    .when(check(save))
    .gives(rolled(die, 10));
});

test('C4: Concentration is skill ranks + Wis', () => {
  given(GIFTED, edit(goran, { concentrationRanks: 4 }))
    .when(check('concentration'))
    .gives(rolled('concentration', 19));
});

test('C4: attack, Defense, damage and initiative come from Dex and Str, unless the sheet gives totals', () => {
  const expectNumbers = (
    moves: Move[],
    [toHit, defense, toughness, initiative]: [number, number, number, number],
  ) => {
    const scene = given(...moves);
    scene
      .when(attack(goran, bosun))
      .gives('Attacked', made('attack', toHit, 10), made('toughness', 20, toughness));
    expect(scene.difficulties(attack(bosun, goran))).toEqual({ attack: defense });
    expect(scene.given(fight(goran)).view.turn?.initiative).toEqual({ [goran]: initiative });
  };
  expectNumbers([GIFTED], [21, 12, 16, 22]);
  expectNumbers(
    [GIFTED, edit(goran, { attack: 7, defense: 18, damage: 4, initiative: 0 })],
    [26, 18, 19, 20],
  );
});

test('C5: a mind is sentient unless the sheet says otherwise, and nothing reaches one that is not there', () => {
  given()
    .when(cast('mind-link', on(bosun)))
    .accepted();
  for (const power of ['mind-link', 'beast-link', 'dominate']) {
    given(edit(bosun, { mind: 'none' }))
      .when(cast(power, on(bosun)))
      .isRefused(/^Bosun has no mind for .* to reach\.$/);
  }
});

test('C6: Imperial Sorcery makes Resilience 2 harder', () => {
  expect(given(edit(kana, { philosophy: 'imperial-sorcery' })).difficulties(cast('phase'))).toEqual({
    resilience: 17,
  });
});

test.each(['heavenly-medicine', 'ninja-mentalism'] as const)(
  'C6: %s slows a cast of less than a minute, with no bonus for it',
  (philosophy) => {
    const scene = given(edit(kana, { philosophy }));
    const takes = ['phase', 'ghost-touch', 'cure', 'flesh-shaping', 'second-sight'].map(
      (power) => scene.preview(cast(power)).cast?.takes,
    );
    expect(takes).toEqual(['a standard action', 'a full-round action', '1 minute', '1 minute', 'a reaction']);
    expect(scene.preview(cast('phase')).rolls).toMatchObject([{ bonus: 2 }]);
    expect(scene.preview(cast('phase', { time: 'full-round' })).rolls).toMatchObject([{ bonus: 3 }]);
    expect(scene.preview(cast('psychic-blast', on(bosun, cook))).cast?.takes).toBe('2 rounds');
  },
);

test('P5: losing ranks lowers the standing number with them', () => {
  expect(given(spend(12), edit(kana, { levels: { adept: 1 } })).card().ranksOnResilience).toBe(3);
});

test('a sheet cannot list a power that does not exist', () => {
  given()
    .when(edit(kana, { powers: knows('Mind Link') }))
    .isRefused(/such as mind-link, and "Mind Link" is not written so/, 'invalid');
});

test('the GM sets any track or pool outright, within what the track holds', () => {
  const scene = given(
    adjust(goran, { damage: { wounded: 1 } }),
    adjust(goran, { fatigue: 'winded', damage: { hurt: 2 }, ki: 5, tries: 4, conviction: 0 }),
  );
  expect(scene.card(goran)).toMatchObject({
    fatigue: 'winded',
    ki: { current: 5, tries: 4 },
    conviction: { current: 0 },
  });
  expect(scene.marks(goran)).toEqual({ hurt: 2 });
  scene.when(adjust(goran, { damage: { hurt: 2, bruised: 2 } })).isRefused(/three boxes at level 1/);
  scene.when(adjust(goran, {})).isRefused('Name a track or a pool to set.', 'invalid');
});

test('removing a character ends what they cast and what was on them, and passes their turn', () => {
  const scene = given(cast('beast-link', on(rex)), cast('cloud-minds', on(bosun, cook)), fight(kana, cook));
  scene
    .when({ type: 'RemoveCharacter', characterId: cook })
    .gives('TargetsFreed', 'LeftCombat', 'CharacterRemoved');
  scene
    .when({ type: 'RemoveCharacter', characterId: kana })
    .gives(
      ended('Beast Link', 'removed'),
      ended('Cloud Minds', 'removed'),
      'LeftCombat',
      'CharacterRemoved',
      turnOf(cook),
    );
});

test("the Siren's Psychic Blast has 7 ranks", () => {
  const scene = given(
    ...CREATURES.filter(({ name }) => name === 'Siren').map((siren): Move => ({
      type: 'CreateCharacter',
      sheet: siren,
    })),
  );
  scene
    .when(
      cast('psychic-blast', {
        characterId: scene.made[0],
        ...on(goran),
        dice: { [`save:${goran}`]: 13 },
      }),
    )
    .gives(
      { type: 'PowerCast', ranks: [['ranks', 7]] },
      made('resilience'),
      failed('save', 13, 14),
      marked(goran, 'bruised'),
    );
});
