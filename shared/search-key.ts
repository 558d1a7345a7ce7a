/** The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. Other scripts' marks are letters. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u0652]/g;

/** Those that Unicode does not take apart, the quotes and dashes that keyboards dress up, and signs that do not show. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  þ: 'th',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '„': '"',
  '«': '"',
  '»': '"',
  '‐': '-',
  '–': '-',
  '—': '-',
  '−': '-',
  '\u00ad': '',
  '\u200b': '',
  '\u200e': '',
  '\u200f': '',
};
const ORNATE = new RegExp(`[${Object.keys(PLAIN).join('')}]`, 'g');

/** Text as a search compares it: without case or accents, and with single spaces between words only. */
export const searchKey = (text: string) =>
  text
    .normalize('NFKD')
    // By way of capitals, so that ß is ss.
    .toUpperCase()
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(ORNATE, (letter) => PLAIN[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim()
    .normalize('NFC');

/** What a text must all hold to be found: each phrase in quotes, and each other word. */
export function searchTerms(query: string): string[] {
  const key = searchKey(query);
  const terms = key
    .split('"')
    // A quote that is still open is a phrase that is being typed.
    .flatMap((part, index) => (index % 2 ? part.trim() : part.split(' ')))
    .filter(Boolean);
  return terms.length > 0 ? [...new Set(terms)] : [key];
}

/** Whether each term is in one of the keys. */
export const holdsAll = (terms: readonly string[], ...keys: string[]) =>
  terms.every((term) => keys.some((key) => key.includes(term)));
