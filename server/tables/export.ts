import { exportHeader } from '../../shared/history/transfer.ts';
import type { Table } from '../../shared/table/table.ts';
import type { StoredArchive } from './archive.ts';

/** The log up to `table.seq` as JSON Lines, in pieces. Entries go out as they were stored. */
export async function* exportTable(
  archive: StoredArchive,
  table: Table,
  damage?: string,
): AsyncGenerator<string> {
  yield `${exportHeader(table, damage)}\n`;
  for await (const chunk of archive.chunks(table.seq)) yield chunk.map(({ json }) => `${json}\n`).join('');
}
