import type { FeedEntry } from '../../../shared/game/client.ts';
import { memoized } from '../../../shared/memoized.ts';

/** The filter that leaves in the routine entries, and folds nothing. Any other is a character's id, or blank for everyone. */
export const EVERY_ENTRY = 'every entry';

/**
 * The story without its turns' ends and the like. The newest entry stays, to show that it went through, and so does
 * one that starts a round or has been corrected. Bookkeeping stays too, to be folded.
 */
export const withoutRoutine = (entries: readonly FeedEntry[]) =>
  entries.filter(
    ({ routine, bookkeeping, marker, change }, index) =>
      !routine ||
      bookkeeping === true ||
      marker !== undefined ||
      change !== undefined ||
      index === entries.length - 1,
  );

/** In the reader's own zone. */
const dayOf = memoized(({ at }: FeedEntry) => new Date(at).setHours(0, 0, 0, 0));

export const isNewDay = (before: FeedEntry | undefined, entry: FeedEntry) =>
  before !== undefined && dayOf(before) !== dayOf(entry);

/** A line of the story: one entry, or a run of bookkeeping. `seq` is its first entry's. */
export interface Row {
  seq: number;
  entries: [FeedEntry, ...FeedEntry[]];
  startsDay: boolean;
}

/** Each entry has a row of its own, unless it `folds` and so does the one before it, on the same day. */
export function inRows(
  entries: readonly FeedEntry[],
  folds: (entry: FeedEntry) => boolean | undefined,
): Row[] {
  const rows: Row[] = [];
  for (const [index, entry] of entries.entries()) {
    const [before, row] = [entries[index - 1], rows.at(-1)];
    const startsDay = isNewDay(before, entry);
    if (row && before && folds(before) && folds(entry) && !startsDay) row.entries.push(entry);
    else rows.push({ seq: entry.seq, entries: [entry], startsDay });
  }
  return rows;
}
