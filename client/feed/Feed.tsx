import { useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { namedOptions } from '../forms/options.ts';
import { useTable } from '../table/context.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/fields.tsx';
import { Empty, RefusalNotice } from '../ui/Notice.tsx';
import { useTask } from '../ui/useTask.ts';
import { Entry } from './Entry.tsx';
import './Feed.css';
import { claimants } from './openRolls.ts';
import { useEntries } from './useEntries.ts';
import { PAGE, useReadingPlace, type Pin } from './useReadingPlace.ts';

export function Feed() {
  const { state, replay } = useTable();
  const [chosen, setChosen] = useState('');
  const about = chosen in state.characters ? chosen : '';
  return (
    <>
      <div className="feed-head">
        <h2>The story</h2>
        <Select
          label="Show entries about"
          hideLabel
          options={[{ value: '', label: 'Everyone' }, ...namedOptions(Object.values(state.characters))]}
          value={about}
          onChange={setChosen}
        />
      </div>
      <Pages key={`${about} ${String(replay === null)}`} about={about} />
    </>
  );
}

function Pages({ about }: { about: string }) {
  const table = useTable();
  const { live } = table;
  const [arrivedAt] = useState(live.seq);
  const [pin, setPin] = useState<Pin>(null);
  const { entries: all, hasOlder, loadOlder } = useEntries(pin !== null || about !== '');
  const entries = about ? all.filter(({ characterIds }) => characterIds.includes(about)) : all;
  const { scroller, onScroll, shown, start, following, hasLater, turn, follow } = useReadingPlace(
    entries,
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
      <div
        ref={scroller}
        className="feed-scroll"
        role="group"
        aria-label="Entries"
        tabIndex={0}
        onScroll={onScroll}
      >
        <div className="feed-page">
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
            {shown.map((entry) => (
              <Entry
                key={entry.seq}
                entry={entry}
                fresh={entry === latest && entry.seq > arrivedAt}
                claimantIds={open.get(entry.seq)}
              />
            ))}
          </ol>
          {hasLater && (
            <Button small onClick={() => turn(1)}>
              Later entries
            </Button>
          )}
        </div>
      </div>
      {!following && (
        <Button small className="feed-follow" icon="down" onClick={follow}>
          Jump to the latest
        </Button>
      )}
    </div>
  );
}
