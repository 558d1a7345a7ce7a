import { expect, test } from 'vitest';
import type { Marks } from '../../shared/game/model/tracks.ts';
import { bosun, cook, goran, kana, rex } from './company.ts';
import {
  adjust,
  attack,
  blow,
  cast,
  edit,
  END_SCENE,
  endTurn,
  failed,
  fight,
  made,
  marked,
  on,
  rolled,
  turnOf,
} from './moves.ts';
import { given, type Move } from './scene.ts';

const join = (characterId: string, initiative: number): Move => ({
  type: 'JoinCombat',
  characterId,
  dice: { initiative },
});

test('T1: the highest goes first, ties go to the higher bonus, then to the older character', () => {
  const scene = given({
    type: 'StartCombat',
    dice: { [`initiative:${rex}`]: 9, [`initiative:${cook}`]: 11 },
  });
  expect(scene.view.combat).toEqual({ round: 1, current: cook, order: [cook, rex, kana, goran, bosun] });
  scene.when({ type: 'StartCombat' }).isRefused('A fight is already going on. Latecomers can join it.');
});

test('T1: a latecomer rolls and joins the order, without taking the turn', () => {
  const scene = given(fight(kana, goran), endTurn(kana))
    .when(join(bosun, 18))
    .gives(rolled('initiative', 18), 'JoinedCombat')
    .given(join(cook, 3));
  expect(scene.view.combat).toEqual({ round: 1, current: goran, order: [kana, bosun, goran, cook] });
  scene.when(join(cook, 20)).isRefused('Cook is in the fight already.');
});

test('T1: leaving passes the turn on, and the last to leave ends the fight', () => {
  given(fight(kana, goran))
    .when({ type: 'LeaveCombat', characterId: kana })
    .gives('LeftCombat', turnOf(goran))
    .when({ type: 'LeaveCombat', characterId: goran })
    .gives('LeftCombat', 'CombatEnded');
});

test('T1: turns skip the unconscious, and pass on when the one acting falls', () => {
  given(fight(kana, goran, bosun), blow(goran, 20))
    .when(endTurn(kana))
    .gives('TurnEnded', turnOf(bosun))
    .when(blow(bosun, 20))
    .gives('DamageDealt', failed('toughness'), 'Marked', { type: 'RoundStarted', round: 2 }, turnOf(kana));
});

test('T1: minions made in one step share one roll and one turn, each with its own actions', () => {
  const crew = given({
    type: 'CreateCharacter',
    sheet: { name: 'Deckhand', kind: 'npc', levels: { warrior: 1 }, minion: true },
    count: 3,
  });
  const [first = '', second = '', late = ''] = crew.view.hidden;
  expect(crew.card(late).name).toBe('Deckhand 3');
  crew
    .when({ type: 'StartCombat', characterIds: [first, second] })
    .gives('CombatStarted', rolled('initiative', 10), 'JoinedCombat', 'RoundStarted', turnOf(first, second))
    .when(join(late, 1))
    .gives('JoinedGroup')
    .given(attack(first, kana), attack(second, kana), blow(first, 2))
    .when(endTurn(late))
    .gives({ type: 'TurnEnded', characterIds: [second, late] }, 'RoundStarted', turnOf(second, late));
});

const [MOVE, STANDARD, FULL_ROUND, FREE] = [
  cast('phase'),
  attack(kana, bosun),
  cast('cure'),
  cast('phase', { fast: true }),
];
const fighting = given(fight(kana, bosun));

test.each<[string, Move[]]>([
  ['a standard action and a move', [STANDARD, MOVE]],
  ['a move and a standard action', [MOVE, STANDARD]],
  ['two moves', [MOVE, MOVE]],
  ['a full-round action', [FULL_ROUND]],
])('T2: a turn holds %s, then only free actions', (_name, moves) => {
  const spent = fighting.given(...moves, FREE, FREE);
  spent.when(MOVE).isRefused('Kana has no action left. End the turn.');
  spent.given(endTurn(kana), endTurn(bosun)).when(FULL_ROUND).accepted();
});

test('T2: it does not hold two standard actions, or a move and a full round', () => {
  fighting
    .given(STANDARD)
    .when(STANDARD)
    .isRefused('That takes a standard action, and Kana has only a move action left this turn.');
  fighting
    .given(MOVE)
    .when(FULL_ROUND)
    .isRefused(/^That takes a full-round action/);
});

test('T2: out of turn only reactions work, and what the GM forces is not counted', () => {
  const waiting = fighting.given(endTurn(kana));
  for (const move of [STANDARD, FREE, endTurn(kana)])
    waiting.when(move).isRefused("It is Bosun's turn, not Kana's. Only reactions work out of turn.");
  waiting.when(cast('second-sight')).gives('PowerCast', made('check'));
  waiting.when(cast('cure', { force: true })).gives('PowerCast', made('resilience'), made('check'));
});

test('T2: outside combat nothing is counted, and a bystander must join before aiming at a fighter', () => {
  given(FULL_ROUND, STANDARD).when(STANDARD).gives('Attacked', made('attack'), made('toughness'));
  fighting.when(attack(goran, cook)).gives('Attacked', made('attack'), made('toughness'));
  fighting.when(attack(goran, bosun)).isRefused('Goran must join the fight before acting on someone in it.');
});

test.each([
  [10, false],
  [10, true],
  [15, false],
  [15, true],
])('T4: a save missed by %i (lethal: %s) costs the next turn, but for free actions', (missedBy, lethal) => {
  const reeling = fighting.given(endTurn(kana), blow(kana, missedBy, lethal), endTurn(bosun));
  reeling
    .when(MOVE)
    .isRefused('Kana is reeling from a new mark of damage, and has only free actions this turn.');
  reeling.given(FREE, endTurn(kana), endTurn(bosun)).when(MOVE).accepted();
});

test.each<[Partial<Marks>, string[], string[]]>([
  [{ hurt: 3, dazed: 1 }, ['move', 'standard', 'full-round'], ['move', 'standard']],
  [{ wounded: 1 }, ['move', 'standard'], []],
  [{ staggered: 1 }, ['move', 'standard'], []],
  [{ disabled: 1 }, ['move', 'standard'], []],
])('T4: %j allows %j, and after a move %j', (damage, first, second) => {
  const scene = fighting.given(adjust(kana, { damage }));
  expect([scene, scene.given(MOVE)].map(({ view }) => view.turn?.actionsLeft[kana])).toEqual([first, second]);
});

test('T4: the disabled have -2 on every d20, and are dying after a standard action', () => {
  const disabled = fighting.given(adjust(kana, { damage: { disabled: 1 } }));
  disabled
    .when(cast('move-object'))
    .gives('ActionTaken', 'PowerCast', made('resilience', 20, 15), made('check', 35, 10), 'EffectBegan');
  disabled
    .when(STANDARD)
    .gives(
      'ActionTaken',
      'Attacked',
      made('attack', 17, 10),
      made('toughness'),
      marked(kana, 'dying'),
      turnOf(bosun),
    );
});

test('T5: the end of a scene ends combat, while the end of a fight ends nothing else', () => {
  const scene = fighting.given(cast('phase'));
  scene
    .when({ type: 'EndCombat' })
    .gives('CombatEnded')
    .when({ type: 'EndCombat' })
    .isRefused(/no fight going on/);
  expect(scene.when(END_SCENE).gives('CombatEnded', 'SceneEnded', 'EffectEnded').view).toMatchObject({
    scene: 2,
    combat: null,
  });
});

const endScene = (die: number): Move => ({
  type: 'EndScene',
  dice: { [`fatigue-recovery:${goran}`]: die, [`damage-recovery:${goran}`]: die },
});

test.each([
  ['strained', 'fresh'],
  ['winded', 'fresh'],
  ['unconscious', 'exhausted'],
] as const)('T5: %s becomes %s with no roll', (fatigue, to) => {
  given(adjust(goran, { fatigue })).when(END_SCENE).gives('SceneEnded', { type: 'FatigueEased', to });
});

test.each([
  ['fatigued', 'winded'],
  ['exhausted', 'fatigued'],
] as const)('T5: %s becomes %s on a Con check against 10', (fatigue, to) => {
  const scene = given(adjust(goran, { fatigue }), edit(goran, { abilities: { con: 2 } }));
  scene.when(endScene(8)).gives('SceneEnded', made('fatigue-recovery', 10, 10), { type: 'FatigueEased', to });
  scene.when(endScene(7)).gives('SceneEnded', failed('fatigue-recovery', 9, 10));
});

test.each<[Partial<Marks>, number, Partial<Marks>]>([
  [{ hurt: 3, staggered: 1, unconscious: 1 }, 1, {}],
  [{ bruised: 1, wounded: 1 }, 9, { bruised: 1, wounded: 1 }],
  [{ bruised: 1, wounded: 1 }, 10, { bruised: 1, dazed: 1 }],
  [{ wounded: 1, disabled: 1 }, 11, { hurt: 1, wounded: 1, disabled: 1 }],
  [{ wounded: 1, disabled: 1 }, 12, { hurt: 1, wounded: 1, staggered: 1 }],
  [{ wounded: 1, dying: 1 }, 10, { hurt: 2, wounded: 1, unconscious: 1 }],
])('T5 V4: %j, with a recovery die of %i, becomes %j', (damage, die, after) => {
  expect(given(adjust(goran, { damage }), endScene(die)).marks(goran)).toEqual(after);
});

test('T6: a rest clears fatigue and damage and refills Ki, for those named, but not death', () => {
  const worn = { fatigue: 'unconscious', damage: { dying: 1 }, ki: 3 } as const;
  const scene = given(adjust(goran, worn), adjust(bosun, { ...worn, dead: true }), adjust(cook, worn), {
    type: 'Rest',
    characterIds: [goran, bosun],
  });
  expect([scene.card(goran).fatigue, scene.marks(goran), scene.card(goran).ki.current]).toEqual([
    'fresh',
    {},
    40,
  ]);
  expect([scene.card(bosun).dead, scene.card(cook).fatigue]).toEqual([true, 'unconscious']);
  scene.when({ type: 'Rest' }).gives({ type: 'Rested', characterIds: [kana, goran, rex, cook] });
  scene.when(cast('ward', { characterId: bosun, ...on(kana) })).isRefused(/^Bosun is dead\./);
});
