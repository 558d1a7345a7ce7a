import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DiceCup } from '../../shared/rules/dice/cup.ts';
import { deriveDie } from '../../shared/rules/dice/derive.ts';
import { parseNotation, rollTerms, sumFaces, totalOf } from '../../shared/rules/dice/notation.ts';
import { handDice } from '../../shared/rules/dice/schemas.ts';
import { isRefusal } from '../../shared/rules/refusal.ts';
import { writeTerms } from '../../shared/views/rolls.ts';
import { given } from './scene.ts';

test.each([
  ['3d6x10', [[3, 6, 10]]],
  [
    'd20+5',
    [
      [1, 20, 1],
      [0, 0, 5],
    ],
  ],
  [
    '2D6 - 1',
    [
      [2, 6, 1],
      [0, 0, -1],
    ],
  ],
  ['d%', [[1, 100, 1]]],
  [
    ' 2d6 × 10 –\u00a0d4 * 2 ',
    [
      [2, 6, 10],
      [1, 4, -2],
    ],
  ],
])('"%s" is read as dice, sides and factor %j', (notation, terms) => {
  expect(parseNotation(notation)).toEqual(terms.map(([count, sides, factor]) => ({ count, sides, factor })));
});

test.each([
  ['fireball', '"fireball" is not dice notation. Try d20+5, 3d6x10 or d%.'],
  ['d20+', '"+" is not dice notation. Try d20+5, 3d6x10 or d%.'],
  ['7', 'There is no die in that. Try d20+5, 3d6x10 or d%.'],
  ['0d6', '"0d6" rolls no dice.'],
  ['d1', 'A die has 2 to 1000 sides.'],
  ['d1001', 'A die has 2 to 1000 sides.'],
  ['60d6+41d6', 'One roll takes at most 100 dice.'],
  [`${'9'.repeat(90)}d6`, 'One roll takes at most 100 dice.'],
  ['d6x1000001', 'Numbers in a roll go up to 1000000.'],
])('G9: "%s" is refused with its cause', (notation, message) => {
  given().when({ type: 'RollDice', notation }).isRefused(message, 'invalid');
});

test('any text is refused, or rolls real faces and reads the same when written out again', () => {
  const term = fc.stringMatching(/^[-+ ][0-9]{0,2}[dD]([0-9]{1,4}|%)( ?[x*][0-9]{1,7})?$/);
  const noise = fc.oneof(
    fc.constantFrom('+', '-', 'd', 'x', '0', '+12', '1e9', '.5'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const notations = fc
    .array(fc.oneof({ arbitrary: term, weight: 4 }, noise), { maxLength: 4 })
    .map((pieces) => pieces.join(''));
  const outcomes = fc.sample(notations, { seed: 3, numRuns: 2000 }).map(parseNotation);
  const accepted = outcomes.flatMap((terms) => (isRefusal(terms) ? [] : [terms]));
  expect(accepted.length).toBeGreaterThan(100);
  expect(accepted.length).toBeLessThan(1900);
  for (const terms of accepted) {
    const rolled = rollTerms(terms, 'seed');
    expect(rolled.every(({ faces, sides }) => faces.every((face) => face >= 1 && face <= sides))).toBe(true);
    expect(Number.isSafeInteger(totalOf(rolled))).toBe(true);
    expect(parseNotation(writeTerms(rolled))).toEqual(terms);
  }
});

function chiSquared(values: number[], outcomes: number): number {
  const expected = values.length / outcomes;
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(outcomes);
  return sumFaces([...counts.values()].map((count) => (count - expected) ** 2 / expected));
}

const cups = () => Array.from({ length: 8000 }, (_, index) => new DiceCup({ seed: `seed ${index}` }));

// Each bound is the one that fair dice pass 999 times in 1,000. The seeds are fixed, so the result is too.
test.each([
  ['check', 1, 20, 43.8],
  ['percentile', 0, 99, 148.2],
] as const)('G6: the %s die reads %i to %i without bias', (name, low, high, bound) => {
  const faces = cups().map((cup) => cup.throw('c1', name).die);
  expect([Math.min(...faces), Math.max(...faces)]).toEqual([low, high]);
  expect(chiSquared(faces, high - low + 1)).toBeLessThan(bound);
});

test('G6: two dice of one entry are independent', () => {
  const pairs = cups().map((cup) => Number(cup.d6s('c1', 'damage', 2).join('')));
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
  const saves = (cup: DiceCup) => Array.from({ length: 5 }, () => cup.throw('c1', 'save').die);
  const busy = new DiceCup({ seed: 'seed' });
  busy.throw('c2', 'save');
  busy.throw('c1', 'check');
  const alone = saves(new DiceCup({ seed: 'seed' }));
  expect(saves(busy)).toEqual(alone);
  expect(saves(new DiceCup({ seed: 'seed', hand: { 'save:c1': [3, 4] } }))).toEqual([
    3,
    4,
    ...alone.slice(2),
  ]);
  expect(saves(new DiceCup({ seed: 'other' }))).not.toEqual(alone);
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
