import { useEffect, useEffectEvent, useState } from 'react';
import type { FeedEntry } from '../../connection/index.ts';
import { useSeat } from '../../table/index.ts';
import { ownShow, type OwnShow } from './own-show.ts';
import { useMoment } from './useMoment.ts';

const REPEAT_MS = 1000;
const BEAT_MS = { routine: 900, least: 2500, perLetter: 45, most: 20_000 };

/** Long enough to read it aloud. */
const beatOf = (entry: FeedEntry | undefined) =>
  !entry || entry.routine
    ? BEAT_MS.routine
    : Math.min(
        BEAT_MS.most,
        BEAT_MS.least + BEAT_MS.perLetter * (entry.speech ? entry.text : entry.headline).length,
      );

/** Steps through the GM's own show, and tells everyone else where it has got to. */
export function useDirecting({ id, stops }: OwnShow) {
  const { connection } = useSeat();
  const [index, setIndex] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const at = stops[index] ?? 1;
  const reading = useMoment(at);

  useEffect(() => {
    const tell = () => connection.signal({ type: 'Showing', show: id, at });
    tell();
    const timer = setInterval(tell, REPEAT_MS);
    return () => clearInterval(timer);
  }, [connection, id, at]);
  useEffect(() => () => connection.signal({ type: 'Showing', show: id }), [connection, id]);

  const forward = () => (index + 1 < stops.length ? setIndex(index + 1) : ownShow.set(undefined));
  const advance = useEffectEvent(forward);
  const shown = reading.value?.seq === at ? reading.value : undefined;
  useEffect(() => {
    if (isPaused || !shown) return;
    const timer = setTimeout(advance, beatOf(shown.entries.find(({ seq }) => seq === shown.seq)));
    return () => clearTimeout(timer);
  }, [isPaused, shown]);

  return { reading, index, isPaused, setPaused, forward, back: () => setIndex(Math.max(0, index - 1)) };
}
