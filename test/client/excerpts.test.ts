import { expect, test } from 'vitest';
import { excerptOf } from '../../client/features/story/excerpts.ts';

const marked = (text: string, query: string) =>
  excerptOf(text, query)
    .map((piece) => (piece.isMatch ? `[${piece.text}]` : piece.text))
    .join('');

const RAIN = 'The rain goes on. '.repeat(30);

test.each([
  ['A potion of healing', 'healing potion', 'A [potion] of [healing]'],
  ['The Cœur  Noir', '"coeur noir"', 'The [Cœur Noir]'],
  ['Straße 👍 ｶﾞｲﾄﾞ', 'ss ガイド', 'Stra[ß]e 👍 [ｶﾞｲﾄﾞ]'],
])('in %s, %s is marked', (text, query, result) => {
  expect(marked(text, query)).toBe(result);
});

test('words that come late, or far apart, are all shown', () => {
  const late = marked(`${RAIN}Captain Orla waits.`, 'orla captain');
  expect(late).toMatch(/^….{20,90}\[Captain\] \[Orla\] waits\.$/);
  const apart = marked(`${RAIN}Orla. ${RAIN}The captain. ${RAIN}`, 'orla captain');
  expect(apart).toMatch(/^…[^…]+\[Orla\][^…]+…[^…]+\[captain\][^…]+…$/);
  expect(apart.length).toBeLessThan(220);
});

test('a note that only its title matched shows its start', () => {
  expect(marked(RAIN, 'orla')).toMatch(/^The rain.{170,180}…$/);
});
