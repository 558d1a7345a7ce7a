import { useCallback } from 'react';
import { getLog, getState } from '../../connection/index.ts';
import { useReading, useSeat } from '../../table/index.ts';

const GAP_MS = 200;

/** How many entries lead up to the one on show. */
const LEAD_IN = 6;

/** The table and the end of its story at an entry, read with this viewer's own rights. */
export function useMoment(at: number) {
  const { access } = useSeat();
  const read = useCallback(
    async (seq: number) => {
      const [{ state }, { entries }] = await Promise.all([
        getState(access, seq),
        getLog(access, { at: seq, limit: LEAD_IN + 1, count: 'story' }),
      ]);
      return { seq, state, entries };
    },
    [access],
  );
  return useReading(at, read, GAP_MS);
}
