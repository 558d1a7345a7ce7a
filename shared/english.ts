export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** `somewhat-familiar` as `somewhat familiar`. */
export const spaced = (word: string) => word.replaceAll('-', ' ');

/** `handDice` as `Hand dice`. */
export const inWords = (key: string) =>
  capitalise(key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));

const SMALL_WORDS = new Set(['of', 'in', 'the']);

/** `mind-link` as `Mind Link`. */
export const titled = (word: string) =>
  word
    .split('-')
    .map((each, index) => (index > 0 && SMALL_WORDS.has(each) ? each : capitalise(each)))
    .join(' ');

/** `Mind Link` as `mind-link`: the id that a name gives. */
export const idOf = (name: string) =>
  (
    name
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  ).join('-');

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

export const signed = (value: number) => (value < 0 ? `${value}` : `+${value}`);

export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

/** Ends a sentence that closes with someone's own words. */
export const stopped = (text: string) => (/[.!?…。]$/.test(text) ? text : `${text}.`);
