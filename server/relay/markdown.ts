// Discord's Markdown, and its limit on the length of a message.
const LONGEST_MESSAGE = 2000;

/** It has no width, and breaks up what Discord would otherwise recognise. */
const BREAK = '\u200b';

/** Text that Discord shows as it is, with no formatting, link or mention. */
export const plain = (text: string) =>
  text
    .replace(/[\\*_~`|<>[\]]/g, '\\$&')
    // A heading, small print or a list.
    .replace(/^(\s*)([#+-])/gm, '$1\\$2')
    .replace(/^(\s*\d+)\./gm, '$1\\.')
    .replace(/@|:(?=\/\/)/g, `$&${BREAK}`)
    // An invite needs no https://, and gets its card even where embeds are suppressed.
    .replace(/\b(discord\w*)\./gi, `$1${BREAK}.`);

/** The start of a text, on one line. */
export function shortened(text: string, most: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length <= most ? line : `${line.slice(0, most).replace(/ \S{0,20}$|\p{Surrogate}$/u, '')}…`;
}

/** The place nearest after the middle that is between paragraphs, sentences or words, or else characters. */
function middleOf(text: string): number {
  const middle = Math.floor(text.length / 2);
  const after = text.slice(middle, middle * 1.5);
  const found = [/\n/, /(?<=[.!?])\s/, /\s/, /[^\udc00-\udfff]/].map((place) => after.search(place));
  return middle + (found.find((index) => index >= 0) ?? 0);
}

/** A text as one message, or as several if it is too long. Each is escaped and then given to `dress`. */
export function inMessages(text: string, dress: (escaped: string) => string): string[] {
  const whole = dress(plain(text.trim()));
  if (whole.length <= LONGEST_MESSAGE) return [whole];
  const middle = middleOf(text);
  return [text.slice(0, middle), text.slice(middle)].flatMap((half) =>
    half.trim() ? inMessages(half, dress) : [],
  );
}
