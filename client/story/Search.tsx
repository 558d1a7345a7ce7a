import { useCallback, useMemo, useState } from 'react';
import { LIMITS } from '../../shared/limits.ts';
import { getLog, getNotes } from '../connection/http.ts';
import { useSessions } from '../sessions/useRecap.ts';
import { useTable } from '../table/context.ts';
import { useReading } from '../table/useReading.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { TextField } from '../ui/fields.tsx';
import { RefusalNotice } from '../ui/Notice.tsx';
import { Progress } from '../ui/Progress.tsx';
import { useHasLasted } from '../ui/useHasLasted.ts';
import { Found } from './Found.tsx';
import { useStoryMoves } from './place.ts';
import './search.css';

const PAGE = 30;

/** Keeps someone who is typing well under the server's limit on searches. */
const GAP_MS = 500;

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The whole campaign, the newest first, and the notes. The server looks only at what this viewer may see. */
export function Search() {
  const { access, live } = useTable();
  const { show, jumpTo, replayFrom } = useStoryMoves();
  const [typed, setTyped] = useState('');
  const [paging, setPaging] = useState<{ words: string; before: number }>();
  const { value: sessions = [] } = useSessions();
  const words = typed.length > LIMITS.searchLength ? '' : typed.trim();
  const before = paging?.words === words ? paging.before : undefined;
  const corrected = live.entries.findLast(
    ({ kind, noteId }) => kind === 'correction' || noteId !== undefined,
  )?.seq;

  const asked = useMemo(() => ({ words, before, corrected }), [words, before, corrected]);
  const read = useCallback(
    async ({ words: q, before: end }: typeof asked) => {
      if (q === '') return undefined;
      const [{ entries }, found] = await Promise.all([
        getLog(access, { q, before: end, limit: PAGE }),
        end ? undefined : getNotes(access, q),
      ]);
      return { words: q, entries: entries.reverse(), notes: found?.notes ?? [] };
    },
    [access],
  );
  const { value, error } = useReading(asked, read, GAP_MS);
  const results = words === '' ? undefined : value;
  const isSlow = useHasLasted(words !== '' && results?.words !== words && !error);
  const last = results?.entries[PAGE - 1];

  return (
    <>
      <TextField
        label="Search the campaign"
        type="search"
        autoFocus
        placeholder="innkeeper"
        limit={LIMITS.searchLength}
        value={typed}
        onChange={setTyped}
      />
      <RefusalNotice message={error} />
      {isSlow && <Progress label="Searching" />}
      <p className="hint" role="status">
        {results &&
          (results.entries.length + results.notes.length === 0
            ? `Nothing${before ? ' earlier' : ''} holds “${results.words}”.`
            : 'The newest first.')}
      </p>
      {results && (
        <ol className="results" aria-label="Results">
          {results.notes.map(({ id, title, text }) => (
            <li key={id}>
              <button type="button" onClick={() => show({ tab: 'notes', noteId: id })}>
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
          <Button small onClick={() => setPaging(undefined)}>
            Newest results
          </Button>
        )}
        {last && (
          <Button small onClick={() => setPaging({ words, before: last.seq })}>
            Earlier results
          </Button>
        )}
      </div>
    </>
  );
}
