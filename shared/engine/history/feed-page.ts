import { LIMITS } from '../../limits.ts';
import type { Table, Viewer } from '../model/table.ts';
import { viewEntry, viewingEntry } from '../views/feed.ts';
import type { EntryView } from '../model/view-types.ts';
import { mayReadWithdrawn } from '../views/withdrawn.ts';
import { isTalk, type Entry } from '../model/entry.ts';
import type { CurrentEntry } from '../log/fold.ts';
import type { TableHistory } from './history.ts';

/**
 * The first `limit` entries that a viewer may see after `after`, or else the last before `before`.
 * They read as they stood at `at`, or else as they do `now`. If it is to `count` only the story, bookkeeping comes
 * on top of the limit, as far as a page has room.
 */
export async function viewPage(
  history: TableHistory,
  now: Table,
  viewer: Viewer,
  query: { after?: number; before?: number; at?: number; limit?: number; count?: 'all' | 'story' },
): Promise<EntryView[]> {
  const context = { rules: history.rules, now, viewer };
  const { after, at = now.seq, before = at + 1, limit = 100, count } = query;
  let counted = 0;
  const page: { current: CurrentEntry; view: EntryView }[] = [];
  for await (const current of after === undefined
    ? history.backwards(before, at, now.reach)
    : history.forwards(after, at, now.reach)) {
    if (current.entry.seq >= before) break;
    const view = await history.inTurns(viewingEntry(context, current));
    if (!view) continue;
    page.push({ current, view });
    if (count !== 'story' || !view.bookkeeping) counted++;
    if (counted === limit || page.length === Math.max(limit, LIMITS.entriesPerPage)) break;
  }
  if (after === undefined) page.reverse();

  const ofOthers = page
    .map(({ current }) => current.entry)
    .filter((entry) => !mayReadWithdrawn(entry, viewer));
  const struck = await withdrawnSince(history, ofOthers, at, now);
  return page.flatMap(({ current, view }) =>
    struck.has(view.seq) ? (viewEntry(context, current, true) ?? []) : view,
  );
}

/**
 * The talk among some entries that stands struck out by a correction after `at`.
 * A replay shows the past as it was, but must not show words that have been withdrawn since.
 */
async function withdrawnSince(history: TableHistory, entries: Entry[], at: number, now: Table) {
  const talk = entries.filter(isTalk).map(({ seq }) => seq);
  if (talk.length === 0) return new Set<number>();
  const lastInReach = Math.min(now.seq, Math.max(...talk) + now.reach);
  return talkStruckIn(history, at, lastInReach);
}

/** The talk that the corrections with `after < seq <= upTo` leave struck out. */
export async function talkStruckIn(history: TableHistory, after: number, upTo: number): Promise<Set<number>> {
  const struck = new Set<number>();
  for await (const { revisions = [] } of history.entries(after, upTo)) {
    for (const { seq, change } of revisions.filter(isTalk)) {
      if (change === 'undone') struck.add(seq);
      else struck.delete(seq);
    }
  }
  return struck;
}
