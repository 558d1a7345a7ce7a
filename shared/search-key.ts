/** The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. Other scripts' marks are letters. */
const ACCENTS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u064b-\u0652]/g;

/** Those that Unicode does not take apart, and the quotes that a phone's keyboard curls. */
const PLAIN: Record<string, string> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ς: 'σ',
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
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
