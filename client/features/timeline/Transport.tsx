import { useEffect, useEffectEvent, useState } from 'react';
import { Button, IconButton } from '../../ui/index.ts';
import type { Playhead } from './useReplay.ts';

const BEAT_MS = 1600;
/** A move is seen at a glance, where a deed has to be read. */
const BOOKKEEPING_BEAT_MS = 300;
const FASTEST = 4;

type Moving = Pick<Playhead, 'timeline' | 'seq' | 'settled' | 'seek' | 'back' | 'forward'>;

export function Transport({ playhead }: { playhead: Moving }) {
  const { timeline, seq, settled, seek, back, forward } = playhead;
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);

  const beat = timeline.bookkeeping.includes(seq) ? BOOKKEEPING_BEAT_MS : BEAT_MS;
  const advance = useEffectEvent(() => (forward ? forward() : setPlaying(false)));
  useEffect(() => {
    if (!playing || !settled) return;
    const timer = setTimeout(advance, beat / speed);
    return () => clearTimeout(timer);
  }, [playing, settled, seq, beat, speed]);

  function play() {
    if (!forward) seek(timeline.from);
    setPlaying(true);
  }

  // Not `disabled` at either end, which would take the focus from someone stepping by keyboard.
  const step = (move?: () => void) => ({
    'aria-disabled': !move,
    // Each click of a quick run is a step, where other buttons take a double click as one.
    onClickCapture: () => {
      setPlaying(false);
      move?.();
    },
  });

  return (
    <div className="transport" role="group" aria-label="Playback">
      <IconButton icon="back" label="Step back" {...step(back)} />
      <IconButton
        variant="plain"
        className="play"
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play back'}
        onClick={() => (playing ? setPlaying(false) : play())}
      />
      <IconButton icon="next" label="Step forward" {...step(forward)} />
      <Button
        variant="quiet"
        className="square"
        aria-label={`Speed: ${speed}×`}
        onClickCapture={() => setSpeed(speed === FASTEST ? 1 : speed * 2)}
      >
        {speed}×
      </Button>
    </div>
  );
}
