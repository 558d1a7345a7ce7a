import { useEffect, useMemo, useState } from 'react';
import { sessionDay, sessionName, type Recording } from '../../../shared/game/client.ts';
import { switchTheme } from '../../browser/theme.ts';
import { HeldHandouts } from '../../features/feed/HeldHandout.tsx';
import { listMarks } from '../../features/timeline/marks.ts';
import { Scrubber } from '../../features/timeline/Scrubber.tsx';
import { Transport } from '../../features/timeline/Transport.tsx';
import { sceneTitle } from '../../table/index.ts';
import { IconButton, Menu } from '../../ui/index.ts';
import { PastTable } from '../shell/PastTable.tsx';
import { momentsOf } from './unpack.ts';
import '../../features/timeline/Timeline.css';
import '../shell/Masthead.css';

const NOWHERE = { base: '', tableId: 'saved', token: '' };

/** The first narration or roll, since a session may begin with an empty table being laid. */
const openingOf = ({ frames, timeline }: Recording) =>
  frames.find(({ entries }) => entries.some(({ type, rolls }) => type === 'Narrate' || rolls.length > 0))
    ?.seq ?? timeline.from;

interface SavedSessionProps {
  recording: Recording;
  pictures: ReadonlyMap<string, string>;
}

/** The whole page of a saved file. */
export function SavedSession({ recording, pictures }: SavedSessionProps) {
  const { session, timeline } = recording;
  const momentAt = useMemo(() => momentsOf(recording), [recording]);
  const [seq, seek] = useState(() => openingOf(recording));
  const moment = useMemo(() => momentAt(seq), [momentAt, seq]);
  const { name } = useMemo(() => momentAt(timeline.upTo).state, [momentAt, timeline]);
  useEffect(() => void (document.title = `${name}, ${sessionName(session)}`), [name, session]);

  const index = timeline.seqs.findLastIndex((each) => each <= seq);
  const stepTo = (to: number | undefined) => (to === undefined ? undefined : () => seek(to));
  const [back, forward] = [stepTo(timeline.seqs[index - 1]), stepTo(timeline.seqs[index + 1])];
  const playhead = { timeline, seq, seek, back, forward, settled: true };
  const marks = listMarks(timeline);
  const mark = marks.findLast((each) => each.seq <= seq);

  return (
    <HeldHandouts value={recording.handouts}>
      <PastTable
        access={NOWHERE}
        pictures={pictures}
        moment={moment}
        head={
          <header className="masthead line">
            <div className="grow">
              <h1 className="cut-short">{name}</h1>
              <p className="cut-short">
                {[sessionName(session), sessionDay(session), sceneTitle(moment.state)]
                  .filter(Boolean)
                  .join(' · ')}
              </p>
            </div>
            <IconButton icon="moon" label="Switch light and dark" onClick={switchTheme} />
          </header>
        }
        foot={
          <section className="timeline" aria-label="Timeline">
            <div className="timeline-controls row">
              <Transport playhead={playhead} />
              <Menu
                small
                icon="flag"
                label={`#${seq} of ${timeline.upTo}: jump to a scene or round`}
                items={marks.map((each) => ({ label: each.label, onSelect: () => seek(each.seq) }))}
              >
                #{seq} of {timeline.upTo}
              </Menu>
            </div>
            <Scrubber
              playhead={playhead}
              autoFocus={false}
              moment={`Entry ${seq}${mark ? `, from ${mark.label}` : ''}`}
            />
          </section>
        }
      />
    </HeldHandouts>
  );
}
