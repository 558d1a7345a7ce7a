import { useState } from 'react';
import { useSeat } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/fields.tsx';
import { Refusal } from '../ui/Notice.tsx';
import { Progress } from '../ui/Progress.tsx';
import { RecapButton } from './downloads.tsx';
import { ForkDialog } from './ForkDialog.tsx';
import { listMarks } from './marks.ts';
import { Scrubber } from './Scrubber.tsx';
import './Timeline.css';
import { Transport } from './Transport.tsx';
import { useReplay, type Playhead } from './useReplay.ts';

export function Timeline() {
  // What was read as the GM must not stay on screen in the players' view.
  return <Night key={useSeat().access.token} />;
}

function Night() {
  const { playhead, error } = useReplay();
  return (
    <section className="timeline" aria-label="Timeline">
      {playhead ? <Controls playhead={playhead} /> : <Progress label="Reading the night" />}
      <Refusal message={error} />
    </section>
  );
}

function Controls({ playhead }: { playhead: Playhead }) {
  const { timeline, seq, seek, earlier, later } = playhead;
  const { isGm } = useSeat();
  const [forkAt, setForkAt] = useState<number>();
  const marks = listMarks(timeline);
  const mark = marks.findLast((each) => each.seq <= seq);

  return (
    <>
      <div className="timeline-controls">
        <Transport playhead={playhead} />
        <Select
          label="Jump to a scene or round"
          hideLabel
          value=""
          options={[
            { value: '', label: `#${seq} of ${timeline.upTo} · Jump to…` },
            ...marks.map((each) => ({ value: String(each.seq), label: each.label })),
          ]}
          onChange={(value) => value && seek(Number(value))}
        />
        <div className="row">
          {earlier && (
            <Button small icon="back" aria-label="Earlier stretch" onClick={earlier}>
              Earlier
            </Button>
          )}
          {later && (
            <Button small icon="next" aria-label="Later stretch" onClick={later}>
              Later
            </Button>
          )}
          {isGm && (
            <Button small icon="fork" onClick={() => setForkAt(seq)}>
              Fork from here
            </Button>
          )}
          <RecapButton small />
        </div>
      </div>
      <Scrubber playhead={playhead} moment={`Entry ${seq}${mark ? `, from ${mark.label}` : ''}`} />
      {forkAt && <ForkDialog at={forkAt} onClose={() => setForkAt(undefined)} />}
    </>
  );
}
