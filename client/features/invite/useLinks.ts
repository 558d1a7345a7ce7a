import { useCallback } from 'react';
import { getLinks } from '../../connection/index.ts';
import { useReading, useLive, useTable } from '../../table/index.ts';

/** The table's tokens, read again when a seat is taken or a link is reset, from any browser. */
export function useLinks() {
  const { access } = useTable();
  const live = useLive();
  const read = useCallback(() => getLinks(access), [access]);
  return useReading(live.entries.findLast(({ kind }) => kind === 'table')?.seq, read, 100);
}
