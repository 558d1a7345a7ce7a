import { Audit } from '../../shared/history/audit.ts';
import { UnreadableEntry } from '../../shared/history/unreadable.ts';
import { inTurns, type GiveWay } from '../../shared/history/work.ts';
import { evolveTable } from '../../shared/table/evolve.ts';
import type { Table } from '../../shared/table/table.ts';
import { DamagedTable, UNKNOWN_LINK } from '../failures.ts';
import type { Head, Store } from '../stores/store.ts';
import { readingStored, StoredArchive } from './archive.ts';
import { readLinkRecord } from './link-record.ts';
import { Pace } from './pace.ts';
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
  giveWay = new Pace().giveWay,
): Promise<LastGood> {
  const head = await store.head(tableId);
  if (!head) throw UNKNOWN_LINK;
  const audit = new Audit();
  let { table } = audit;
  try {
    for await (const rows of new StoredArchive(store, tableId, giveWay).chunks(head.seq)) {
      for (const row of rows) {
        await inTurns(audit.adding(await inTurns(readingStored(row), giveWay)), giveWay);
        ({ table } = audit);
      }
    }
    return { table, links: table, head };
  } catch (error) {
    const damage = error instanceof UnreadableEntry ? new DamagedTable(table.seq + 1, error.message) : error;
    if (!(damage instanceof DamagedTable)) throw error;
    return { table, links: await linksPast(store, tableId, table, head, giveWay), head, damage };
  }
}

/** G8: the table with all that can still be learned of its links from beyond the damage. */
async function linksPast(
  store: Store,
  tableId: string,
  table: Table,
  head: Head,
  giveWay: GiveWay,
): Promise<Table> {
  const record = await readLinkRecord(store, tableId);
  let links = record && record.seq > table.seq ? { ...table, ...record } : table;
  for await (const rows of new RowReader(store, tableId).batches(links.seq, head.seq)) {
    for (const row of rows) {
      const entry = await inTurns(readingStored(row), giveWay).catch((error: unknown) => {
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
