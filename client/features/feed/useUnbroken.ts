import { useCallback, useState } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { useReading, useLive, useTable } from '../../table/index.ts';

const PAGES_APART_MS = 50;

/**
 * The live entries. A reconnect starts them again from the latest few, so while someone is reading back,
 * those that they had stay on show until the log has been read that far again.
 */
export function useUnbroken(isReadingBack: boolean) {
  const { connection } = useTable();
  const live = useLive();
  const [held, setHeld] = useState(live.entries);
  const first = live.entries[0]?.seq ?? Infinity;
  const isBroken = isReadingBack && live.hasOlder && first > (held[0]?.seq ?? Infinity);
  if (!isBroken && held !== live.entries) setHeld(live.entries);

  const refill = useCallback(
    async (broken?: unknown) => (broken ? connection.loadOlder(LIMITS.entriesPerPage) : undefined),
    [connection],
  );
  useReading(isBroken ? live.entries : undefined, refill, PAGES_APART_MS);
  return isBroken ? held : live.entries;
}
