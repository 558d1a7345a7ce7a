import { expect, test } from 'vitest';
import type { Sheet } from '../../shared/game/model/sheet.ts';
import { Session } from '../history/session.ts';
import { bosun, goran, kana, npcsMadeIn, rex } from './company.ts';
import {
  act,
  afflict,
  bonusOf,
  carrying,
  check,
  damageOf,
  difficultyOf,
  maneuver,
  strike,
} from './heroes.ts';
import { attack, blow, edit, endTurn, fight, on, type Options } from './moves.ts';
import { given, PLAYER, type Move, type Scene } from './scene.ts';

const PIRATE: Sheet = { name: 'Pirate', kind: 'npc', levels: { warrior: 2 }, minion: true };
const pirates = npcsMadeIn(10, 4);
const [one, two, three, four] = pirates as [string, string, string, string];

const unseen = (sheet: Partial<Sheet> = {}) =>
  given({ type: 'CreateCharacter', sheet: { ...PIRATE, ...sheet }, count: 4 });
const crew = (sheet?: Partial<Sheet>) =>
  unseen(sheet).given({ type: 'RevealCharacter', characterIds: pirates });

const dice = (name: string, faces: number[]) =>
  Object.fromEntries(faces.map((face, index) => [`${name}:${pirates[index] ?? ''}`, face]));
const allAttack = (options?: Options<'GroupAttack'>): Move => ({
  type: 'GroupAttack',
  characterIds: pirates,
  ...on(kana, goran),
  lethal: true,
  ...options,
});
const attacksIn = ({ entry }: Scene) =>
  entry.events.flatMap((event) =>
    event.type === 'DieRolled' && event.name === 'attack' ? [[event.characterId, event.targetId]] : [],
  );
const stillUp = (scene: Scene) => pirates.filter((id) => scene.card(id).conscious);

function numbersOf(scene: Scene) {
  const blowOfOne = attack(one, goran);
  const roll = (name: string) => bonusOf(scene, check(name, { characterId: one }));
  return {
    defense: difficultyOf(scene, attack(goran, one)),
    toughness: roll('toughness'),
    attack: bonusOf(scene, blowOfOne),
    damage: damageOf(scene, blowOfOne),
    saves: ['fortitude', 'reflex', 'will'].map(roll),
    notice: roll('notice'),
  };
}

test.each([
  [1, { defense: 12, toughness: 1, attack: 2, damage: 2, saves: [3, 1, 1], notice: 1 }],
  [6, { defense: 17, toughness: 3, attack: 7, damage: 4, saves: [6, 3, 3], notice: 6 }],
  [12, { defense: 23, toughness: 6, attack: 13, damage: 7, saves: [9, 5, 5], notice: 12 }],
  [15, { defense: 23, toughness: 6, attack: 13, damage: 7, saves: [9, 5, 5], notice: 15 }],
])('E1: a minion of level %i has the chart’s numbers', (warrior, numbers) => {
  expect(numbersOf(crew({ levels: { warrior } }))).toEqual(numbers);
});

test('E1: abilities and gear add nothing, and a typed total or a chosen good save stands', () => {
  const plain = numbersOf(crew());
  const decked = crew({
    abilities: { str: 4, dex: 4, con: 4, wis: 4 },
    shield: 'large',
    ...carrying('sword'),
  });
  expect(numbersOf(decked)).toEqual(plain);
  expect(damageOf(decked, attack(one, goran, { weapon: 'sword' }))).toBe(2);
  expect(numbersOf(crew({ attack: 9, defense: 18, goodSave: 'will' }))).toEqual({
    ...plain,
    attack: 9,
    defense: 18,
    saves: [1, 1, 4],
  });
});

test('E1: its one Defense meets arrows too, and is 2 less while it is flat-footed', () => {
  const scene = crew().given(edit(goran, carrying('short-bow')));
  expect(difficultyOf(scene, strike({ targetId: one, weapon: 'short-bow' }))).toBe(13);
  expect(difficultyOf(scene.given(fight(goran, one)), attack(goran, one))).toBe(11);
});

test('E1: its maneuver bonus is its attack', () => {
  expect(bonusOf(crew({ attack: 7 }), maneuver('trip', { characterId: one, targetId: goran }))).toBe(7);
});

test('E2: a minion cannot spend Conviction', () => {
  crew()
    .when(act('SpendConviction', { characterId: one }))
    .isRefused(/minion/);
});

test('E2: a minion’s natural 20 is no critical hit on a hero', () => {
  expect(damageOf(crew(), attack(one, goran, { dice: { [`attack:${one}`]: [20, 20] } }))).toBe(2);
});

test('E2: others may take 10 against a minion, but a minion may not', () => {
  const scene = crew().given(edit(goran, { attack: 3 }));
  expect(scene.when(attack(goran, one, { take: 10 })).feed()?.rolls[0]).toMatchObject({
    total: 13,
    success: true,
  });
  scene.when(attack(goran, bosun, { take: 10 })).isRefused(/take 10 against a minion/);
  scene.when(attack(two, one, { take: 10 })).isRefused(/take 10 against a minion/);
});

const swordsman = crew().given(edit(goran, { attack: 10, ...carrying('sword', 'short-bow') }));
/** Goran beats the third pirate's Defense by this much. */
const swing = (margin: number, options?: Options<'Attack'>, toughness = [1, 1, 1, 1]) =>
  attack(goran, three, {
    dice: { [`attack:${goran}`]: 3 + margin, ...dice('toughness', toughness) },
    ...options,
  });

test('E2: each full 5 over a minion’s Defense strikes the next of its group, who saves for itself', () => {
  expect(stillUp(swordsman.when(swing(4)))).toEqual([one, two, four]);
  expect(stillUp(swordsman.when(swing(5)))).toEqual([one, two]);
  expect(stillUp(swordsman.when(swing(10)))).toEqual([two]);
  expect(stillUp(swordsman.when(swing(10, {}, [1, 1, 1, 20])))).toEqual([two, four]);
  expect(stillUp(swordsman.given(blow(four, 9)).when(swing(5)))).toEqual([two]);
});

test('E2: the attacker may decline, and an arrow strikes only one', () => {
  expect(stillUp(swordsman.when(swing(10, { sweep: false })))).toEqual([one, two, four]);
  expect(stillUp(swordsman.when(swing(10, { weapon: 'short-bow' })))).toEqual([one, two, four]);
});

const order = (): Move => ({
  type: 'StartCombat',
  characterIds: [...pirates, kana, goran],
  dice: { [`initiative:${one}`]: 20, [`initiative:${kana}`]: 10, [`initiative:${goran}`]: 5 },
});
const theirTurn = crew().given(order());

test('E2: a group’s attacks are dealt over its targets, told as a tally, and end its turn', () => {
  const after = theirTurn.when(allAttack({ dice: dice('attack', [19, 19, 19, 2]) }));
  expect(attacksIn(after)).toEqual([
    [one, kana],
    [two, goran],
    [three, kana],
    [four, goran],
  ]);
  expect(after.feed(PLAYER)?.text).toMatch(
    /^Pirate 1 to 4 attack Kana and Goran\. They land 2 hits on Kana and 1 hit on Goran\./,
  );
  expect(after.feed(PLAYER)?.text).not.toMatch(/miss|Toughness/);
  expect(after.view.turn?.acting).toEqual([kana]);
  expect(theirTurn.when(allAttack({ endsTurn: false })).view.turn?.acting).toEqual(pirates);
});

test('E2: those who are down, stunned or have attacked are left out, and it is refused only if all are', () => {
  const thinned = theirTurn.given(blow(one, 9), afflict(two, 'stunned'), attack(three, kana));
  expect(attacksIn(thinned.when(allAttack()))).toEqual([[four, kana]]);
  thinned
    .given(blow(four, 9))
    .when(allAttack())
    .isRefused(/Pirate 1 is unconscious/);
  theirTurn.given(endTurn(one)).when(allAttack()).isRefused(/turn/);
});

test('E2: a group does not finish off someone whom it has only just felled', () => {
  const brutes = crew({ damage: 20 });
  const mob = allAttack({ ...on(goran), dice: { [`toughness:${goran}`]: [1, 1, 1, 1] } });
  const felled = brutes.when(mob);
  expect(felled.marks(goran)).toEqual({ dying: 1 });
  expect(felled.card(goran).dead).toBe(false);
  expect(felled.when(mob).card(goran).dead).toBe(true);
});

test('E2: a latecomer joins its group’s place, and attacks with it', () => {
  const scene = crew().given(fight(one, kana), { type: 'JoinCombat', characterIds: [two, three, rex] });
  expect(scene.view.turn?.places).toContainEqual([one, two, three]);
  expect(attacksIn(scene.when(allAttack({ characterIds: [one, two, three], ...on(kana) })))).toHaveLength(3);
});

test('E2, G7: players learn neither the names nor the ids of a hidden group that attacks them', () => {
  const entry = unseen().given(order()).when(allAttack()).feed(PLAYER);
  expect(entry?.text).toContain('They land 2 hits on Kana and 2 hits on Goran.');
  expect(JSON.stringify(entry)).not.toMatch(/Pirate|c10/);
});

test('E2: a minion whose fall is undone takes its part in the group’s later attack', async () => {
  const session = new Session();
  const hero = await session.create({ name: 'Mei', levels: { warrior: 1 }, defense: 40 });
  const made = await session.do({ type: 'CreateCharacter', sheet: PIRATE, count: 3 });
  const characterIds = session.madeIn(made);
  const fall = await session.do({
    type: 'DealDamage',
    characterId: characterIds[2],
    damageBonus: 30,
    lethal: false,
  });
  const command = { type: 'GroupAttack', characterIds, ...on(hero), lethal: false } as const;
  const seq = await session.do(command);
  expect((await session.entry(seq)).text).toMatch(/^Pirate 1 and Pirate 2 attack Mei\./);
  await session.do({ type: 'Undo', seq: fall });
  expect((await session.entry(seq)).text).toMatch(/^Pirate 1 to 3 attack Mei\./);
  await session.do({ type: 'Amend', seq, command: { ...command, characterIds: characterIds.slice(2) } });
  expect((await session.entry(seq)).text).toMatch(/^Pirate 3 attacks Mei\./);
});
