import { revisionsBy, type CurrentEntry } from '../log/fold.ts';
import { TableHistory } from '../history/history.ts';
import type { Work } from '../log/work.ts';
import type { Table, Viewer } from '../model/table.ts';
import type { FeedContext } from '../views/narrate.ts';
import { forEachAudience, valueFor, type ByAudience } from './by-audience.ts';
import { CorrectionFinder } from './corrections.ts';
import { openPage, spansOver, type Span } from './pages.ts';

/** A page is written again once it is this far behind. Until then, catching up is cheaper than the write. */
const KEEP_EVERY = 20;

/** Something that is worked out from each entry as it now stands. Nothing, for an entry that it has no use for. */
export interface EntryProjection<Value> {
  name: string;
  valueOf(context: FeedContext, current: CurrentEntry): Work<Value | undefined>;
}

interface Row<Value> extends ByAudience<Value> {
  seq: number;
  /** The latest correction that changed it. */
  rev?: number;
}

/** One viewer's reading of a projection. Each page is brought up to date from where it left off. */
export class ProjectionReader<Value> {
  readonly #corrections: CorrectionFinder;

  constructor(
    private readonly history: TableHistory,
    private readonly now: Table,
    private readonly projection: EntryProjection<Value>,
    private readonly viewer: Viewer,
  ) {
    this.#corrections = new CorrectionFinder(history);
  }

  /** The values of entries `from` to `upTo`, a page at a time. */
  async *read(from: number, upTo: number, order: 'forwards' | 'backwards') {
    const inOrder = <Item>(items: Item[]) => (order === 'forwards' ? items : items.reverse());
    for (const span of inOrder(spansOver(from, upTo))) {
      const values: { seq: number; rev?: number; value: Value }[] = [];
      for (const row of await this.#rowsOf(span)) {
        const value = valueFor(row, this.viewer);
        if (value !== undefined && row.seq >= from && row.seq <= upTo)
          values.push({ seq: row.seq, rev: row.rev, value });
      }
      yield inOrder(values);
    }
  }

  async #rowsOf(span: Span): Promise<Row<Value>[]> {
    const { history, now, projection } = this;
    const page = await openPage<Row<Value>>(history, now, projection.name, span);
    // No correction after this has reached the page. If one ever does, the table's reach grows.
    const final = span.upTo + now.reach;
    const upTo = Math.min(now.seq, final);
    if (page.asOf >= upTo) return page.rows;

    const bySeq = new Map(page.rows.map((row) => [row.seq, row]));
    for await (const current of this.#changedSince(page.asOf, upTo, span)) {
      const { seq } = current.entry;
      const told = await history.inTurns(
        forEachAudience(history.rules, now, current, (context) => projection.valueOf(context, current)),
      );
      if (told.gm === undefined) bySeq.delete(seq);
      else bySeq.set(seq, { seq, rev: current.revised?.by.seq, ...told });
    }
    const rows = [...bySeq.values()].sort((one, other) => one.seq - other.seq);
    if (upTo === final || upTo - page.asOf >= KEEP_EVERY) page.keep(rows, await history.entry(upTo));
    return rows;
  }

  /** A page's entries that were added or corrected after `asOf`, as they stood at `upTo`. */
  async *#changedSince(asOf: number, upTo: number, span: Span): AsyncGenerator<CurrentEntry> {
    const latest = new Map<number, CurrentEntry['revised']>();
    for (const correction of await this.#corrections.within({ after: asOf, upTo })) {
      for (const revised of revisionsBy(correction)) {
        const { seq } = revised.revision;
        if (seq > span.after && seq <= span.upTo) latest.set(seq, revised);
      }
    }
    for (const [seq, revised] of latest)
      if (seq <= asOf) yield { entry: await this.history.entry(seq), revised };
    for await (const entry of this.history.entries(asOf, Math.min(upTo, span.upTo)))
      yield { entry, revised: latest.get(entry.seq) };
  }
}
