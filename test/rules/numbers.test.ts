import { describe, expect, test } from 'vitest';
import { sum } from '../../shared/game/model/roll.ts';
import type { SheetChanges } from '../../shared/game/model/sheet.ts';
import { POWER_SAVES } from '../../shared/game/model/terms.ts';
import { defenseParts, DEFENSES } from '../../shared/game/rules/totals/defense.ts';
import { bosun, goran, kana } from './company.ts';
import { afflict, bonusOf, carrying, check, damageOf, maneuver, strike, struck, withBrak } from './heroes.ts';
import { cast, edit } from './moves.ts';
import { given, type Scene } from './scene.ts';

const saves = (scene: Scene) => POWER_SAVES.map((save) => bonusOf(scene, check(save)));
const defenses = (scene: Scene) => DEFENSES.map((kind) => sum(defenseParts(scene.card(goran), kind)));

test.each([
  [{ warrior: 10 }, 10],
  [{ expert: 7 }, 5],
  [{ generalist: 5 }, 3],
  [{ adept: 5 }, 2],
  [{ expert: 1, generalist: 1, adept: 1 }, 0],
  [{ warrior: 1, creature: 9 }, 1],
])('H1: the combat bonus of %o is %i', (levels, bonus) => {
  expect(bonusOf(given(edit(goran, { levels })), strike())).toBe(bonus);
});

test('H2: attack, maneuver, Defense, Dodge, Parry and Toughness follow abilities and gear', () => {
  expect([
    bonusOf(withBrak(), strike()),
    bonusOf(withBrak(), maneuver('bull-rush')),
    defenses(withBrak()),
  ]).toEqual([3, 5, [12, 13, 15]]);
  const armed = withBrak({ armour: 'breastplate', shield: 'large' });
  expect([defenses(armed), bonusOf(armed, check('toughness'))]).toEqual([[12, 16, 19], 4]);
});

test.each<[SheetChanges, number[]]>([
  [{ levels: { warrior: 10 } }, [7, 3, 3]],
  [{ levels: { adept: 5 } }, [1, 1, 4]],
  [{ levels: { expert: 6 } }, [2, 5, 2]],
  [{ levels: { expert: 6 }, goodSave: 'will' }, [2, 2, 5]],
  [{ levels: { warrior: 3, adept: 3 } }, [2, 2, 4]],
  [{ levels: { warrior: 3, adept: 3 }, firstRole: 'warrior' }, [4, 2, 2]],
  [{ levels: { creature: 12 } }, [0, 0, 0]],
])('H3: %o saves at %o', (sheet, expected) => {
  expect(saves(given(edit(goran, sheet)))).toEqual(expected);
});

describe('H4: a typed total', () => {
  test('replaces abilities, roles, feats and gear, but not conditions', () => {
    const scene = withBrak({
      attack: 7,
      saves: { will: 1 },
      feats: ['iron-will'],
      armour: 'leather',
      ...carrying('rapier'),
    });
    expect([bonusOf(scene, strike({ weapon: 'rapier' })), bonusOf(scene, check('will'))]).toEqual([7, 1]);
    expect(bonusOf(scene.given(afflict(goran, 'shaken')), strike())).toBe(5);
  });

  test('of `defense` stands for each of the three that is not typed itself', () => {
    expect(defenses(withBrak({ defense: 17, parry: 11 }))).toEqual([17, 17, 11]);
    expect(defenses(withBrak({ baseDefense: 20 }))).toEqual([20, 21, 23]);
  });

  test('of `damage` is only for an attack that names no weapon', () => {
    const scene = withBrak({ damage: 9, ...carrying('club') });
    expect([damageOf(scene, strike()), damageOf(scene, strike({ weapon: 'club' }))]).toEqual([9, 5]);
  });

  test('still moves with its ability', () => {
    expect(bonusOf(withBrak({ attack: 7 }, afflict(goran, 'entangled')), strike())).toBe(5);
  });

  test('of Resilience replaces the feat, and of bonus ranks replaces the philosophy and feats', () => {
    const resilience = (sheet: SheetChanges) =>
      bonusOf(given(edit(kana, { feats: ['resilient', 'resilient'], ...sheet })), cast('light-shaping'));
    expect([resilience({}), resilience({ resilienceBonus: 1 })]).toEqual([4, 3]);
    const ranks = (bonusRanks?: number) =>
      given(
        edit(kana, {
          philosophy: 'shamanism',
          feats: ['supernatural-focus:ward'],
          powers: [{ power: 'ward', bonusRanks }],
        }),
      ).preview(cast('ward')).cast?.workingRanks;
    expect([ranks(), ranks(0)]).toEqual([17, 13]);
  });
});

test('H5: a feat is read as people write it, stacks only as far as it may, and is otherwise text', () => {
  const feats = [
    'Iron Will',
    'iron-will',
    'Skill Focus (Sense Motive)',
    ...Array<string>(7).fill('tough'),
    'Knows a man in Tortuga',
  ];
  const scene = given(edit(goran, { feats }));
  expect(['will', 'sense-motive', 'toughness'].map((name) => bonusOf(scene, check(name)))).toEqual([2, 3, 5]);
  expect(scene.feed()?.text).toContain('Knows a man in Tortuga');
});

test('H6: a philosophy moves every listed power by a rank, and a shaman may be far from home', () => {
  const scene = given(edit(kana, { philosophy: 'shamanism' }));
  const ranks = (power: string) => scene.preview(cast(power)).cast?.workingRanks;
  expect([ranks('ward'), ranks('light-shaping'), ranks('move-object')]).toEqual([14, 12, 12]);
  expect(scene.card().powerRanks).toBe(13);
  expect(bonusOf(scene, cast('light-shaping', { switches: ['shamanism'] }))).toBe(1);
  given()
    .when(cast('light-shaping', { switches: ['shamanism'] }))
    .isRefused('Kana cannot claim shamanism for this roll.');
});

test('every part of a total is in its arithmetic', () => {
  const scene = withBrak(
    { feats: ['attack-focus:rapier'], ...carrying('rapier') },
    afflict(goran, 'shaken'),
    afflict(bosun, 'prone'),
  );
  expect(scene.preview(strike({ weapon: 'rapier' })).rolls[0]?.text).toBe(
    'd20 + combat 2 + Dex 1 - untrained 4 + target prone 4 + Attack Focus 1 - shaken 2, against 10',
  );
  expect(scene.preview(struck()).rolls[0]?.text).toBe(
    'd20 - prone 4, against 15 (Parry: base 10 + combat 2 + Str 3)',
  );
});
