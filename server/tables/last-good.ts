import { LogValidator } from '../../shared/engine/history/validator.ts';
import { inTurns, type Pause } from '../../shared/engine/log/work.ts';
import { evolveTable } from '../../shared/engine/table/reducers.ts';
import type { Table } from '../../shared/engine/model/table.ts';
import { DamagedTable, UNKNOWN_LINK } from '../access/request-errors.ts';
import type { Head, Store } from '../stores/store.ts';
import { readingStored, StoredLog, type OnProgress } from './stored-log.ts';
import { readLinkRecord } from './link-record.ts';
import { TimeSlicer } from './time-slicer.ts';
import { RowReader } from './rows.ts';

/** As much of a table as can be trusted. */
export interface LastGood {
  /** The table at its last good entry, `table.seq`. That is 0 if the very first is damaged. */
  table: Table;
  /** For `linksOf` and `isCurrent` only: entries past the damage may have reset a link or removed a seat. */
  links: Table;
  /** The newest entry in the store, good or not. */
  head: Head;
  /** What is wrong with the entry after `table.seq`. Nothing, if the whole log is good. */
  damage?: DamagedTable;
}

/** Checks a table's whole log as an import would, so that an export up to `table.seq` can always be imported. */
export async function findLastGood(
  store: Store,
  tableId: string,
  pauseIfDue = new TimeSlicer().pauseIfDue,
  onProgress?: OnProgress,
): Promise<LastGood> {
  const head = await store.head(tableId);
  if (!head) throw UNKNOWN_LINK;
  const validator = new LogValidator(store.rules);
  let { table } = validator;
  try {
    const rows = new StoredLog(store, tableId, pauseIfDue).checkedRows(head.seq, validator, onProgress);
    while (!(await rows.next()).done) ({ table } = validator);
    return { table, links: table, head };
  } catch (damage) {
    if (!(damage instanceof DamagedTable)) throw damage;
    return { table, links: await linksPast(store, tableId, table, head, pauseIfDue), head, damage };
  }
}

/** G8: the table with all that can still be learned of its links from beyond the damage. */
async function linksPast(
  store: Store,
  tableId: string,
  table: Table,
  head: Head,
  pauseIfDue: Pause,
): Promise<Table> {
  const record = await readLinkRecord(store, tableId);
  let links = record && record.seq > table.seq ? { ...table, ...record } : table;
  for await (const rows of new RowReader(store, tableId).batches(links.seq, head.seq)) {
    for (const row of rows) {
      const entry = await inTurns(readingStored(store.rules, row), pauseIfDue).catch((error: unknown) => {
        if (!(error instanceof DamagedTable)) throw error;
      });
      for (const event of entry?.tableEvents ?? []) {
        // The seat of an unreadable entry is unknown, and its link opens nothing as it is.
        const seatId = event.type === 'LinkReset' && typeof event.link !== 'string' && event.link.seatId;
        if (!seatId || seatId in links.seats) links = evolveTable(links, event);
      }
    }
  }
  return links;
}
