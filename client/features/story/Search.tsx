import { useMemo, useRef } from 'react';
import { LIMITS } from '../../../shared/limits.ts';
import { useStoryMoves, useLive } from '../../table/index.ts';
import { TextField } from '../../ui/fields/index.ts';
import { Button, IconButton, Progress, RefusalNotice, useHasLasted } from '../../ui/index.ts';
import { useSessions } from '../sessions/useRecap.ts';
import { Found } from './Found.tsx';
import { PAGE, useResults } from './useResults.ts';
import './search.css';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export interface Query {
  typed: string;
  /** Past the first page: the entry that the results are earlier than. */
  before?: number;
}

/** The whole campaign, the newest first, and the notes. The server looks only at what this viewer may see. */
export function Search({ query, onChange }: { query: Query; onChange: (query: Query) => void }) {
  const live = useLive();
  const { show, jumpTo, replayFrom } = useStoryMoves();
  const { typed, before } = query;
  const summary = useRef<HTMLParagraphElement>(null);
  const { value: sessions = [] } = useSessions();
  const words = typed.length > LIMITS.searchLength ? '' : typed.trim();
  const corrected = live.entries.findLast(
    ({ kind, bookkeeping, noteId }) => (kind === 'correction' && !bookkeeping) || noteId !== undefined,
  )?.seq;

  const asked = useMemo(() => ({ words, before, corrected }), [words, before, corrected]);
  const { results, error } = useResults(asked);
  const isSlow = useHasLasted(
    words !== '' && (results?.words !== words || results.before !== before) && !error,
  );
  const last = results?.entries[PAGE - 1];
  /** The buttons are under the results, and the next page is read from its top. */
  function turnTo(end: number | undefined) {
    onChange({ typed, before: end });
    summary.current?.focus();
  }

  return (
    <>
      <TextField
        label="Search the campaign"
        type="search"
        autoFocus
        placeholder='Any words, or "a phrase"'
        limit={LIMITS.searchLength}
        value={typed}
        onChange={(next) => onChange({ typed: next })}
      />
      <RefusalNotice message={error} />
      {isSlow ? (
        <Progress label="Searching" />
      ) : (
        results?.reached && (
          <Progress label="Searching further back" fraction={1 - results.reached / (before ?? live.seq)} />
        )
      )}
      <p ref={summary} className="hint" role="status" tabIndex={-1}>
        {results &&
          !results.reached &&
          (results.entries.length + results.notes.length === 0
            ? `Nothing${results.before ? ' earlier' : ''} holds “${results.words}”.`
            : `The newest first${results.before ? `, from before #${results.before}` : ''}.`)}
      </p>
      {results && (
        <ol className="search-results" aria-label="Results">
          {results.notes.map(({ id, title, text }) => (
            <li key={id}>
              <button type="button" onClick={() => show({ tab: 'notes', noteId: id, via: 'search' })}>
                <span className="eyebrow">Note · {title}</span> <Found text={text} words={results.words} />
              </button>
            </li>
          ))}
          {results.entries.map(({ seq, at, text, undone, secret }) => (
            <li key={seq}>
              <button type="button" onClick={() => jumpTo(seq)}>
                <span className="eyebrow">
                  {[
                    `Session ${sessions.findLast(({ from }) => from <= seq)?.number ?? 1}`,
                    WHEN.format(at),
                    `#${seq}`,
                    undone && 'taken back',
                    secret && 'secret',
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </span>{' '}
                <Found text={text} words={results.words} />
              </button>
              <IconButton small icon="clock" label={`Replay from #${seq}`} onClick={() => replayFrom(seq)} />
            </li>
          ))}
        </ol>
      )}
      <div className="row">
        {before !== undefined && (
          <Button small onClick={() => turnTo(undefined)}>
            Newest results
          </Button>
        )}
        {last && (
          <Button small onClick={() => turnTo(last.seq)}>
            Earlier results
          </Button>
        )}
      </div>
    </>
  );
}
