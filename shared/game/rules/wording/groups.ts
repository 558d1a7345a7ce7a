import { listed } from '../../../english.ts';
import { splitNumber } from '../../../names.ts';

const NUMBERS = 'two three four five six seven eight nine ten eleven twelve'.split(' ');

const inLetters = (count: number) => NUMBERS[count - 2] ?? `${count}`;

/** The first ending that matches makes the plural. */
const PLURALS: [RegExp, string][] = [
  [/([^su]s|folk|fish|sheep|deer|dead|samurai|men)$/, '$1'],
  [/(?<!hu|sha)man$/, 'men'],
  [/(l|ar|thie)f$/, '$1ves'],
  [/([^aeiou])y$/, '$1ies'],
  [/(s|x|z|ch|sh|hero)$/, '$1es'],
  [/$/, 's'],
];

/** "four marines". A name that English would not simply put in the plural is counted as it stands. */
function several(count: number, stem: string): string {
  if (!/^[a-z' -]+[a-z]$/i.test(stem) || /\b(of|the|in|with)\b/i.test(stem)) return `${stem} ×${count}`;
  const common = stem.replace(/(?<=^| )[A-Z][a-z]+(?= |$)/g, (word) => word.toLowerCase());
  const [ending = '', plural = ''] = PLURALS.find(([each]) => each.test(common)) ?? [];
  return `${inLetters(count)} ${common.replace(ending, plural)}`;
}

const MOST_NAMED = 3;

/** Names in few words, with those that differ only by a number as one: "Kana and four marines". */
export function inShort(all: readonly string[]): string {
  // Those out of sight are all "someone".
  const names = [...new Set(all)];
  const groups = new Map<string, string[]>();
  for (const name of names) {
    const [stem] = splitNumber(name);
    if (!groups.get(stem)?.push(name)) groups.set(stem, [name]);
  }
  const named = [...groups].slice(0, groups.size > MOST_NAMED ? MOST_NAMED - 1 : undefined);
  const others = names.length - named.flatMap(([, members]) => members).length;
  return listed([
    ...named.map(([stem, members]) => (members.length > 1 ? several(members.length, stem) : members.join())),
    ...(others > 0 ? [`${inLetters(others)} others`] : []),
  ]);
}

const IRREGULAR: Record<string, string> = { is: 'are', has: 'have', flies: 'fly', tries: 'try' };

/** "is dying" or "cuts down", as so many would do it. */
export const agreeing = (count: number, predicate: string) =>
  count > 1
    ? predicate.replace(/^\w+s\b/, (verb) => IRREGULAR[verb] ?? verb.replace(/(?<=ss|ch|sh)es$|s$/, ''))
    : predicate;
