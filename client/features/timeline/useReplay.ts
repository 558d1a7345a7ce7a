import { useCallback, useEffect, useMemo, useState } from 'react';
import type { SessionView } from '../../../shared/game/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { required } from '../../../shared/required.ts';
import { getState, getTimeline } from '../../connection/index.ts';
import { useReading, useLive, useTable } from '../../table/index.ts';

// Both keep a viewer well under the server's limit on reads.
const SEEK_GAP_MS = 140;
const FOLLOW_GAP_MS = 2000;

const STRETCH = LIMITS.entriesPerTimeline - 1;

/** The playhead, and the stretch of a session that it moves in. The table on screen follows it. */
export function useReplay(sessions: readonly SessionView[], start?: number) {
  const { access, replay, setReplay } = useTable();
  const live = useLive();
  const sessionAt = (seq: number) =>
    required(
      sessions.findLast(({ from }) => from <= seq),
      'first session',
    );
  const endOf = ({ number }: SessionView) => (sessions[number]?.from ?? live.seq + 1) - 1;
  /** The whole of an entry's session, or if that is too long, a stretch around the entry. */
  function placeAt(seq: number) {
    const session = sessionAt(seq);
    return {
      seq,
      upTo: Math.min(endOf(session), Math.max(session.from + STRETCH, seq + Math.floor(STRETCH / 2))),
    };
  }
  // Until the playhead is first moved there is no replay, and the stretch grows with the live table.
  const [place, setPlace] = useState(start === undefined ? undefined : () => placeAt(start));

  const end = place?.upTo ?? live.seq;
  const { number } = sessionAt(end);
  const asked = useMemo(() => ({ end, number }), [end, number]);
  const readStretch = useCallback((key: typeof asked) => getTimeline(access, key.end, key.number), [access]);
  const stretch = useReading(asked, readStretch, place ? SEEK_GAP_MS : FOLLOW_GAP_MS);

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
  const session = sessionAt(upTo);
  // Within a session, neighbouring stretches share an entry, where the playhead crosses from one to the other.
  const previous = from > session.from ? from : from - 1;
  const earlier = from > 1 ? () => setPlace({ seq: previous, upTo: previous }) : undefined;
  const next =
    upTo < endOf(session) ? { seq: upTo, upTo: Math.min(endOf(session), upTo + STRETCH) } : placeAt(upTo + 1);
  const later = place && upTo < live.seq ? () => setPlace(next) : undefined;
  const stepTo = (to: number | undefined) => (to === undefined ? undefined : () => seek(to));

  return {
    error: error ?? stretch.error,
    playhead: {
      timeline,
      session,
      /** Moves to an entry of any session. */
      goTo: (to: number) => setPlace(placeAt(to)),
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
