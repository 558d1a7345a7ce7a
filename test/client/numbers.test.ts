import { expect, test } from 'vitest';
import { readWholeNumber } from '../../client/ui/fields/wholeNumber.ts';

test.each([
  ['−2', -2],
  ['– 2', -2],
  ['－２', -2],
  ['\u200e+3 ', 3],
  ['-0', 0],
  ['25,000', 25_000],
  ['25\u202f000', 25_000],
])('"%s" is %i', (typed, number) => {
  expect(readWholeNumber(typed)).toBe(number);
});

test.each(['', '-', '2.5', '2,5', '2.000', '1e3', '0x10', '2 3', '--2', '½'])(
  '"%s" is no whole number',
  (typed) => {
    expect(readWholeNumber(typed)).toBeUndefined();
  },
);
