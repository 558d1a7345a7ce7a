import { useState, type ComponentProps } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { useLive, useTable } from '../../table/index.ts';
import { Button, Empty, RefusalNotice, useTask } from '../../ui/index.ts';
import { Entry } from './Entry.tsx';
import { EVERY_ENTRY, inRows, withoutRoutine } from './layout.ts';
import { claimants } from '../claims/openRolls.ts';
import { Run } from './Run.tsx';
import { useEntries } from './useEntries.ts';
import { PAGE, useReadingPlace, type Pin } from './useReadingPlace.ts';
import './Feed.css';

/** The ruled page that entries scroll on. */
export function FeedPage({ children, ...scroller }: ComponentProps<'div'>) {
  return (
    <div className="feed-scroll" role="group" tabIndex={0} {...scroller}>
      <div className="feed-page">{children}</div>
    </div>
  );
}

export function Feed({ filter }: { filter: string }) {
  const { replay } = useTable();
  return (
    <Pages
      key={`${filter} ${String(replay === null)}`}
      about={filter === EVERY_ENTRY ? '' : filter}
      isEveryEntry={filter === EVERY_ENTRY}
    />
  );
}

function Pages({ about, isEveryEntry }: { about: string; isEveryEntry: boolean }) {
  const table = useTable();
  const live = useLive();
  const [arrivedAt] = useState(live.seq);
  const [pin, setPin] = useState<Pin>(null);
  const { entries: all, hasOlder, loadOlder } = useEntries(pin !== null || about !== '');
  const told = isEveryEntry ? all : withoutRoutine(all);
  const entries = about ? told.filter(({ characterIds }) => characterIds.includes(about)) : told;
  const { scroller, onScroll, shown, start, following, hasLater, turn, hold, follow } = useReadingPlace(
    inRows(entries, ({ bookkeeping }) => bookkeeping && !isEveryEntry),
    pin,
    setPin,
  );
  const paging = useTask();
  const latest = all.at(-1);
  const open = claimants(live.entries, table);

  function earlier() {
    turn(-1);
    // Few of a page's entries may pass a filter, so it asks for the largest.
    if (hasOlder && start < PAGE) void paging.run(() => loadOlder(about ? LIMITS.entriesPerPage : PAGE));
  }

  return (
    <div className="feed">
      <FeedPage ref={scroller} aria-label="Entries" onScroll={onScroll}>
        {(hasOlder || start > 0) && (
          <Button small pending={paging.pending} onClick={earlier}>
            Earlier entries
          </Button>
        )}
        <RefusalNotice message={paging.refusal} />
        {about && !shown.length && (
          <Empty title="Nothing here yet">
            {hasOlder ? 'Look in the earlier entries.' : 'Their story is still to come.'}
          </Empty>
        )}
        <ol>
          {shown.map((row) =>
            row.entries.length > 1 ? (
              <Run key={row.seq} row={row} onOpen={hold} />
            ) : (
              <Entry
                key={row.seq}
                entry={row.entries[0]}
                fresh={row.entries[0] === latest && (row.seq > arrivedAt || table.replay !== null)}
                claimantIds={open.get(row.seq)}
                startsDay={row.startsDay}
              />
            ),
          )}
        </ol>
        {hasLater && (
          <Button small onClick={() => turn(1)}>
            Later entries
          </Button>
        )}
      </FeedPage>
      {!following && (
        <Button small className="feed-follow" icon="down" onClick={follow}>
          Jump to the latest
        </Button>
      )}
    </div>
  );
}
