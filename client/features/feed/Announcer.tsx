import { useState } from 'react';
import { useTable } from '../../table/index.ts';

/** After a long gap, only the last few entries are worth hearing. */
const MOST_TOLD = 5;

/** It keeps its first words, since a later correction has an entry of its own. */
function Told({ text }: { text: string }) {
  const [first] = useState(text);
  return <p>{first}</p>;
}

/** Reads each new entry to a screen reader, once. The feed itself is silent, so paging and replay say nothing. */
export function Announcer() {
  const { live } = useTable();
  const [arrivedAt] = useState(live.seq);
  return (
    <div className="visually-hidden" role="log" aria-label="New entries">
      {live.entries
        .slice(-MOST_TOLD)
        .map(({ seq, text, undone }) => seq > arrivedAt && !undone && <Told key={seq} text={text} />)}
    </div>
  );
}
