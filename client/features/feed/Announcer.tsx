import { useState } from 'react';
import { useLive } from '../../table/index.ts';
import { lineOf } from './news.ts';

/** After a long gap, only the last few entries are worth hearing. */
const MOST_TOLD = 5;

/** It keeps its first words, since a later correction has an entry of its own. */
function Told({ text }: { text: string }) {
  const [first] = useState(text);
  return <p>{first}</p>;
}

/**
 * Reads each new entry's headline to a screen reader, once. The feed itself is silent, so paging and replay say nothing.
 * Of bookkeeping it reads only the newest entry, so that moves never crowd out a deed.
 */
export function Announcer() {
  const live = useLive();
  const [arrivedAt] = useState(live.seq);
  const newest = live.entries.at(-1);
  const told = live.entries.filter(({ bookkeeping }) => !bookkeeping).slice(-MOST_TOLD);
  if (newest?.bookkeeping) told.push(newest);
  return (
    <div className="visually-hidden" role="log" aria-label="New entries">
      {told.map(
        (entry) => entry.seq > arrivedAt && !entry.undone && <Told key={entry.seq} text={lineOf(entry)} />,
      )}
    </div>
  );
}
