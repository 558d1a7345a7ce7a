import type { RuleSet } from '../model/rule-set.ts';
import type { Table } from '../model/table.ts';

/** The lists and records that play can grow without end. A fold copies each one that it changes. */
const growingIn = ({ cost }: RuleSet, table: Table) => [
  table.sight,
  table.wasRevealed,
  table.aliases,
  table.owners,
  table.retracted,
  table.mends.names,
  table.mends.arrivals,
  table.mends.secrets,
  table.mends.titles,
  table.notes,
  ...cost.growingIn(table.game),
];

const sizeOf = (each: object) => (Array.isArray(each) ? each : Object.keys(each)).length;

/** The size of the largest of them that a fold changed. */
export function largestChanged(rules: RuleSet, before: Table, after: Table): number {
  const old = growingIn(rules, before);
  return growingIn(rules, after).reduce<number>(
    (most, each, index) => (each && each !== old[index] ? Math.max(most, sizeOf(each)) : most),
    0,
  );
}
