import { holdsAll, searchKey, searchTerms } from '../../search-key.ts';
import type { Entry } from '../model/entry.ts';
import { revisionsBy } from '../log/fold.ts';
import { TableHistory } from '../history/history.ts';
import { GM, type Table, type Viewer } from '../model/table.ts';
import { viewingEntry } from '../views/feed.ts';
import type { EntryView } from '../model/view-types.ts';
import { ProjectionReader, type EntryProjection } from './entries.ts';
import { spansOver } from './pages.ts';

const TEXTS: EntryProjection<string> = {
  name: 'text',
  *valueOf(context, current) {
    const view = yield* viewingEntry(context, current);
    // A search for a name would find little else.
    return view && !view.bookkeeping ? searchKey(view.text) : undefined;
  },
};

/** Brings up to date all that a search reads. It starts at the oldest, since a search that overtakes it starts at the newest. */
export async function prepareSearch(history: TableHistory, now: Table): Promise<void> {
  const pages = new ProjectionReader(history, now, TEXTS, GM).read(1, now.seq, 'forwards');
  while (!(await pages.next()).done);
}

/**
 * The first `limit` entries after `after`, or else the last before `before`, whose text holds the terms of `q`.
 * Once it `isLate` it stops, and says which entry it has `reached`.
 * G7: it reads only the text that this viewer is shown, so neither a hit nor its absence tells them more.
 */
export async function searchLog(
  history: TableHistory,
  now: Table,
  viewer: Viewer,
  query: { q: string; after?: number; before?: number; limit?: number },
  isLate = () => false,
): Promise<{ entries: EntryView[]; reached?: number }> {
  const { after, before = Infinity, limit = 100 } = query;
  const terms = searchTerms(query.q);
  const [from, upTo] = [(after ?? 0) + 1, Math.min(now.seq, before - 1)];
  const order = after === undefined ? 'backwards' : 'forwards';
  const ends = spansOver(from, upTo).map((span) => (order === 'forwards' ? span.upTo : span.after + 1));
  const hits: { seq: number; rev?: number }[] = [];
  let reached: number | undefined;
  for await (const page of new ProjectionReader(history, now, TEXTS, viewer).read(from, upTo, order)) {
    if (hits.push(...page.filter(({ value }) => holdsAll(terms, value))) >= limit) break;
    const end = order === 'forwards' ? ends.shift() : ends.pop();
    reached = ends.length > 0 && isLate() ? end : undefined;
    if (reached !== undefined) break;
  }

  const views: EntryView[] = [];
  // A correction can be very long, and its hits lie together.
  let correction: Entry | undefined;
  for (const { seq, rev } of hits.slice(0, limit).sort((one, other) => one.seq - other.seq)) {
    if (rev !== undefined && correction?.seq !== rev) correction = await history.entry(rev);
    const revisions = rev !== undefined && correction ? revisionsBy(correction) : [];
    const current = {
      entry: await history.entry(seq),
      revised: revisions.find(({ revision }) => revision.seq === seq),
    };
    const view = await history.inTurns(viewingEntry({ rules: history.rules, now, viewer }, current));
    if (view) views.push(view);
  }
  return { entries: views, reached };
}
