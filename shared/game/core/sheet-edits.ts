import { sameJson } from '../../json.ts';
import type { Sheet, SheetChanges } from './sheet.ts';

export const changedSheet = (sheet: Sheet, changes: SheetChanges) =>
  Object.fromEntries(Object.entries({ ...sheet, ...changes }).filter(([, value]) => value !== null)) as Sheet;

/** The fields in which two sheets differ, as each has them. */
export function differences(old: SheetChanges, next: SheetChanges): Record<'from' | 'to', SheetChanges> {
  const fields = (Object.keys({ ...next, ...old }) as (keyof Sheet)[]).filter(
    (field) => !sameJson(old[field] ?? null, next[field] ?? null),
  );
  const valuesIn = (sheet: SheetChanges) =>
    Object.fromEntries(fields.map((field) => [field, sheet[field] ?? null]));
  return { from: valuesIn(old), to: valuesIn(next) };
}

type Entries<Value> = [key: string, value: Value][];

/** What is there now, with each entry that an edit added, changed or removed. */
function mergeEntries<Value>(now: Entries<Value>, from: Entries<Value>, to: Entries<Value>): Entries<Value> {
  const [merged, before, after] = [new Map(now), new Map(from), new Map(to)];
  for (const key of before.keys()) if (!after.has(key)) merged.delete(key);
  for (const [key, value] of after) if (!sameJson(before.get(key), value)) merged.set(key, value);
  return [...merged];
}

function mergeField(field: keyof Sheet, now: Sheet, from: SheetChanges, to: SheetChanges): unknown {
  const merge = <Value>(entriesOf: (sheet: SheetChanges) => Entries<Value>) =>
    mergeEntries(entriesOf(now), entriesOf(from), entriesOf(to));
  switch (field) {
    case 'powers':
      return merge(({ powers }) => (powers ?? []).map((each) => [each.power, each])).map(([, each]) => each);
    case 'feats':
      return merge(({ feats }) => (feats ?? []).map((feat) => [feat, true])).map(([feat]) => feat);
    case 'levels':
    case 'abilities':
    case 'saves':
    case 'ki': {
      const merged = merge((sheet) => Object.entries<number | undefined>(sheet[field] ?? {}));
      if (merged.length === 0 && field !== 'levels') return null;
      return { ...(field === 'ki' && { max: 0 }), ...Object.fromEntries(merged) };
    }
    default:
      return sameJson(from[field], to[field]) ? (now[field] ?? null) : to[field];
  }
}

/**
 * The changes that bring an edit onto a sheet that someone else may have changed since the edit began.
 * Of each field that `from` gives, only the parts that differ between `from` and `to` are touched.
 */
export const mergeEdit = (now: Sheet, from: SheetChanges, to: SheetChanges): SheetChanges =>
  Object.fromEntries(
    (Object.keys(to) as (keyof Sheet)[]).map((field) => {
      const isMerged = field in from && !sameJson(now[field] ?? null, from[field]);
      return [field, isMerged ? mergeField(field, now, from, to) : to[field]];
    }),
  );
