import { searchKey } from '../../shared/search-key.ts';

/** About this many characters are shown on each side of a match. */
const AROUND = 90;

/** Text cut down to its first match, which is marked. The key of a text can be longer or shorter than the text. */
export function Found({ text, words }: { text: string; words: string }) {
  const letters = Array.from(text.normalize('NFC').replace(/\s+/g, ' '));
  const keys = letters.map(searchKey);
  const key = searchKey(words);
  const at = keys.join('').indexOf(key);
  const letterAt = (offset: number) => {
    let length = 0;
    return keys.findIndex((each) => (length += each.length) > offset);
  };
  const [start, end] = at < 0 ? [0, 0] : [letterAt(at), letterAt(at + key.length - 1) + 1];
  const part = (from: number, to: number) => letters.slice(Math.max(0, from), to).join('');
  return (
    <>
      {start > AROUND && '…'}
      {part(start - AROUND, start)}
      {end > start && <mark>{part(start, end)}</mark>}
      {part(end, end + AROUND)}
      {letters.length > end + AROUND && '…'}
    </>
  );
}
