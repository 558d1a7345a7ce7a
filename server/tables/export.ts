import { exportHeader } from '../../shared/engine/log/transfer.ts';
import type { Table } from '../../shared/engine/table/table.ts';
import type { StoredLog } from './stored-log.ts';

/** The log up to `table.seq` as JSON Lines, in pieces. Entries go out as they were stored. */
export async function* exportTable(log: StoredLog, table: Table, damage?: string): AsyncGenerator<string> {
  yield `${exportHeader(table, damage)}\n`;
  for await (const chunk of log.chunks(table.seq)) yield chunk.map(({ json }) => `${json}\n`).join('');
}
