import { describe, expect, test } from 'vitest';
import { viewTable } from '../../shared/engine/views/table.ts';
import { RULES } from '../../shared/game/index.ts';
import type { ReadyMade } from '../../shared/game/model/condition.ts';
import { bosun, cook, goran, kana, rex } from './company.ts';
import {
  act,
  afflict,
  bonusOf,
  check,
  conditionsOf,
  difficultyOf,
  strike,
  struck,
  withBrak,
} from './heroes.ts';
import { adjust, blow, cast, END_SCENE, endTurn, fight, on } from './moves.ts';
import { given, PLAYER, SPECTATOR, type Move } from './scene.ts';

const madeUp = (options: object) =>
  act('ApplyCondition', { name: 'Blessed', modifiers: [{ amount: 2, on: 'attack' }], ...options });

test.each<[ReadyMade, attack: number, will: number, climb: number, defense: number]>([
  ['blinded', 3, 0, -1, 10],
  ['dazzled', 2, 0, 3, 15],
  ['entangled', 1, 0, 3, 15],
  ['flat-footed', 3, 0, 3, 12],
  ['frightened', 1, -2, 1, 15],
  ['grappled', 1, 0, 3, 12],
  ['invisible', 5, 0, 3, 15],
  ['pinned', 3, 0, 3, 8],
  ['prone', -1, 0, 3, 15],
  ['shaken', 1, -2, 1, 15],
  ['sickened', 1, 0, 1, 15],
  ['slowed', 2, 0, 3, 14],
  ['stunned', 3, 0, 3, 10],
  ['paralyzed', 3, 0, 3, 5],
])('X1: %s gives attack %i, Will %i, Climb %i and Defense %i', (key, ...expected) => {
  const scene = withBrak({}, afflict(goran, key));
  expect([
    bonusOf(scene, strike({ force: true })),
    bonusOf(scene, check('will')),
    bonusOf(scene, check('climb', { force: true })),
    difficultyOf(scene, struck()),
  ]).toEqual(expected);
});

test('X1: conditions limit actions, and the paralysed can still cast', () => {
  const left = (key: ReadyMade) => given(fight(goran), afflict(goran, key)).view.turn?.actionsLeft[goran];
  expect([left('stunned'), left('nauseated'), left('slowed')]).toEqual([[], ['move'], ['move', 'standard']]);
  given(afflict(goran, 'panicked'))
    .when(strike())
    .isRefused('Goran cannot do that with the condition Panicked.');
  given(afflict(goran, 'entangled'))
    .when(strike({ charge: true }))
    .isRefused('Goran cannot charge with the condition Entangled.');
  given(afflict(kana, 'paralyzed'), cast('light-shaping'))
    .when(strike({ characterId: kana }))
    .isRefused(/Paralyzed/);
  given(afflict(kana, 'stunned'))
    .when(cast('light-shaping'))
    .isRefused(/Stunned/);
});

test('X1: the same one does not stack, and the longer of two outlasts the shorter', () => {
  const twice = given(
    fight(goran),
    afflict(goran, 'shaken'),
    afflict(goran, 'shaken'),
    afflict(goran, 'shaken', { rounds: 1 }),
  );
  expect([bonusOf(twice, strike()), conditionsOf(twice), conditionsOf(twice.given(endTurn(goran)))]).toEqual([
    -2,
    ['shaken', 'shaken'],
    ['shaken'],
  ]);
  expect(conditionsOf(twice.given(act('EndCondition', { condition: 'shaken' })))).toEqual([]);
  given()
    .when(act('EndCondition', { condition: 'shaken' }))
    .isRefused(/no such condition/);
});

test('X1: a made-up one is in the story and in the arithmetic, by its own name', () => {
  const scene = given(fight(bosun, goran)).when(madeUp({ until: 'their-turn' }));
  expect(scene.feed()?.text).toBe("Goran has Blessed (+2 to attacks) until Goran's next turn.");
  expect(scene.preview(strike({ force: true })).rolls[0]?.text).toMatch(/^d20 \+ Blessed 2,/);
  given()
    .when(madeUp({ condition: 'prone' }))
    .isRefused(/Give a ready-made condition, or a name/, 'invalid');
});

describe('X2: a condition ends', () => {
  const turns = [goran, bosun, cook, goran, bosun, cook].map((id) => endTurn(id));
  /** How many turns, from the Bosun's on, end before it does. */
  function turnsLasted(move: Move): number {
    const start = given(fight(goran, bosun, cook), endTurn(goran), move);
    return turns.findIndex(
      (_, count) => conditionsOf(start.given(...turns.slice(1, count + 1))).length === 0,
    );
  }

  test('after its rounds, just before the place in the order where it began', () => {
    expect(turnsLasted(afflict(goran, 'shaken', { rounds: 1 }))).toBe(3);
  });

  test("at its bearer's next turn, or its source's", () => {
    expect([
      turnsLasted(madeUp({ until: 'their-turn' })),
      turnsLasted(madeUp({ until: 'source-turn', sourceId: cook })),
    ]).toEqual([2, 1]);
  });

  test('even if the one whose turn it waits for is down', () => {
    const scene = given(
      fight(goran, bosun, cook),
      madeUp({ until: 'source-turn', sourceId: bosun }),
      blow(bosun, 20),
      endTurn(goran),
    );
    expect(conditionsOf(scene)).toEqual([]);
  });

  test('after the next roll that it affects', () => {
    const blessed = given(madeUp({ until: 'next-roll' }));
    const warded = given(madeUp({ until: 'next-roll', modifiers: [{ amount: 2, on: 'defense' }] }));
    expect(
      [
        blessed.given(check('will')),
        blessed.given(strike()),
        warded.given(strike()),
        warded.given(struck()),
      ].map((scene) => conditionsOf(scene).length),
    ).toEqual([1, 0, 1, 0]);
  });

  test('with the scene, unless it is to last until removed', () => {
    expect(
      conditionsOf(
        given(afflict(goran, 'prone'), afflict(goran, 'deafened', { until: 'removed' }), END_SCENE),
      ),
    ).toEqual(['deafened']);
  });
});

test('X3: the unconscious and the sleeping have Defense 5 whatever is typed, and are +4 to melee attackers once', () => {
  const asleep = given(cast('beast-link', on(rex)), cast('sleep', on(rex)), afflict(rex, 'prone'));
  for (const scene of [asleep, given(adjust(rex, { fatigue: 'unconscious' }))])
    expect(scene.preview(strike({ targetId: rex })).rolls).toMatchObject([{ bonus: 4, difficulty: 5 }]);
});

test("G7: of an NPC's conditions, players see the ready-made ones by name, and no hidden source", () => {
  const scene = given(
    { type: 'HideCharacter', characterId: cook },
    afflict(bosun, 'prone', { sourceId: cook, until: 'source-turn' }),
    act('TotalDefense', { characterId: rex }),
  );
  const blessed = scene.when(madeUp({ characterId: bosun }));
  const seen = viewTable(RULES, blessed.table, SPECTATOR).characters;
  expect([blessed.feed(PLAYER), seen[bosun]?.conditions.map(({ name }) => name)]).toEqual([
    undefined,
    ['Prone'],
  ]);
  expect(JSON.stringify([seen[bosun], seen[rex], scene.feed(PLAYER)])).not.toMatch(
    new RegExp(`"${cook}"|amount|\\+4`),
  );
});

test('X1: a power that attacks is barred as an attack is, and a reaction as any action is', () => {
  const panicked = given(afflict(kana, 'panicked'));
  panicked.when(cast('elemental-blast', { targets: [{ characterId: bosun }] })).isRefused(/Panicked/);
  panicked.when(cast('ward')).gives('PowerCast', 'DieRolled', 'EffectBegan');
  given(afflict(kana, 'stunned'))
    .when(cast('second-sight'))
    .isRefused(/Stunned/);
});

test('X1: entangled twice over is helpless', () => {
  const once = given(afflict(goran, 'entangled', { sourceId: bosun }));
  expect(difficultyOf(once, struck())).toBe(10);
  expect(difficultyOf(once.given(afflict(goran, 'entangled', { sourceId: kana })), struck())).toBe(5);
});
