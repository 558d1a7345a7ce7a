import { sameJson } from '../../../json.ts';
import { nameKey } from '../../../names.ts';
import { own } from '../../../own.ts';
import { weaponFrom } from '../../content/gear/gear.ts';
import type { Sheet, SheetChanges } from '../../model/sheet.ts';
import { MOST_WEALTH } from '../../model/terms.ts';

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

/** A list may hold the same item twice, as a feat that stacks does. */
function numbered<Item>(items: readonly Item[], keyOf: (item: Item) => string): Entries<Item> {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return [`${counts.get(key) ?? 0} ${key}`, item];
  });
}

/** Line by line, so that two people who write at once both keep what they wrote. */
function mergeNotes(now: string, from: string, to: string): string {
  const linesOf = (text: string) => numbered(text ? text.split('\n') : [], (line) => line);
  return mergeEntries(linesOf(now), linesOf(from), linesOf(to))
    .map(([, line]) => line)
    .join('\n');
}

function mergeField(field: keyof Sheet, now: Sheet, from: SheetChanges, to: SheetChanges): unknown {
  const merge = <Value>(entriesOf: (sheet: SheetChanges) => Entries<Value>) =>
    mergeEntries(entriesOf(now), entriesOf(from), entriesOf(to));
  switch (field) {
    case 'powers':
      return merge(({ powers }) => (powers ?? []).map((each) => [each.power, each])).map(([, each]) => each);
    case 'items':
      return merge(({ items }) => (items ?? []).map((each) => [nameKey(each.name), each])).map(
        ([, each]) => each,
      );
    case 'feats':
    case 'gear':
      return merge((sheet) => numbered(sheet[field] ?? [], (item) => item)).map(([, item]) => item);
    case 'weapons':
      return merge(({ weapons }) => numbered(weapons ?? [], (each) => weaponFrom(each).id)).map(
        ([, each]) => each,
      );
    case 'wealth':
      return typeof from.wealth === 'number' && typeof to.wealth === 'number' && now.wealth !== undefined
        ? Math.min(MOST_WEALTH, Math.max(0, now.wealth + to.wealth - from.wealth))
        : to.wealth;
    case 'notes':
      return mergeNotes(now.notes ?? '', from.notes ?? '', to.notes ?? '') || null;
    case 'skills':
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

/** A lock on the sheets leaves notes and gear open, but for gaining gear that could be sold. */
export const isJottingOnly = (changes: SheetChanges) =>
  Object.keys(changes).length > 0 &&
  Object.keys(changes).every((field) => field === 'notes' || field === 'gear');

/** The same for a level's choices, whose ranks and points add to what is there, even if an earlier level is undone. */
export function mergeGains(now: Sheet, from: SheetChanges, to: SheetChanges): SheetChanges {
  const merged = mergeEdit(now, from, to);
  for (const field of ['skills', 'abilities'] as const) {
    if (!(field in from && field in to)) continue;
    const [has, had, chose] = [now, from, to].map(
      (sheet): Partial<Record<string, number>> => sheet[field] ?? {},
    );
    const amountIn = (amounts: typeof has = {}, key: string) => own(amounts, key) ?? 0;
    const [least, most] = field === 'skills' ? [0, 100] : [-50, 50];
    const amounts = Object.keys({ ...has, ...chose }).map((key) => {
      const amount = amountIn(has, key) + amountIn(chose, key) - amountIn(had, key);
      return [key, Math.min(most, Math.max(least, amount))] as const;
    });
    const kept = amounts.filter(([, amount]) => amount !== 0);
    merged[field] = kept.length > 0 ? Object.fromEntries(kept) : null;
  }
  return merged;
}
