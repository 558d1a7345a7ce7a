import { expect, test } from 'vitest';
import { bosun, goran, knows } from './company.ts';
import { attack, edit, END_SCENE, type Options } from './moves.ts';
import { given, PLAYER, type Move, type Scene } from './scene.ts';

const define = (options?: Options<'DefinePower'>): Move => ({
  type: 'DefinePower',
  name: 'Iron Skin',
  text: 'Hard all over.',
  time: 'always-on',
  gives: { condition: 'power', modifiers: [{ amount: 2, on: ['defense'] }] },
  ...options,
});
const learn = (id: string) => edit(id, { powers: knows('iron-skin') });
const defense = (scene: Scene) => scene.difficulties(attack(bosun, goran)).attack;
const tough = given(define(), learn(goran));

test('W2: a home-made power that is always on counts for as long as it is on the sheet', () => {
  const after = (move: Move) => defense(tough.given(move));
  expect(tough.feed()?.text).toContain('Goran has Iron Skin (+2 to Defense).');
  expect([defense(tough), after(END_SCENE), after({ type: 'Rest' })]).toEqual([12, 12, 12]);
  expect([
    after(edit(goran, { powers: null })),
    after({ type: 'RemovePower', power: 'iron-skin' }),
    after(define({ time: 'standard' })),
  ]).toEqual([10, 10, 10]);
  tough.when({ type: 'EndCondition', characterId: goran, condition: 'power' }).isRefused(/always on/);
});

test('it gives all that a made-up condition can, and follows its definition', () => {
  const modifiers = [
    { amount: 4, on: ['dodge'] },
    { amount: -3, on: ['knowledge:sea-lore', 'will'] },
  ];
  const scene = tough.given(define({ gives: { condition: 'power', modifiers, limits: ['no-attacks'] } }));
  expect(defense(scene)).toBe(14);
  expect(scene.preview({ type: 'RollCheck', characterId: goran, check: 'will' }).rolls[0]?.bonus).toBe(-3);
  scene.when(attack(goran, bosun)).isRefused('Goran cannot do that with the condition Iron Skin.');
});

test('two that give the same ready-made condition give it once', () => {
  const scene = given(
    ...['Mist', 'Murk'].map((name) => define({ name, gives: { condition: 'concealed' } })),
    edit(goran, { powers: knows('mist', 'murk') }),
  );
  expect(scene.card(goran).conditions).toMatchObject([{ key: 'concealed' }]);
});

test("G7: an NPC's is the GM's secret", () => {
  expect(JSON.stringify(given(define(), learn(bosun)).feed(PLAYER) ?? '')).not.toMatch(/iron/i);
});
