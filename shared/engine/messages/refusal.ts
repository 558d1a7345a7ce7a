export type RefusalCode =
  'invalid' | 'forbidden' | 'not-found' | 'rule' | 'stale' | 'rate-limited' | 'unavailable';

/** A sentence whose characters are not named yet, since only a view knows whom its reader may see (G7). */
export type Phrase = (string | { characterId: string })[];

export interface Refusal {
  code: RefusalCode;
  reason: Phrase;
}

export const isRefusal = (result: object): result is Refusal => 'code' in result;

export const reasonText = (phrase: Phrase, nameOf: (characterId: string) => string) =>
  phrase.map((piece) => (typeof piece === 'string' ? piece : nameOf(piece.characterId))).join('');

type Blank = string | number | { id: string };

const refusing =
  (code: RefusalCode) =>
  (words: TemplateStringsArray, ...blanks: Blank[]): Refusal => ({
    code,
    reason: words.flatMap((text, index): Phrase => {
      const blank = blanks[index];
      if (blank === undefined) return [text];
      return [text, typeof blank === 'object' ? { characterId: blank.id } : String(blank)];
    }),
  });

export const rule = refusing('rule');
export const invalid = refusing('invalid');
export const forbidden = refusing('forbidden');
export const notFound = refusing('not-found');
export const stale = refusing('stale');

/** The same words for a character that is hidden as for one that never was. */
export const NO_SUCH_CHARACTER = notFound`That character is not at this table.`;
