import { useCallback, useEffect, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { getState, getTimeline } from '../connection/index.ts';
import { useTable } from '../table/context.ts';
import { useReading } from '../table/useReading.ts';

// Both keep a viewer well under the server's limit on reads.
const SEEK_GAP_MS = 140;
const FOLLOW_GAP_MS = 2000;

/** The playhead, and the stretch of the log that it moves in. The table on screen follows it. */
export function useReplay() {
  const { access, live, replay, setReplay } = useTable();
  // Until the playhead is first moved there is no replay, and the stretch grows with the live table.
  const [place, setPlace] = useState<{ seq: number; upTo: number }>();

  const readStretch = useCallback((upTo: number) => getTimeline(access, upTo), [access]);
  const stretch = useReading(place?.upTo ?? live.seq, readStretch, place ? SEEK_GAP_MS : FOLLOW_GAP_MS);
  const readState = useCallback(async (seq?: number) => (seq ? getState(access, seq) : null), [access]);
  const { value: seen, error } = useReading(place?.seq, readState, SEEK_GAP_MS);
  useEffect(() => {
    if (seen) setReplay(seen);
  }, [seen, setReplay]);

  const timeline = stretch.value;
  if (!timeline) return { error: stretch.error };

  const { from, upTo, seqs } = timeline;
  const seq = place?.seq ?? upTo;
  const index = Math.max(
    0,
    seqs.findLastIndex((each) => each <= seq),
  );
  const seek = (to: number) => setPlace({ seq: to, upTo });
  // Neighbouring stretches share an entry, where the playhead crosses from one to the other.
  const earlier = from > 1 ? () => setPlace({ seq: from, upTo: from }) : undefined;
  const next = Math.min(live.seq, upTo + LIMITS.entriesPerTimeline - 1);
  const later = place && next > upTo ? () => setPlace({ seq: upTo, upTo: next }) : undefined;
  const stepTo = (to: number | undefined) => (to === undefined ? undefined : () => seek(to));

  return {
    error: error ?? stretch.error,
    playhead: {
      timeline,
      index,
      seq: seqs[index] ?? seq,
      /** Whether the table on screen has caught up with the playhead. */
      settled: replay !== null && seen?.seq === seq && place?.upTo === upTo,
      seek,
      earlier,
      later,
      back: stepTo(seqs[index - 1]) ?? earlier,
      forward: stepTo(seqs[index + 1]) ?? later,
    },
  };
}

export type Playhead = NonNullable<ReturnType<typeof useReplay>['playhead']>;
