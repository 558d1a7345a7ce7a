import { searchKey, searchTerms } from '../../../shared/search-key.ts';

/** About this many characters are shown besides the matches. */
const ROOM = 180;

/** However many terms there are, each has this many on either side. */
const LEAST_AROUND = 25;

type Span = [start: number, end: number];

/** A stretch of a search result. */
export interface Piece {
  text: string;
  isMatch: boolean;
}

/** Each term's matches, by letter. The key of a text can be longer or shorter than the text. */
function matchesIn(letters: string[], terms: string[]): Span[][] {
  const keyOf = new Map([...new Set(letters)].map((letter) => [letter, searchKey(letter).normalize('NFD')]));
  const keys = letters.map((letter) => (letter === ' ' ? letter : (keyOf.get(letter) ?? '')));
  const letterAt = keys.flatMap((key, index) => Array<number>(key.length).fill(index));
  const whole = keys.join('');
  return terms.map((composed) => {
    const term = composed.normalize('NFD');
    const spans: Span[] = [];
    for (let at = 0; term && (at = whole.indexOf(term, at)) >= 0; at += term.length)
      spans.push([letterAt[at] ?? 0, (letterAt[at + term.length - 1] ?? 0) + 1]);
    return spans;
  });
}

/** One match of each term: the rarest term's first, and of the others the nearest to that. */
function closestTogether(matches: Span[][]): Span[] {
  const found = matches.filter((spans) => spans.length > 0).sort((one, other) => one.length - other.length);
  const distance = ([start]: Span) => Math.abs(start - (found[0]?.[0]?.[0] ?? 0));
  return found.map((spans) => spans.reduce((best, span) => (distance(span) < distance(best) ? span : best)));
}

/** A text cut down to the places that hold a query's terms. */
export function excerptOf(text: string, query: string): Piece[] {
  const letters = Array.from(text.normalize('NFC').replace(/\s+/g, ' ').trim());
  const matches = matchesIn(letters, searchTerms(query));
  const chosen = closestTogether(matches);
  const around = Math.max(LEAST_AROUND, Math.floor(ROOM / (2 * chosen.length || 1)));
  const shown = letters.map((_, index) => letters.length <= ROOM || (chosen.length === 0 && index < ROOM));
  for (const [start, end] of chosen) shown.fill(true, Math.max(0, start - around), end + around);
  const marked = letters.map(() => false);
  for (const [start, end] of matches.flat()) marked.fill(true, start, end);

  const pieces: Piece[] = [];
  for (const [index, letter] of letters.entries()) {
    if (!shown[index] && shown[index - 1] === false) continue;
    const piece = shown[index]
      ? { text: letter, isMatch: marked[index] === true }
      : { text: '…', isMatch: false };
    const last = pieces.at(-1);
    if (last?.isMatch === piece.isMatch) last.text += piece.text;
    else pieces.push(piece);
  }
  return pieces;
}
