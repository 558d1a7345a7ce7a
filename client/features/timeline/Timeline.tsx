import { useState } from 'react';
import { sessionName, type SessionView } from '../../../shared/game/client.ts';
import { useSeat, useLive, useTable } from '../../table/index.ts';
import { Select } from '../../ui/fields/index.ts';
import { Button, Menu, Progress, RefusalNotice } from '../../ui/index.ts';
import { useSessions } from '../sessions/useRecap.ts';
import { ShowDialog } from './ShowDialog.tsx';
import { ForkDialog } from './ForkDialog.tsx';
import { listMarks } from './marks.ts';
import { Scrubber } from './Scrubber.tsx';
import { Transport } from './Transport.tsx';
import { useReplay, type Playhead } from './useReplay.ts';
import './Timeline.css';

/** `start` is the entry to replay from. Without it, the timeline follows the live table until it is moved. */
export function Timeline({ start }: { start?: number }) {
  const { value: sessions, error } = useSessions();
  // What was read as the GM must not stay on screen in the players' view.
  const { token } = useSeat().access;
  return (
    <section className="timeline" aria-label="Timeline">
      {sessions ? <Replay key={token} sessions={sessions} start={start} /> : READING}
      <RefusalNotice message={sessions ? undefined : error} />
    </section>
  );
}

const READING = <Progress label="Reading the session" />;

function Replay({ sessions, start }: { sessions: SessionView[]; start?: number }) {
  const { playhead, error } = useReplay(sessions, start);
  return (
    <>
      {playhead ? (
        <Controls playhead={playhead} sessions={sessions} autoFocus={start !== undefined} />
      ) : (
        READING
      )}
      <RefusalNotice message={error} />
    </>
  );
}

interface ControlsProps {
  playhead: Playhead;
  sessions: SessionView[];
  /** The button that began the replay has gone, so the keyboard goes to the slider. */
  autoFocus: boolean;
}

function Controls({ playhead, sessions, autoFocus }: ControlsProps) {
  const { timeline, session, seq, seek, goTo, earlier, later } = playhead;
  const { isGm } = useTable();
  const live = useLive();
  const [forkAt, setForkAt] = useState<number>();
  const [showFrom, setShowFrom] = useState<number>();
  const marks = listMarks(timeline);
  const mark = marks.findLast((each) => each.seq <= seq);

  return (
    <>
      <div className="timeline-controls row">
        <Transport playhead={playhead} />
        {sessions.length > 1 && (
          <div className="timeline-session wide-only">
            <Select
              label="Session"
              hideLabel
              options={sessions.map((each) => ({ value: `${each.from}`, label: sessionName(each) }))}
              value={`${session.from}`}
              onChange={(from) => goTo(Number(from))}
            />
          </div>
        )}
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
            <Button
              small
              icon="people"
              aria-label="Play for everyone"
              onClick={() => setShowFrom(seq < timeline.upTo ? seq : timeline.from)}
            >
              <span className="wide-only">Play for everyone</span>
            </Button>
          )}
          {isGm && (
            <Button small icon="fork" aria-label="Fork from here" onClick={() => setForkAt(seq)}>
              <span className="wide-only">Fork from here</span>
            </Button>
          )}
        </div>
      </div>
      <Scrubber
        playhead={playhead}
        autoFocus={autoFocus}
        moment={`Entry ${seq}${mark ? `, from ${mark.label}` : ''}`}
      />
      {showFrom && <ShowDialog from={showFrom} upTo={timeline.upTo} onClose={() => setShowFrom(undefined)} />}
      {forkAt && <ForkDialog at={forkAt} onClose={() => setForkAt(undefined)} />}
    </>
  );
}
