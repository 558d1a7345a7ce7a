import { describe, expect, test } from 'vitest';
import type { Progress, SheetChanges } from '../../shared/game/model/sheet.ts';
import { goran, kana, knows } from './company.ts';
import { adjust, edit, fight, invent } from './moves.ts';
import { given, PLAYER, type Move } from './scene.ts';

describe('two edits of one sheet', () => {
  const START = {
    abilities: { str: 1, dex: 1, wis: 1 },
    powers: knows('ward', 'cure'),
    feats: ['quicken'],
    ki: { max: 10 },
    saves: null,
    attack: 1,
  } satisfies SheetChanges;

  test.each<[string, SheetChanges, SheetChanges, SheetChanges]>([
    [
      'abilities',
      { abilities: { str: 5, dex: 1, wis: 1 } },
      { abilities: { str: 1, dex: 3 } },
      { abilities: { str: 5, dex: 3 } },
    ],
    ['saves', { saves: { will: 4 } }, { saves: { reflex: 2 } }, { saves: { will: 4, reflex: 2 } }],
    [
      'a cleared field',
      { abilities: { ...START.abilities, cha: 2 } },
      { abilities: null },
      { abilities: { cha: 2 } },
    ],
    ['Ki', { ki: { max: 40 } }, { ki: { max: 10, charge: 5 } }, { ki: { max: 40, charge: 5 } }],
    ['feats', { feats: ['quicken', 'subtle'] }, { feats: ['empower'] }, { feats: ['subtle', 'empower'] }],
    [
      'powers',
      { powers: [{ power: 'ward', bonusRanks: 2 }, ...knows('cure', 'sleep')] },
      { powers: knows('ward', 'phase') },
      { powers: [{ power: 'ward', bonusRanks: 2 }, ...knows('sleep', 'phase')] },
    ],
    ['a field that she left alone', { attack: 7 }, { attack: 1 }, { attack: 7 }],
  ])('both stay: %s', (_, his, hers, both) => {
    const scene = given(edit(kana, START), edit(kana, his), {
      type: 'UpdateCharacter',
      characterId: kana,
      sheet: hers,
      from: START,
    });
    const [field] = Object.keys(both) as [keyof SheetChanges];
    expect(scene.card().sheet[field]).toEqual(both[field]);
  });

  test('without `from`, a field is replaced whole', () => {
    expect(given(edit(kana, START), edit(kana, { abilities: { dex: 3 } })).card().sheet.abilities).toEqual({
      dex: 3,
    });
  });
});

describe('lowering a maximum and raising it again', () => {
  const sized = (ki: number, warrior: number) => edit(goran, { ki: { max: ki }, levels: { warrior } });
  const poolsAfter = (...moves: Move[]) => {
    const { ki, conviction } = given(sized(60, 9), ...moves).card(goran);
    return [ki.current, conviction.current];
  };
  const spent = adjust(goran, { ki: 10, conviction: 1 });

  test('refills nothing', () => {
    expect(poolsAfter(spent, sized(0, 1), sized(60, 9))).toEqual([10, 1]);
    expect(poolsAfter(spent, sized(30, 5), sized(5, 1), sized(45, 7), sized(60, 9))).toEqual([10, 1]);
    expect(poolsAfter(spent, sized(1000, 20), sized(60, 9))).toEqual([10, 1]);
  });

  test('loses nothing', () => {
    expect(poolsAfter(sized(6, 1), sized(60, 9))).toEqual([60, 7]);
  });

  test('still gains what is really new', () => {
    expect(poolsAfter(spent, sized(0, 1), sized(70, 11))).toEqual([20, 2]);
  });
});

describe("a file's progress", () => {
  const progress: Progress = {
    techniques: [{ name: 'Wave', dice: [{ count: 2, factor: 10 }], range: 500, specials: { remote: true } }],
    triesSpent: [{ level: 4, tries: 2 }],
    conviction: 1,
    ranksOnResilience: 2,
    kiCap: { cost: 30, mode: 'risk', reason: 'It burns.' },
  };

  test('comes with a new hero', () => {
    const scene = given({
      type: 'CreateCharacter',
      sheet: { name: 'Mei', levels: { adept: 4 } },
      progress,
      by: PLAYER,
    });
    expect(scene.card(`c${scene.entry.seq}`)).toMatchObject({
      ...progress,
      ki: { tries: 0 },
      conviction: { current: 1 },
    });
    expect(scene.feed()?.text).toMatch(
      /Mei comes with 1 Conviction and 2 Ki tries spent.*Mei brings Wave: 2d6x10/,
    );
  });

  test('brings no more Conviction or tries than the rules give', () => {
    const padded = { conviction: 1000, triesSpent: [{ level: 4, tries: -1000 }] };
    const scene = given({
      type: 'CreateCharacter',
      sheet: { name: 'Mei', levels: { adept: 4 } },
      progress: padded,
    });
    expect(scene.card(`c${scene.entry.seq}`)).toMatchObject({ ki: { tries: 2 }, conviction: { current: 4 } });
  });

  test('gives a hero who is here already nothing back', () => {
    const before = given(invent({ damage: '3d6x10' }), adjust(goran, { conviction: 0 }));
    const older = { ...progress, triesSpent: [{ level: before.card(goran).level, tries: 0 }] };
    const after = before.given({ type: 'UpdateCharacter', characterId: goran, sheet: {}, progress: older });
    expect(after.card(goran)).toEqual(before.card(goran));
  });
});

describe('a player', () => {
  const create: Move = {
    type: 'CreateCharacter',
    sheet: { name: 'Max', levels: { warrior: 20 } },
    by: PLAYER,
  };
  const remove = (characterId: string): Move => ({ type: 'RemoveCharacter', characterId, by: PLAYER });
  const locked = given({ type: 'ChangeSettings', lockedSheets: true });

  test('with the sheets locked makes a first hero, and no second', () => {
    locked.when(create).isRefused(/locked the sheets/, 'forbidden');
    locked.given({ type: 'AssignCharacter', characterId: kana, seatId: null }).when(create).accepted();
  });

  test('removes only a hero of their own making, and not from a fight or with the sheets locked', () => {
    given()
      .when(remove(kana))
      .isRefused(/only a hero that you made/, 'forbidden');
    const made = given(create);
    const id = `c${made.entry.seq}`;
    made.when(remove(id)).gives('CharacterRemoved');
    made
      .given(fight(id, goran))
      .when(remove(id))
      .isRefused(/only the GM/, 'forbidden');
    made
      .given({ type: 'ChangeSettings', lockedSheets: true })
      .when(remove(id))
      .isRefused(/locked the sheets/, 'forbidden');
  });
});
