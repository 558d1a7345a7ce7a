import type { Entry } from '../model/entry.ts';
import type { EventLog, Page } from '../history/event-log.ts';
import { TableHistory } from '../history/history.ts';
import type { Table } from '../model/table.ts';

/** A projection is cut into pages, each made when it is first read, so a read costs what it returns. */
const ENTRIES_PER_PAGE = 200;

/** The entries that a page covers: those with `after < seq <= upTo`. */
export interface Span {
  after: number;
  upTo: number;
}

/** The pages that hold entries `from` to `upTo`, oldest first. */
export function spansOver(from: number, upTo: number): Span[] {
  const spans: Span[] = [];
  if (from > upTo) return spans;
  for (let after = from - 1 - ((from - 1) % ENTRIES_PER_PAGE); after < upTo; after += ENTRIES_PER_PAGE)
    spans.push({ after, upTo: after + ENTRIES_PER_PAGE });
  return spans;
}

/** G7: a mended mistake changes how old entries read, and so how the corrections that quote them do. */
function versionOf(
  { codeVersion }: EventLog,
  { retracted, mends, reach }: Table,
  { after, upTo }: Span,
): string {
  const bears = ({ since, until }: { since: number; until: number }) =>
    since <= upTo && until > after - reach;
  const bearing = [
    ...[retracted, mends.arrivals].map((spans) => Object.entries(spans).filter(([, span]) => bears(span))),
    Object.entries(mends.names).flatMap(([id, names]) => names.filter(bears).map((mend) => [id, mend])),
    Object.entries(mends.titles).filter(
      ([id, { changedAt = 0 }]) => parseInt(id.slice(1)) <= upTo && changedAt > after,
    ),
    Object.keys(mends.secrets).filter((seq) => bears({ since: Number(seq), until: Number(seq) + 1 })),
  ];
  return codeVersion + JSON.stringify(bearing);
}

/** A page as it was last kept, or else an empty one, and the way to keep it again. */
export async function openPage<Row>({ log }: TableHistory, now: Table, name: string, span: Span) {
  const key = `${name}:${span.after}`;
  const version = versionOf(log, now, span);
  const stored = (await log.page(key)) as Page<Row> | null;
  // Another node may have kept one that is ahead of this reader.
  const page = stored?.version === version && stored.asOf.seq <= now.seq ? stored : undefined;
  return {
    rows: page?.rows ?? [],
    /** The last entry that the rows take into account. */
    asOf: page?.asOf.seq ?? span.after,
    keep: (rows: Row[], { seq, id }: Entry) => log.keepPage(key, { version, asOf: { seq, id }, rows }),
  };
}
