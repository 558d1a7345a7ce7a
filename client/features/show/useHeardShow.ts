import { useEffect, useState } from 'react';
import { useSeat } from '../../table/index.ts';

/** The GM's page repeats its signal each second. After this long without one, it has gone. */
const FADE_MS = 5000;

/** The show that the GM is playing for everyone, and the entry that it has got to. */
export function useHeardShow() {
  const { connection } = useSeat();
  const [heard, setHeard] = useState<{ id: string; at: number }>();
  useEffect(() => {
    let timer: number | undefined;
    const stop = connection.onSignal(({ signal }) => {
      if (signal.type !== 'Showing') return;
      const { show: id, at } = signal;
      setHeard((last) => (last?.id === id && last.at === at ? last : at ? { id, at } : undefined));
      clearTimeout(timer);
      timer = window.setTimeout(() => setHeard(undefined), FADE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
      setHeard(undefined);
    };
  }, [connection]);
  return heard;
}
