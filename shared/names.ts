import { listed } from './english.ts';
import { LIMITS } from './limits.ts';

/** Names with the same key read the same: they differ only in case, spacing or Unicode form. */
export const nameKey = (name: string) =>
  name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

export const isSameName = (one: string, other: string) => nameKey(one) === nameKey(other);

/** The name is cut short where the two would pass the limit, and never within a character. */
export const withSuffix = (name: string, suffix: string) =>
  `${name.slice(0, LIMITS.nameLength - suffix.length).replace(/\p{Surrogate}$/u, '')}${suffix}`;

export const numbered = (stem: string, number?: number) =>
  number === undefined ? stem : withSuffix(stem, ` ${number}`);

/** The name, or if it is taken, the first of "Ape 2", "Ape 3" and so on that is not. */
export function freeName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  let free = name;
  for (let number = 2; keys.has(nameKey(free)); number++) free = numbered(name, number);
  return free;
}

/** One more than the highest number that the name has among these. Standing bare, it counts as 1. */
export function nextNumber(name: string, taken: readonly string[]): number {
  const key = nameKey(name);
  const numbers = taken.map(nameKey).map((other) => {
    if (!other.startsWith(key)) return 0;
    return other === key ? 1 : Number(/^ (\d{1,5})$/.exec(other.slice(key.length))?.[1] ?? 0);
  });
  return Math.max(0, ...numbers) + 1;
}

/** "Ape 3" as "Ape" and 3. */
export function splitNumber(name: string): [stem: string, number?: number] {
  const [, stem, digits] = /^(.+) (\d{1,5})$/.exec(name) ?? [];
  return stem === undefined ? [name] : [stem, Number(digits)];
}

/** Names, with three or more that are numbered in a row as one: "Kana and Ape 1 to 6". */
export function listedNames(names: readonly string[]): string {
  const runs: string[][] = [];
  for (const name of names) {
    const [stem, number = NaN] = splitNumber(name);
    const run = runs.at(-1);
    if (run?.at(-1) === `${stem} ${number - 1}`) run.push(name);
    else runs.push([name]);
  }
  return listed(
    runs.flatMap((run) =>
      run.length < 3 ? run : `${run[0] ?? ''} to ${splitNumber(run.at(-1) ?? '')[1] ?? ''}`,
    ),
  );
}
