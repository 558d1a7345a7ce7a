import { expect, test } from 'vitest';
import { bosun, goran, kana } from './company.ts';
import { adjust, cast, edit, endTurn, fight, on, type Options } from './moves.ts';
import { given, type Move } from './scene.ts';

const effort = (use: 'check' | 'speed' | 'will', options?: Options<'ExtraEffort'>): Move => ({
  type: 'ExtraEffort',
  characterId: kana,
  use,
  ...options,
});
const shakeOff: Move = { type: 'ShakeOffEffort', characterId: kana };
const climb: Move = { type: 'RollCheck', characterId: kana, check: 'climb' };
const battle = given(fight(kana, bosun));
const nextRound = [endTurn(kana), endTurn(bosun)];

test('Z3: it buys +2 on one check, or double speed for the turn, with no action', () => {
  const scene = battle.given(effort('check'));
  expect([scene, scene.given(climb)].map((each) => each.preview(climb).rolls[0]?.bonus)).toEqual([2, 0]);
  expect(scene.view.turn?.actionsLeft[kana]).toContain('full-round');
  const fast = battle.given(effort('speed'));
  expect([fast.card().speed, fast.given(endTurn(kana)).card().speed]).toEqual([60, 30]);
});

test('Z3: it buys a fresh Will save against a power', () => {
  const clouded = given(cast('cloud-minds', on(goran)));
  const tries = (save: number) =>
    clouded.given(effort('will', { characterId: goran, dice: { [`save:${goran}`]: save } }));
  expect([tries(20), tries(1)].map((scene) => scene.card(goran).affectedBy.length)).toEqual([0, 1]);
  clouded.when(effort('will', { effectId: 'e1' })).isRefused(/not on Kana/, 'stale');
});

test('Z3: it is made once a round, in one’s own turn, and never by a minion', () => {
  battle
    .given(effort('check'), shakeOff)
    .when(effort('speed'))
    .isRefused(/only one a round/);
  battle
    .given(endTurn(kana))
    .when(effort('check'))
    .isRefused(/Bosun's turn/);
  given(edit(bosun, { minion: true }))
    .when(effort('check', { characterId: bosun }))
    .isRefused(/^A minion/);
});

test.each([
  ['fresh', 'fatigued'],
  ['winded', 'fatigued'],
  ['fatigued', 'exhausted'],
  ['exhausted', 'unconscious'],
] as const)('Z3: as the next round starts, %s becomes %s, and Conviction takes that back', (from, to) => {
  const scene = battle.given(adjust(kana, { fatigue: from }), effort('speed'), endTurn(kana));
  expect(scene.card().fatigue).toBe(from);
  expect(scene.given(endTurn(bosun)).card().fatigue).toBe(to);
  expect(scene.given(endTurn(bosun), shakeOff).card().fatigue).toBe(from);
  expect(scene.given(shakeOff, endTurn(bosun)).card().fatigue).toBe(from);
});

test('Z3: a round later it is too late for Conviction', () => {
  battle
    .given(effort('speed'), ...nextRound, ...nextRound)
    .when(shakeOff)
    .isRefused(/no extra effort/, 'stale');
});

test('Z3: the fatigue comes when the fight ends, or outside one with the check', () => {
  expect(battle.given(effort('speed'), { type: 'EndCombat' }).card().fatigue).toBe('fatigued');
  const scene = given(effort('check'));
  expect(
    [scene, scene.given(climb), scene.given(climb, shakeOff)].map((each) => each.card().fatigue),
  ).toEqual(['fresh', 'fatigued', 'fresh']);
});
