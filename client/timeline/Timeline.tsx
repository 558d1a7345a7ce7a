import { useState } from 'react';
import { useSeat, useTable } from '../table/context.ts';
import { RecapButton } from '../table/DownloadButtons.tsx';
import { Button } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { RefusalNotice } from '../ui/Notice.tsx';
import { Progress } from '../ui/Progress.tsx';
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
      <RefusalNotice message={error} />
    </section>
  );
}

function Controls({ playhead }: { playhead: Playhead }) {
  const { timeline, seq, seek, earlier, later } = playhead;
  const { isGm, live } = useTable();
  const [forkAt, setForkAt] = useState<number>();
  const marks = listMarks(timeline);
  const mark = marks.findLast((each) => each.seq <= seq);

  return (
    <>
      <div className="timeline-controls">
        <Transport playhead={playhead} />
        <Menu
          small
          icon="flag"
          label={`#${seq} of ${live.seq}: jump to a scene or round`}
          items={[
            earlier !== undefined && { label: 'Earlier stretch', icon: 'back', onSelect: earlier },
            ...marks.map((each) => ({ label: each.label, onSelect: () => seek(each.seq) })),
            later !== undefined && { label: 'Later stretch', icon: 'next', onSelect: later },
          ]}
        >
          #{seq} <span className="wide-only">of {live.seq}</span>
        </Menu>
        <div className="row">
          {earlier && (
            <Button small className="wide-only" icon="back" aria-label="Earlier stretch" onClick={earlier}>
              Earlier
            </Button>
          )}
          {later && (
            <Button small className="wide-only" icon="next" aria-label="Later stretch" onClick={later}>
              Later
            </Button>
          )}
          {isGm && (
            <Button small icon="fork" aria-label="Fork from here" onClick={() => setForkAt(seq)}>
              <span className="wide-only">Fork from here</span>
            </Button>
          )}
          <div className="row wide-only">
            <RecapButton small />
          </div>
        </div>
      </div>
      <Scrubber playhead={playhead} moment={`Entry ${seq}${mark ? `, from ${mark.label}` : ''}`} />
      {forkAt && <ForkDialog at={forkAt} onClose={() => setForkAt(undefined)} />}
    </>
  );
}
