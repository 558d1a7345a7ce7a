import type { Chance } from '../support/chance.ts';

const ODD_VALUES = [
  ...[null, true, undefined, [], {}, [[]], [null]],
  ...[0, -1, 0.5, 1000, 1e9, 2 ** 53, 1e308],
  ...['', ' ', '__proto__', 'constructor', 'c2', 'c7', 'c999', 'e3', 'gm', '\0', '\ud800', 'x'.repeat(3000)],
];

/** The same JSON with one value, at any depth, replaced, left out, doubled or put under another key. */
export function mutate(chance: Chance, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || chance.percent(5)) return chance.pick(ODD_VALUES);
  const entries = Object.entries(value as Record<string, unknown>);
  const chosen = chance.pick(
    entries.flatMap((entry) => (typeof entry[1] === 'object' ? [entry, entry, entry] : [entry])),
  );
  if (!chosen) return chance.pick(ODD_VALUES);
  if (chance.percent(10)) entries.push([chance.pick(['__proto__', 'extra', 'toString']), chosen[1]]);
  else chosen[1] = mutate(chance, chosen[1]);
  return Array.isArray(value) ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}
