import { describe, expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { SheetChanges } from '../../shared/game/model/sheet.ts';
import { bosun, goran, kana, rex } from './company.ts';
import { act, afflict, bonusOf, check, difficultyOf, strike, withBrak } from './heroes.ts';
import { blow, edit, END_SCENE, failed, fight, made } from './moves.ts';
import { given, PLAYER, SPECTATOR, type Move, type Scene } from './scene.ts';

const skilled = (changes: SheetChanges = {}, ...moves: Move[]) =>
  withBrak(
    { skills: { climb: 4, swim: 4, stealth: 5, ride: 1, 'knowledge:sea-lore': 2 }, ...changes },
    ...moves,
  );
const bonuses = (scene: Scene, ...names: string[]) => names.map((name) => bonusOf(scene, check(name)));

test('S1: a check is ranks, ability and feats, and the story names the skill', () => {
  expect(
    bonuses(skilled({ feats: ['talented:climb,knowledge:sea-lore'] }), 'climb', 'jump', 'knowledge:sea-lore'),
  ).toEqual([9, 3, 4]);
  expect(
    skilled()
      .when(check('knowledge:sea-lore', { dice: { check: 9 } }))
      .feed()?.text,
  ).toBe("Goran's Knowledge (sea lore) check comes to 11.");
});

test('S1: a trained-only skill needs a rank in that very specialty, or a feat, or the GM', () => {
  skilled()
    .when(check('knowledge:history'))
    .isRefused('Knowledge (history) needs a rank, and Goran has none.');
  skilled({ feats: ['jack-of-all-trades'] })
    .when(check('medicine'))
    .accepted();
  skilled()
    .when(check('medicine', { force: true }))
    .accepted();
});

test('A3: armour hampers nimble skills, Swim twice, and without training all else of the body', () => {
  const names = ['climb', 'swim', 'ride', 'str', 'notice'];
  const [trained, untrained] = [
    skilled({ armour: 'leather', feats: ['armour-training'] }),
    skilled({ armour: 'leather' }),
  ];
  expect([...bonuses(trained, ...names), bonusOf(trained, strike())]).toEqual([4, 1, 2, 3, 0, 3]);
  expect([...bonuses(untrained, ...names), bonusOf(untrained, strike())]).toEqual([4, 1, -1, 0, 0, 0]);
});

describe('S2: taking a number', () => {
  test('stands for the die, and a challenge adds 5', () => {
    skilled()
      .when(check('climb', { take: 10, difficulty: 12, challenges: 1 }))
      .gives({ type: 'DieRolled', die: 10, total: 17, difficulty: 17, success: true });
    expect(skilled().preview(check('climb', { take: 10, difficulty: 18 })).rolls[0]?.odds).toBe(0);
  });

  test('is never for a save, and in a fight only 5, or 10 with Skill Mastery', () => {
    skilled()
      .when(check('will', { take: 5 }))
      .isRefused('A save is always rolled.');
    const fighting = skilled({ feats: ['skill-mastery:swim'] }, fight(goran));
    fighting.when(check('climb', { take: 10 })).isRefused('In a fight, Goran can take 5 but not 10.');
    fighting.when(check('swim', { take: 20 })).isRefused(/but not 20/);
    fighting.given(check('climb', { take: 5 }), check('swim', { take: 10 }));
  });
});

describe('S3: an opposed check', () => {
  const sneak = (die: number) =>
    check('stealth', {
      against: { characterId: bosun, check: 'notice' },
      dice: { check: die, [`check:${bosun}`]: 15 },
    });

  test("has the other's total as its Difficulty, and the actor's roll first", () => {
    skilled()
      .when(sneak(9))
      .gives(made('check', 15, 15), { type: 'DieRolled', characterId: bosun, total: 15, success: null });
    expect(skilled().preview(sneak(9)).rolls[0]?.odds).toBe(309 / 400);
  });

  test("shows a player nothing of the NPC's side, not even that it is untrained", () => {
    const move = check('notice', {
      characterId: kana,
      against: { characterId: bosun, check: 'sleight-of-hand' },
      by: PLAYER,
    });
    expect(
      given()
        .preview(move, PLAYER)
        .rolls.map(({ odds, difficulty, bonus }) => [odds, difficulty, bonus]),
    ).toEqual([
      [undefined, undefined, 2],
      [undefined, null, undefined],
    ]);
    expect(given().when(move).feed(PLAYER)?.rolls).toMatchObject([
      { difficulty: undefined },
      { name: 'check', target: undefined, success: null },
    ]);
  });

  test('cannot name someone who is hidden', () => {
    given({ type: 'HideCharacter', characterId: bosun })
      .when(
        check('notice', { characterId: kana, against: { characterId: bosun, check: 'stealth' }, by: PLAYER }),
      )
      .isRefused('That character is not at this table.', 'not-found');
  });
});

test('S1: swaying someone is against 10, their level and their Wis', () => {
  expect(difficultyOf(given(), check('intimidate', { targetId: rex }))).toBe(30);
  given()
    .when(check('climb', { targetId: rex }))
    .isRefused(/sways no one/);
});

test('H5: Second Chance rolls a failed check once more', () => {
  const scene = skilled({ feats: ['second-chance:climb'] });
  scene
    .when(check('climb', { difficulty: 15, dice: { check: [2, 9] } }))
    .gives(failed('check'), made('check', 16, 15));
  scene.when(check('swim', { difficulty: 15, dice: { check: [2, 9] } })).gives(failed('check'));
});

describe('N4: the GM calls for a check', () => {
  const call = (options: object): Move => ({
    type: 'CallForCheck',
    characterIds: [kana, goran],
    check: 'notice',
    difficulty: 15,
    ...options,
  });
  const answer = (scene: Scene) =>
    act('AnswerCheck', { characterId: kana, askId: scene.card().asked[0]?.id ?? 'a1', by: PLAYER });

  test('each has their own bonus, and one who cannot try does not stop the rest', () => {
    given()
      .when(call({}))
      .gives(made('check', 22, 15), made('check', 20, 15));
    skilled()
      .when(call({ check: 'ride' }))
      .gives({ type: 'CouldNotTry', characterId: kana }, made('check', 22, 15));
  });

  test('in secret, the players are told nothing, and no aid is seen to go', () => {
    const aided = given(act('Aid', { targetId: kana, check: 'notice' }));
    const scene = aided.when(call({ how: 'secret' }));
    expect([scene.feed(PLAYER), scene.feed(SPECTATOR), scene.feed()?.secret]).toEqual([
      undefined,
      undefined,
      true,
    ]);
    expect(scene.table.game).toBe(aided.table.game);
  });

  test('put to the players, it waits with its odds, and is rolled once', () => {
    const asked = given(call({ how: 'ask' }));
    const move = answer(asked);
    expect(asked.preview(move, PLAYER).rolls).toMatchObject([{ label: 'Notice check', bonus: 2, odds: 0.4 }]);
    asked
      .given(move)
      .when(move)
      .isRefused(/rolled already/, 'stale');
    expect([
      asked.given(call({ how: 'ask' })).card().asked.length,
      asked.given(END_SCENE).card().asked,
    ]).toEqual([1, []]);
  });

  test("against a hidden NPC's roll, the prompt and the answer keep its number and its name", () => {
    const asked = given(
      { type: 'HideCharacter', characterId: bosun },
      call({ how: 'ask', difficulty: undefined, against: { characterId: bosun, check: 'stealth' } }),
    );
    const answered = asked.when(answer(asked));
    expect(asked.card().asked).toMatchObject([{ difficulty: 20 }]);
    const seen = [
      viewTable(RULES, asked.table, PLAYER),
      asked.feed(PLAYER),
      asked.preview(answer(asked), PLAYER),
      answered.feed(PLAYER),
    ];
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Bosun|"${bosun}"|"difficulty":|"odds":|against`));
    expect(asked.given({ type: 'RemoveCharacter', characterId: bosun }).card().asked).toEqual([]);
  });
});

test('S1: first aid saves the dying, rouses the knocked out, and is refused for the well', () => {
  const medic = given(edit(goran, { skills: { medicine: 1 } }));
  const treat = act('FirstAid', { targetId: bosun });
  expect(medic.given(blow(bosun, 20, true), treat).marks(bosun)).toEqual({ disabled: 1, unconscious: 1 });
  expect(medic.given(blow(bosun, 20), treat).marks(bosun)).toEqual({});
  medic.when(treat).isRefused(/can do nothing for Bosun/);
});

describe('X3: someone who is helpless', () => {
  const fallen = given(act('AdjustCharacter', { damage: { unconscious: 1 } }));

  test('makes no check while unconscious, and opposes none', () => {
    fallen.when(check('jump')).isRefused(/is unconscious/);
    fallen.when(act('CallForCheck', { check: 'notice' })).gives({ type: 'CouldNotTry', isUnable: true });
    const sneaking = check('stealth', {
      characterId: kana,
      against: { characterId: goran, check: 'notice' },
    });
    expect(fallen.preview(sneaking).rolls).toMatchObject([{ difficulty: 0, odds: 1 }]);
  });

  test('can still notice while paralyzed, and saves as if their Dex were -5', () => {
    const still = given(
      act('UpdateCharacter', { sheet: { abilities: { dex: 4 } } }),
      afflict(goran, 'paralyzed'),
    );
    still.when(check('jump')).isRefused(/Paralyzed/);
    expect([bonusOf(still, check('notice')), bonusOf(still, check('reflex'))]).toEqual([0, -5]);
  });
});
