import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNotation } from '../../shared/engine/dice/notation.ts';
import { viewTally, writeTerms } from '../../shared/engine/dice/tally.ts';
import { rollTerms, totalOf } from '../../shared/engine/dice/terms.ts';
import { isRefusal } from '../../shared/engine/messages/refusal.ts';
import { given } from './scene.ts';

function read(notation: string) {
  const parsed = parseNotation(notation);
  return isRefusal(parsed) ? parsed : [writeTerms(rollTerms(parsed.terms, 'seed')), parsed.label];
}

test.each([
  ['3d6x10', '3d6x10'],
  ['2D6 - 1', '2d6 - 1'],
  ['d%', 'd100'],
  [' 2d6 × 10 –\u00a0d4 * 2 ', '2d6x10 - d4x2'],
  ['1d20+-1', 'd20 - 1'],
  ['1d20--1', 'd20 + 1'],
  ['2*1d6', 'd6x2'],
  ['(2d6+3)*2', '2d6x2 + 6'],
  ['10-(1d4+1)x(1+2)', '10 - d4x3 - 3'],
  ['2d20kh1', '2d20kh1'],
  ['2d20KL', '2d20kl1'],
  ['4d6dl1', '4d6kh3'],
  ['4d6d1', '4d6kh3'],
  ['4d6dh1+2', '4d6kl3 + 2'],
  ['２ｄ６＋（３）', '2d6 + 3'],
  ['1d20+5 Stealth', 'd20 + 5', 'Stealth'],
  ['1d20 + 2 # 2nd try', 'd20 + 2', '2nd try'],
  ['1d20#Ｗｉｄｅ — x', 'd20', 'Ｗｉｄｅ — x'],
  ['1d20 x-ray eyes', 'd20', 'x-ray eyes'],
  ['d20 (Stealth)', 'd20', 'Stealth'],
  ['d20+5, Stealth', 'd20 + 5', 'Stealth'],
  ['d20: 2nd attack', 'd20', '2nd attack'],
  ['1d20 dex', 'd20', 'dex'],
  ['1d6[fire]+2 [Str] to burn', 'd6 + 2', 'fire Str to burn'],
  ['1d20\u3000隠密', 'd20', '隠密'],
])('"%s" is read as %s', (notation, terms, label?: string) => {
  expect(read(notation)).toEqual([terms, label]);
});

test.each([
  ['fireball', '^"fireball" is not dice notation. Try d20'],
  ['d20+', '^That roll is unfinished'],
  ['d20 + Dex', '^"Dex" is not dice notation'],
  ['1d8 slashing + 2d6 fire', 'has more of the roll in it'],
  ['d20 Stealth -5', 'has more of the roll in it'],
  ['d20 2d6', '^"2d6" is not dice notation'],
  ['d20 d6', '^"d6" is not dice notation'],
  ['2d20 kh1', '^"kh1" is not dice notation'],
  ['2d6 / 2', '^"/ 2" is not dice notation'],
  ['3d6!', '^"!" is not dice notation'],
  ['2d6r1', '^"r1" is not dice notation'],
  ['d6+1.5', '^".5" is not dice notation'],
  ['(d6+1', '^A bracket is not closed'],
  ['d6*d6', '^Dice can be multiplied only by a number'],
  ['2d6kh3', 'must keep from 1 to 2 of its dice'],
  ['7', '^There is no die in that'],
  ['0d6', '^"0d6" rolls no dice'],
  ['d1001', '^A die has 1 to 1000 sides'],
  ['60d6+41d6', '^One roll takes at most 100 dice'],
  [`${'9'.repeat(90)}d6`, '^One roll takes at most 100 dice'],
  ['d6x1000x1001', '^Numbers in a roll go up to 1000000'],
  ['('.repeat(200), '^That roll is unfinished'],
])('G9: "%s" is refused with its cause', (notation, cause) => {
  given().when({ type: 'RollDice', notation }).isRefused(new RegExp(cause), 'invalid');
});

test('only the kept dice count, and the arithmetic shows the others', () => {
  const term = { sides: 6, factor: 2, faces: [2, 6, 1, 4] };
  expect(viewTally('roll', [{ ...term, keep: { count: 3, lowest: false } }]).text).toBe(
    '4d6kh3x2 (6, 4, 2; not 1) = 24',
  );
  expect(totalOf([{ ...term, keep: { count: 1, lowest: true } }])).toBe(2);
});

test('a label goes into the story', () => {
  const scene = given({ type: 'RollDice', notation: '3d1+2 Stealth' });
  expect(scene.feed()?.text).toBe('The GM rolls 3d1 + 2 (Stealth): 5.');
});

test('any text is refused, or rolls real faces and reads the same when written out again', () => {
  const term = fc.stringMatching(
    /^[-+ ][0-9]{0,2}[dD]([0-9]{1,4}|%)([kd][hl][0-9]?)?( ?[x*][1-9][0-9]{0,6})?$/,
  );
  const noise = fc.oneof(
    fc.constantFrom('+', '-', 'd', 'x', '(', ')', '#', '[', '+12', '1e9', '.5'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const notations = fc
    .array(fc.oneof({ arbitrary: term, weight: 4 }, noise), { maxLength: 4 })
    .map((pieces) => pieces.join(''));
  const outcomes = fc.sample(notations, { seed: 3, numRuns: 2000 }).map(parseNotation);
  const accepted = outcomes.flatMap((parsed) => (isRefusal(parsed) ? [] : [parsed.terms]));
  expect(accepted.length).toBeGreaterThan(100);
  expect(accepted.length).toBeLessThan(1900);
  for (const terms of accepted) {
    const rolled = rollTerms(terms, 'seed');
    expect(rolled.every(({ faces, sides }) => faces.every((face) => face >= 1 && face <= sides))).toBe(true);
    expect(Number.isSafeInteger(totalOf(rolled))).toBe(true);
    expect(parseNotation(writeTerms(rolled))).toEqual({ terms });
  }
});
