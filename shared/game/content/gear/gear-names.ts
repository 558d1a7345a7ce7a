// A sheet's gear is a list of whatever people typed. This reads a listed thing, and how many, out of those words.
import { idOf } from '../../../english.ts';
import { withSuffix } from '../../../names.ts';

/** Something that goes by a name, and perhaps by others. */
export interface Named {
  id: string;
  name: string;
  otherNames?: readonly string[];
}

const COUNT_FIRST = /^(\d{1,2})\s*[x×]?\s+(?!f(?:t|eet|oot)\b)(.+)$/i;
const COUNT_LAST = /^(.+?)(?:\s+x|\s*×|\s*\(\s*[x×]?)\s*(\d{1,2})\s*\)?$/i;

/** "3 smoke grenades", "Smoke grenade x3" and "Smoke grenade (3)" are all three of one thing. */
export function readCount(written: string): { name: string; count: number } {
  const plain = written.normalize('NFKC').trim();
  const [first, last] = [COUNT_FIRST.exec(plain), COUNT_LAST.exec(plain)];
  return { name: first?.[2] ?? last?.[1] ?? written, count: Number(first?.[1] ?? last?.[2] ?? 1) };
}

export const withCount = (name: string, count: number) =>
  count === 1 ? name : withSuffix(name, ` ×${count}`);

/** The list with one fewer of what is written at that place in it. */
export const withOneFewer = (gear: readonly string[], place: number) =>
  gear.flatMap((written, index) => {
    if (index !== place) return written;
    const { name, count } = readCount(written);
    return count > 1 ? withCount(name, count - 1) : [];
  });

/** Case, plurals, the order of the words and a length in feet make no difference: "Rope, silk (50 ft)" is silk rope. */
const keyOf = (name: string) =>
  idOf(name.normalize('NFKC').replace(/\d+[\s-]*f(?:t|eet|oot)\b/gi, ' '))
    .replaceAll('armor', 'armour')
    .split('-')
    .filter((word) => !['a', 'an', 'the', 'of'].includes(word))
    .map((word) => word.replace(/[es]+$/, ''))
    .sort()
    .join();

/** Finds a row by its id or any of its names. Of two with one name, it is the first. */
export function finderOf<Row extends Named>(rows: readonly Row[]): (name: string) => Row | undefined {
  const keyed = rows.flatMap((row) =>
    [row.id, row.name, ...(row.otherNames ?? [])].map((name) => [keyOf(name), row] as const),
  );
  const byKey = new Map(keyed.reverse());
  return (name) => byKey.get(keyOf(name));
}
