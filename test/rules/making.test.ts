import { describe, expect, test } from 'vitest';
import { featKeys } from '../../shared/game/content/feats/find-feat.ts';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { sheet } from '../../shared/game/rules/input/sheet-schema.ts';
import {
  budgetsOf,
  givenFeats,
  leftOfLevel,
  problemsWith,
  withLevelIn,
} from '../../shared/game/rules/sheets/making.ts';
import { wealthOf } from '../../shared/game/rules/totals/basis.ts';
import { READY_HEROES } from '../../shared/game/topics/characters/ready-heroes.ts';
import { goran, kana, knows } from './company.ts';
import { act, withBrak } from './heroes.ts';
import { edit, failed } from './moves.ts';
import { given, PLAYER } from './scene.ts';

test.each(READY_HEROES)('H7: $name is legal, and has nothing left to spend', (hero) => {
  expect(problemsWith(sheet.parse(hero))).toEqual([]);
  expect(Object.values(budgetsOf(hero)).map(({ spent, of }) => of - spent)).toEqual([0, 0, 0]);
  expect(hero.feats).toEqual(
    expect.arrayContaining(givenFeats(hero).filter((feat) => feat !== 'uncanny-dodge')),
  );
});

test('H7: the builder counts by role, Int and background, and warns of what is wrong', () => {
  const hero: Sheet = { name: 'New', levels: { expert: 1 }, abilities: { int: 2 } };
  expect(budgetsOf(hero)).toEqual({
    abilities: { spent: 2, of: 6 },
    skills: { spent: 0, of: 40 },
    feats: { spent: 0, of: 4 },
  });
  expect(
    budgetsOf({ ...hero, levels: { warrior: 1 }, abilities: { int: -5 }, background: 'ninja' }),
  ).toMatchObject({ skills: { of: 12 }, feats: { of: 6 } });
  expect(
    problemsWith({
      ...hero,
      abilities: { str: 7 },
      skills: { climb: 5 },
      feats: ['cleave', 'improved-evasion'],
      powers: knows('cure'),
    }),
  ).toEqual([
    '1 ability point too many.',
    'Str is outside -5 to +5.',
    'Climb is past 4 ranks.',
    "Cleave is on another role's list.",
    'Improved Evasion needs Evasion.',
    'Cure is not open to this hero.',
  ]);
});

describe('H8: gaining a level', () => {
  test('adds a feat, skill ranks and at level 6 an ability point', () => {
    const five: Sheet = { name: 'Old', levels: { warrior: 5 } };
    const [before, after] = [budgetsOf(five), budgetsOf(withLevelIn(five, 'expert'))];
    expect(
      (['abilities', 'skills', 'feats'] as const).map((what) => after[what].of - before[what].of),
    ).toEqual([1, 8, 1]);
  });

  test('keeps the first role, takes the choices, and is not done twice by a second press', () => {
    const gain = act('GainLevel', { role: 'adept', level: 3, sheet: { feats: ['iron-will'] } });
    const scene = withBrak().when(gain).gives('LevelGained', 'SheetChanged');
    expect(scene.card(goran)).toMatchObject({
      level: 3,
      conviction: { max: 4 },
      sheet: { firstRole: 'warrior', feats: ['iron-will'] },
    });
    scene.when(gain).isRefused('Goran is level 3 by now.', 'stale');
  });

  test.each([
    [1, 7],
    [2, 8],
    [7, 9],
  ])('H9: a trade check on a die of %i brings Wealth from 5 to %i', (die, wealth) => {
    const scene = given(
      edit(goran, { skills: { notice: 6 }, abilities: { wis: -3 }, trade: 'notice' }),
      act('GainLevel', { role: 'expert', dice: { check: die } }),
    );
    expect(scene.card(goran).sheet.wealth).toBe(wealth);
  });
});

describe('H9: buying', () => {
  const shop = (item: string, cost?: number, die = 20) => act('Buy', { item, cost, dice: { check: die } });

  test('Wealth starts at 5 + Cha, with 4 for each Wealthy, and is never below 0', () => {
    const of = (cha: number, feats?: string[]) =>
      wealthOf({ name: 'x', levels: {}, abilities: { cha }, feats });
    expect([of(2), of(2, ['wealthy', 'wealthy']), of(-9)]).toEqual([7, 15, 0]);
  });

  test('within Wealth there is no roll and no loss', () => {
    expect(
      given().when(shop('club')).gives('PurchaseTried', 'SheetChanged').card(goran).sheet.weapons,
    ).toEqual([{ weapon: 'club' }]);
  });

  test.each([
    [6, 4],
    [15, 3],
    [16, 2],
    [21, 1],
  ])('a cost of %i leaves a Wealth of 5 at %i', (cost, wealth) => {
    expect(given(shop('Spyglass', cost)).card(goran).sheet).toMatchObject({ wealth, gear: ['Spyglass'] });
  });

  test('a failed roll costs nothing, and what is not listed needs a price', () => {
    given()
      .when(shop('rapier', undefined, 6))
      .gives('PurchaseTried', failed('check', 11, 12));
    given().when(shop('Sextant')).isRefused('Give the cost of Sextant. The GM can name it.', 'invalid');
    expect(given(shop('small-shield', 5)).card(goran).sheet.shield).toBe('small');
  });

  test('with the sheets locked, a player still buys at a listed price and keeps notes, and no more', () => {
    const locked = given({ type: 'ChangeSettings', lockedSheets: true });
    const asKana = { characterId: kana, by: PLAYER };
    locked.given(
      act('Buy', { ...asKana, item: 'club' }),
      act('UpdateCharacter', { ...asKana, sheet: { notes: 'Ask about the map.' } }),
    );
    for (const move of [
      act('Buy', { ...asKana, item: 'breastplate', cost: 0 }),
      act('GainLevel', { ...asKana, role: 'adept' }),
      act('UpdateCharacter', { ...asKana, sheet: { wealth: 99 } }),
    ])
      locked.when(move).isRefused(/locked the sheets/, 'forbidden');
  });
});

test('two people who edit one sheet at once both keep their skills, feats, gear and lines of notes', () => {
  const start = { skills: { climb: 1 }, feats: ['tough'], gear: ['Rope'], notes: 'One' };
  const scene = given(
    edit(goran, start),
    act('UpdateCharacter', {
      from: start,
      sheet: { skills: { climb: 1, swim: 2 }, feats: ['tough', 'run'], gear: [], notes: 'One\nTwo' },
    }),
    act('UpdateCharacter', {
      from: start,
      sheet: { skills: { climb: 3 }, feats: ['tough', 'tough'], gear: ['Rope', 'Oar'], notes: 'One\nThree' },
    }),
  );
  expect(scene.card(goran).sheet).toMatchObject({
    skills: { climb: 3, swim: 2 },
    feats: ['tough', 'run', 'tough'],
    gear: ['Oar'],
    notes: 'One\nTwo\nThree',
  });
});

test("H8: a level's ranks add to what is there, though an earlier level has been undone since", () => {
  const scene = given(act('UpdateCharacter', { sheet: { skills: { climb: 4 } } })).given(
    act('GainLevel', {
      role: 'warrior',
      from: { skills: { climb: 7 } },
      sheet: { skills: { climb: 9, jump: 1 } },
    }),
  );
  expect(scene.card(goran).sheet.skills).toEqual({ climb: 6, jump: 1 });
});

test('H8: a level adds 5 to a Ki pool, and gives none to a sheet without one', () => {
  const gain = { type: 'GainLevel', characterId: goran, role: 'adept' } as const;
  expect([30, 0].map((max) => given(edit(goran, { ki: { max } }), gain).card(goran).ki.max)).toEqual([35, 0]);
});

test('H8: a rise in Int adds a skill rank at that level, and none for earlier ones', () => {
  const five = { name: 'Mei', levels: { expert: 5 }, abilities: { int: 1 } };
  const six = withLevelIn(five, 'expert');
  expect([1, 2].map((int) => leftOfLevel(five, { ...six, abilities: { int } }, 'skills'))).toEqual([9, 10]);
});

test.each([
  ['Defensive Roll', 1],
  ['Defensive Roll 2', 2],
  ['defensive roll x2', 2],
  ['Defensive Roll ×2', 2],
  ['Defensive Roll (2)', 2],
  ['Ｄｅｆｅｎｓｉｖｅ　Ｒｏｌｌ　２', 2],
])('a feat typed as "%s" counts %i times, and costs as many', (written, times) => {
  const scene = given(edit(goran, { feats: [written] }));
  const save = scene.preview({ type: 'DealDamage', characterId: goran, damageBonus: 1, lethal: true });
  expect([save.rolls[0]?.bonus, budgetsOf(scene.card(goran).sheet).feats.spent]).toEqual([times, times]);
});

test('a rank may follow a choice, and a number in a choice or in an unlisted feat is left alone', () => {
  expect(
    ['Skill Focus （Ｂｌｕｆｆ）', 'Attack Focus (Sword) 1', 'favored-opponent:Unit 7', 'Plan 9'].flatMap(
      featKeys,
    ),
  ).toEqual(['skill-focus:bluff', 'attack-focus:sword', 'favored-opponent:Unit 7', 'Plan 9']);
});
