import { expect, test } from 'vitest';
import { deriveDie } from '../../shared/engine/dice/derive.ts';
import { EntryDice } from '../../shared/engine/dice/entry-dice.ts';
import { handDice } from '../../shared/game/rules/input/hand-dice.ts';
import { facesOf } from '../../shared/game/model/roll.ts';

const sumFaces = (faces: number[]) => faces.reduce((total, face) => total + face, 0);

function chiSquared(values: number[], outcomes: number): number {
  const expected = values.length / outcomes;
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(outcomes);
  return sumFaces([...counts.values()].map((count) => (count - expected) ** 2 / expected));
}

const sets = () => Array.from({ length: 8000 }, (_, index) => new EntryDice({ seed: `seed ${index}` }));

// Each bound is the one that fair dice pass 999 times in 1,000. The seeds are fixed, so the result is too.
test.each([
  ['check', 1, 20, 43.8],
  ['percentile', 0, 99, 148.2],
] as const)('G6: the %s die reads %i to %i without bias', (name, low, high, bound) => {
  const faces = sets().map((dice) => dice.throw('c1', name, facesOf(name)).die);
  expect([Math.min(...faces), Math.max(...faces)]).toEqual([low, high]);
  expect(chiSquared(faces, high - low + 1)).toBeLessThan(bound);
});

test('G6: two dice of one entry are independent', () => {
  const pairs = sets().map((dice) => Number(dice.faces('c1', 'damage', 2, 6).join('')));
  expect(chiSquared(pairs, 36)).toBeLessThan(66.6);
});

test('G6: sides that do not divide the hash evenly favour no face', () => {
  // With these sides, a plain remainder would put half of all throws in the lowest third.
  const thirds = Array.from({ length: 3000 }, (_, index) =>
    Math.ceil(deriveDie('seed', `${index}`, 3 * 2 ** 30) / 2 ** 30),
  );
  expect(chiSquared(thirds, 3)).toBeLessThan(13.8);
});

test('G6: a die depends on its name, roller and number, and not on what else was rolled', () => {
  const saves = (dice: EntryDice) =>
    Array.from({ length: 5 }, () => dice.throw('c1', 'save', facesOf('save')).die);
  const busy = new EntryDice({ seed: 'seed' });
  busy.throw('c2', 'save', facesOf('save'));
  busy.throw('c1', 'check', facesOf('check'));
  const alone = saves(new EntryDice({ seed: 'seed' }));
  expect(saves(busy)).toEqual(alone);
  expect(saves(new EntryDice({ seed: 'seed', hand: { 'save:c1': [3, 4] } }))).toEqual([
    3,
    4,
    ...alone.slice(2),
  ]);
  expect(saves(new EntryDice({ seed: 'other' }))).not.toEqual(alone);
});

test('a hand die must be a face of a known die', () => {
  const isValid = (dice: object) => handDice.safeParse(dice).success;
  expect([{ check: 1 }, { 'save:c2': 20 }, { percentile: 0 }, { percentile: 99 }].map(isValid)).not.toContain(
    false,
  );
  expect(
    [
      { check: 0 },
      { 'save:c2': 21 },
      { percentile: 100 },
      { attack: [20, 21] },
      { check: 1.5 },
      { luck: 3 },
    ].map(isValid),
  ).not.toContain(true);
});

test.each([0, -1, 2.5, NaN, 2 ** 33])('a die with %d sides is refused', (sides) => {
  expect(() => deriveDie('seed', 'pick', sides)).toThrow('No die has');
});
