import type { TableHistory } from '../../engine/history/history.ts';
import type { Change } from '../../engine/model/entry.ts';
import { SPECTATOR, type Table, type Viewer } from '../../engine/model/table.ts';
import { ProjectionReader, type EntryProjection } from '../../engine/projections/entries.ts';
import { spansOver } from '../../engine/projections/pages.ts';
import { viewingEntry } from '../../engine/views/feed.ts';
import type { SessionView } from './types.ts';

export interface Starred {
  seq: number;
  text: string;
  /** The correction that gave it the outcome that it has now, if one did. */
  remadeAt?: number;
}

const REMADE: (Change | undefined)[] = ['amended', 'rerolled', 'stunted', 'reverted'];

/** Words are kept whole. What was taken back has none. */
const OUTCOMES: EntryProjection<Omit<Starred, 'seq'>> = {
  name: 'outcomes',
  *valueOf(context, current) {
    const view = yield* viewingEntry(context, current);
    if (!view || view.undone) return undefined;
    const remadeAt = REMADE.includes(view.change) ? view.rev : undefined;
    return { text: view.speech ? view.text : view.headline, remadeAt };
  },
};

/** A session's starred entries that stand. G7: for a player, only those that the whole table was told of. */
export async function starredIn(
  history: TableHistory,
  now: Table,
  { from, upTo }: SessionView,
  viewer: Viewer,
): Promise<Starred[]> {
  const reader = new ProjectionReader(history, now, OUTCOMES, viewer.role === 'gm' ? viewer : SPECTATOR);
  const found: Starred[] = [];
  for (const span of spansOver(from, upTo)) {
    const [first, last] = [Math.max(from, span.after + 1), Math.min(upTo, span.upTo)];
    const stars = now.stars.filter((seq) => seq >= first && seq <= last);
    if (stars.length === 0) continue;
    for await (const page of reader.read(first, last, 'forwards'))
      for (const { seq, value } of page) if (stars.includes(seq)) found.push({ seq, ...value });
  }
  return found;
}
