import { useCallback } from 'react';
import { getSession, getSessions } from '../../connection/http.ts';
import { useReading, useLive, useTable } from '../../table/index.ts';

const GAP_MS = 3000;

const REWRITES_THE_PAST = [
  'Undo',
  'Redo',
  'Amend',
  'NameSession',
  'RevealNote',
  'HideNote',
  'RemoveNote',
  'StarEntry',
];

/** A session's recap. It is read again after a correction, and as the session goes on. */
export function useRecap(number: number) {
  const { access } = useTable();
  const live = useLive();
  const read = useCallback(() => getSession(access, number), [access, number]);
  const isCurrent = number === live.state?.session.number;
  const changed = live.entries.findLast(
    ({ type, bookkeeping }) => !bookkeeping && (isCurrent || REWRITES_THE_PAST.includes(type)),
  );
  return useReading(changed?.seq, read, GAP_MS);
}

/** The list of sessions, oldest first. The last one's `upTo` is as it was when it was read. */
export function useSessions() {
  const { access } = useTable();
  const live = useLive();
  const read = useCallback(async () => (await getSessions(access)).sessions, [access]);
  const changed = live.entries.findLast(
    ({ type, bookkeeping }) => !bookkeeping && (type === 'StartSession' || REWRITES_THE_PAST.includes(type)),
  );
  return useReading(`${changed?.seq ?? 0} ${live.state?.session.from ?? 0}`, read, 0);
}
