import { useState } from 'react';
import { Button, Disclosure } from '../../ui/index.ts';
import { Day, Entry } from './Entry.tsx';
import type { Row } from './layout.ts';
import { TakeBack } from './TakeBack.tsx';
import { PAGE } from './useReadingPlace.ts';
import './Run.css';

/** Few enough that the line which closes it again stays in sight. */
const AT_FIRST = 12;

/** A run of bookkeeping, folded into one line that says what happened last. `onOpen` is told when it opens. */
export function Run({ row: { entries, startsDay }, onOpen }: { row: Row; onOpen?: () => void }) {
  const [most, setMost] = useState(AT_FIRST);
  const [first] = entries;
  const last = entries.findLast(({ undone }) => !undone) ?? first;
  const summary = (
    <>
      <span className="cut-short">{last.headline}</span>{' '}
      <span className="run-count">+{entries.length - 1} more on the map</span>
    </>
  );
  return (
    <li className="run">
      {startsDay && <Day at={first.at} />}
      <Disclosure summary={summary} onOpen={onOpen}>
        {entries.length > most && (
          <Button small onClick={() => setMost(most + PAGE)}>
            Earlier moves
          </Button>
        )}
        <ol>
          {entries.slice(-most).map((entry) => (
            <Entry key={entry.seq} entry={entry} fresh={false} />
          ))}
        </ol>
      </Disclosure>
      <TakeBack among={entries} />
    </li>
  );
}
