import { Audit } from '../../shared/history/audit.ts';
import type { Entry } from '../../shared/history/entry.ts';
import { UnreadableEntry } from '../../shared/history/upgrade.ts';
import { evolveTable } from '../../shared/table/evolve.ts';
import type { Table } from '../../shared/table/table.ts';
import { DamagedTable, UNKNOWN_LINK } from '../failures.ts';
import { CHUNK } from '../stores/entries.ts';
import type { Head, Store, StoredEntry } from '../stores/store.ts';
import { fromStored } from './archive.ts';
import { giveWay } from './give-way.ts';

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
export async function findLastGood(store: Store, tableId: string): Promise<LastGood> {
  const head = await store.head(tableId);
  if (!head) throw UNKNOWN_LINK;
  const audit = new Audit();
  let { table } = audit;
  let damage: DamagedTable | undefined;
  for await (const row of rowsOf(store, tableId, 0, head.seq)) {
    if (row.seq !== table.seq + 1) break;
    try {
      audit.add(fromStored(row));
    } catch (error) {
      if (!(error instanceof UnreadableEntry || error instanceof DamagedTable)) throw error;
      damage = error instanceof DamagedTable ? error : new DamagedTable(row.seq, error.message);
      break;
    }
    ({ table } = audit);
  }
  if (table.seq < head.seq) damage ??= new DamagedTable(table.seq + 1, 'it is missing from the store');

  let links = table;
  for await (const row of rowsOf(store, tableId, table.seq, head.seq)) links = linksAfter(links, row);
  return { table, links, head, damage };
}

async function* rowsOf(store: Store, tableId: string, after: number, upTo: number) {
  for (; after < upTo; after += CHUNK) {
    for (const row of await store.read(tableId, after, Math.min(upTo, after + CHUNK))) {
      yield row;
      await giveWay();
    }
  }
}

function linksAfter(links: Table, row: StoredEntry): Table {
  try {
    const entry: Entry = fromStored(row);
    return entry.tableEvents.reduce(evolveTable, links);
  } catch {
    return links;
  }
}
