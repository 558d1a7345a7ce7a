import type { Table } from '../../shared/engine/model/table.ts';
import type { DamageNotice } from '../../shared/engine/protocol/http.ts';
import { RequestError, type DamagedTable } from '../access/request-errors.ts';

/** A table at its newest entry, or with `damage` at its last good one. */
export interface TableOrLastGood {
  table: Table;
  damage?: DamagedTable;
}

/** What an answer says of a table that is damaged. */
export function noticeOf({ table: { seq }, damage }: TableOrLastGood): DamageNotice | undefined {
  const left =
    seq > 0 ? `It can be read, forked and exported up to entry ${seq}.` : 'It can only be deleted.';
  return damage && { lastGood: seq, message: `${damage.message} ${left}` };
}

/** The entry that a request names, or else the newest that is good. */
export function seqIn(good: TableOrLastGood, seq = good.table.seq): number {
  const newest = good.table.seq;
  if (seq > 0 && seq <= newest) return seq;
  const notice = noticeOf(good);
  throw new RequestError(
    404,
    'not-found',
    notice?.message ?? `There is no entry #${seq}: the newest is #${newest}.`,
  );
}
