import { useEffect, useState } from 'react';
import type { FeedEntry } from '../../../shared/game/client.ts';
import { useLive } from '../../table/index.ts';

const HOUR_MS = 3_600_000;

/** Longer than any pause within an evening. */
const LONG_GAP_MS = 8 * HOUR_MS;

/** Greetings, a map set out and a level gained in midweek do not yet mean that play has gone on. */
const ENTRIES_SINCE = 30;

/** The time, roughly. A tab may have been left open all week. */
function useNow(): number {
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const update = () => setNow(Date.now());
    const timer = setInterval(update, HOUR_MS / 6);
    addEventListener('focus', update);
    return () => {
      clearInterval(timer);
      removeEventListener('focus', update);
    };
  }, []);
  return now;
}

/** The last entry before a long gap, if this session has had one and little has happened since. */
export function useLastBreak(): FeedEntry | undefined {
  const live = useLive();
  const now = useNow();
  const recent = live.entries
    .filter(({ bookkeeping }) => !bookkeeping)
    .slice(-ENTRIES_SINCE)
    .filter(({ seq }) => seq >= (live.state?.session.from ?? 1));
  return recent.findLast(({ at }, index) => (recent[index + 1]?.at ?? now) - at > LONG_GAP_MS);
}
