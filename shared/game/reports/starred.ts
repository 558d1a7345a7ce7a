import type { TableHistory } from '../../engine/history/history.ts';
import { SPECTATOR, type Table, type Viewer } from '../../engine/model/table.ts';
import { ProjectionReader, type EntryProjection } from '../../engine/projections/entries.ts';
import { spansOver } from '../../engine/projections/pages.ts';
import { viewingEntry } from '../../engine/views/feed.ts';
import type { SessionView } from './types.ts';

export interface Starred {
  seq: number;
  text: string;
}

/** Words are kept whole. What was taken back has none. */
const HEADLINES: EntryProjection<string> = {
  name: 'headlines',
  *valueOf(context, current) {
    const view = yield* viewingEntry(context, current);
    return view && !view.undone ? (view.speech ? view.text : view.headline) : undefined;
  },
};

/** A session's starred entries that stand. G7: for a player, only those that the whole table was told of. */
export async function starredIn(
  history: TableHistory,
  now: Table,
  { from, upTo }: SessionView,
  viewer: Viewer,
): Promise<Starred[]> {
  const reader = new ProjectionReader(history, now, HEADLINES, viewer.role === 'gm' ? viewer : SPECTATOR);
  const found: Starred[] = [];
  for (const span of spansOver(from, upTo)) {
    const [first, last] = [Math.max(from, span.after + 1), Math.min(upTo, span.upTo)];
    const stars = now.stars.filter((seq) => seq >= first && seq <= last);
    if (stars.length === 0) continue;
    for await (const page of reader.read(first, last, 'forwards'))
      for (const { seq, value } of page) if (stars.includes(seq)) found.push({ seq, text: value });
  }
  return found;
}
