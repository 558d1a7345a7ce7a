import { useCallback, useEffect, useRef, useState } from 'react';
import { isFullPage } from '../../../shared/engine/client.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { getLog } from '../../connection/http.ts';
import { useReading, useStoryMoves, useLive, useTable } from '../../table/index.ts';
import {
  Button,
  IconButton,
  Notice,
  Progress,
  RefusalNotice,
  takeLostFocus,
  useOpenDialog,
} from '../../ui/index.ts';
import { Entry } from '../feed/Entry.tsx';
import { FeedPage } from '../feed/Feed.tsx';
import { inRows } from '../feed/layout.ts';
import { Run } from '../feed/Run.tsx';
import { EntryLinkDialog } from './EntryLinkDialog.tsx';
import './search.css';

const PAGE = 40;

/** How many entries before the one that was asked for are shown with it. */
const LEAD_IN = 8;

/** The story around an entry, however far back. It is read from the log, and again when a correction may have changed it. */
export function Excerpt({ seq, onBack }: { seq: number; onBack: () => void }) {
  const { access } = useTable();
  const live = useLive();
  const { jumpTo, replayFrom, show } = useStoryMoves();
  const openDialog = useOpenDialog();
  const [reach, setReach] = useState({ before: LEAD_IN, after: PAGE });
  const scroller = useRef<HTMLDivElement>(null);

  const read = useCallback(async () => {
    const [earlier, later] = await Promise.all([
      getLog(access, { before: seq, limit: reach.before, count: 'story' }),
      getLog(access, { after: seq - 1, limit: reach.after, count: 'story' }),
    ]);
    return {
      entries: [...earlier.entries, ...later.entries],
      hasEarlier: isFullPage(earlier.entries, reach.before),
      hasLater: isFullPage(later.entries, reach.after),
      isAtMost: {
        before: earlier.entries.length === LIMITS.entriesPerPage,
        after: later.entries.length === LIMITS.entriesPerPage,
      },
    };
  }, [access, seq, reach]);
  const { value: page, error } = useReading(
    live.entries.findLast(({ kind }) => kind === 'correction')?.seq,
    read,
    0,
  );
  const isLoaded = page !== undefined;
  useEffect(() => {
    takeLostFocus(scroller.current);
    scroller.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }, [isLoaded]);

  const entries =
    page?.entries.filter(
      (entry) =>
        !entry.routine || entry.bookkeeping === true || entry.marker !== undefined || entry.seq === seq,
    ) ?? [];
  const rows = inRows(entries, (entry) => entry.bookkeeping && entry.seq !== seq);
  /** Past what one request gives, it starts again from the entry at that end. */
  function extend(side: 'before' | 'after') {
    const edge = page?.entries.at(side === 'before' ? 0 : -1);
    if (edge && (page?.isAtMost[side] || reach[side] + PAGE > LIMITS.entriesPerPage)) jumpTo(edge.seq);
    else setReach({ ...reach, [side]: reach[side] + PAGE });
  }

  return (
    <>
      <div className="excerpt-head row spread">
        <Button small icon="back" onClick={onBack}>
          Back
        </Button>
        <Button small icon="clock" onClick={() => replayFrom(Math.min(seq, live.seq))}>
          Replay from #{Math.min(seq, live.seq)}
        </Button>
        <IconButton
          small
          icon="link"
          label={`Link to #${seq}`}
          onClick={() => openDialog((close) => <EntryLinkDialog seq={seq} onClose={close} />)}
        />
        <IconButton small icon="down" label="Latest" onClick={() => show({ tab: 'story' })} />
      </div>
      {page?.entries.every((entry) => entry.seq !== seq) && (
        <Notice role="status">
          There is no entry #{seq} that you can see. This is the story nearest to it.
        </Notice>
      )}
      <div className="feed">
        <FeedPage ref={scroller} aria-label="Earlier in the story">
          {!page && !error && <Progress label="Finding the place" />}
          <RefusalNotice message={error} />
          {page?.hasEarlier && (
            <Button small onClick={() => extend('before')}>
              Earlier entries
            </Button>
          )}
          <ol>
            {rows.map((row, index) =>
              row.entries.length > 1 ? (
                <Run key={row.seq} row={row} />
              ) : (
                <Entry
                  key={row.seq}
                  entry={row.entries[0]}
                  fresh={false}
                  isFound={row.seq === seq}
                  startsDay={index === 0 || row.startsDay}
                />
              ),
            )}
          </ol>
          {page?.hasLater && (
            <Button small onClick={() => extend('after')}>
              Later entries
            </Button>
          )}
        </FeedPage>
      </div>
    </>
  );
}
