import type { Table } from '../table/table.ts';

/** The lists and records that play can grow without end. A fold copies each one that it changes. */
const growingIn = ({ sight, aliases, owners, game: { tries, combat } }: Table): (object | undefined)[] => [
  sight,
  aliases,
  owners,
  tries,
  combat?.order,
  combat?.taken,
  combat?.reeling,
  combat?.spentConviction,
];

/** The size of the largest of them that a fold changed. */
export function largestChanged(before: Table, after: Table): number {
  const old = growingIn(before);
  return Math.max(
    ...growingIn(after).map((each, index) => (each && each !== old[index] ? Object.keys(each).length : 0)),
  );
}
