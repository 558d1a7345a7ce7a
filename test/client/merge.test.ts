import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeNotes } from '../../client/features/notes/merge.ts';

const note = (text: string, title = 'Clues') => ({ title, text });
const merged = (base: string, theirs: string, mine: string) =>
  mergeNotes(note(base), note(theirs), note(mine)).text;

test.each([
  ['both write on a blank page', '', 'A bell', 'A key', 'A bell\nA key'],
  ['both add at the end', 'One', 'One\nTwo', 'One\nThree', 'One\nTwo\nThree'],
  ['both add the same', 'One', 'One\nTwo', 'One\nTwo', 'One\nTwo'],
  ['they change neighbouring lines', 'a\nb', 'A\nb', 'a\nB', 'A\nB'],
  ['they change the same line', 'a\nowes 5\nc', 'a\nowes 6\nc', 'a\nowes 7\nc', 'a\nowes 6\nowes 7\nc'],
  ['one removes a line that the other changes', 'a\nb\nc', 'a\nc', 'a\nB\nc', 'a\nB\nc'],
  ['one removes a line, and the other adds far off', 'a\nb\nc', 'b\nc', 'a\nb\nc\nd', 'b\nc\nd'],
  [
    'they end their lists with the same line',
    'x',
    'x\nAna\n- rope',
    'x\nBo\n- rope',
    'x\nAna\n- rope\nBo\n- rope',
  ],
])('when %s', (_, base, theirs, mine, expected) => {
  expect(merged(base, theirs, mine)).toBe(expected);
});

test('no line that either of them wrote is ever lost', () => {
  const text = fc.array(fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f', ''), { maxLength: 7 });
  const keepsAll = fc.property(text, text, text, (base, theirs, mine) => {
    const lines = merged(base.join('\n'), theirs.join('\n'), mine.join('\n')).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining([...theirs, ...mine].filter((line) => line && !base.includes(line))),
    );
  });
  fc.assert(keepsAll, { seed: 2026, numRuns: 500 });
});

test('a new title stands, whoever gave it', () => {
  expect(mergeNotes(note(''), note('', 'Theirs'), note('x')).title).toBe('Theirs');
  expect(mergeNotes(note(''), note('x'), note('', 'Mine')).title).toBe('Mine');
});

test('of two new titles, the later one opens the text', () => {
  expect(mergeNotes(note('x'), note('x', 'Theirs'), note('x', 'Mine'))).toEqual(
    note('Also titled: Mine\n\nx', 'Theirs'),
  );
});
