import PQueue from 'p-queue';
import type { Table } from '../../shared/engine/model/table.ts';
import { prepareSearch } from '../../shared/engine/projections/search.ts';
import { memoized } from '../../shared/memoized.ts';
import { CLIENT_GONE, toRequestError } from '../access/request-errors.ts';
import { openLog } from '../tables/log-access.ts';
import { TimeSlicer } from '../tables/time-slicer.ts';
import type { Node } from './node.ts';

/** A log shorter than this is searched from nothing in a moment. */
const LONG_LOG = 2000;

/** G9: one table at a time, since after an upgrade every table needs it. */
const queueOf = memoized<Node, PQueue>(() => new PQueue({ concurrency: 1 }));

/** Does the work of a long table's first search before anyone asks. `current` gives nothing once the table has closed. */
export function indexForSearch(node: Node, tableId: string, current: () => Table | undefined): void {
  if ((current()?.seq ?? 0) < LONG_LOG) return;
  const slicer = new TimeSlicer(() => {
    if (!current()) throw CLIENT_GONE;
  });
  queueOf(node)
    .add(async () => {
      const table = current();
      if (table) await prepareSearch(openLog(node.store, tableId, slicer).history, table);
    })
    // It is only a cache, and a search that meets the same trouble reports it.
    .catch((error: unknown) => toRequestError(error, node.log, tableId));
}
