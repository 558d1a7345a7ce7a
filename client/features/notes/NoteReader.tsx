import { useCallback } from 'react';
import { PARTY_PAGE } from '../../../shared/engine/client.ts';
import { getNote } from '../../connection/http.ts';
import { useReading, useStoryMoves, useTable } from '../../table/index.ts';
import { Button, directionOf, Empty, Progress, RefusalNotice, takeLostFocus } from '../../ui/index.ts';
import { LargePicture } from '../pictures/LargePicture.tsx';
import { GmTools } from './GmTools.tsx';
import { NoteBody } from './NoteBody.tsx';
import { NEW_NOTE, useDrafts } from './noteDrafts.ts';
import { whoReads } from './readers.ts';
import { RemoveNote } from './RemoveNote.tsx';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A note as it is, or as it was at entry `at`. */
export function NoteReader({ noteId, at }: { noteId: string; at?: number }) {
  const { access, state, replay, isGm, canAct } = useTable();
  const { show } = useStoryMoves();
  const { drafts, setDraft } = useDrafts();
  const listed = state.notes[noteId];
  const then = at ?? replay?.seq;
  const read = useCallback(() => getNote(access, noteId, then), [access, noteId, then]);
  // Its links are worded by the other notes' titles.
  const titles = Object.values(state.notes).map(({ title }) => title);
  const { value: note, error } = useReading([listed?.rev, ...titles].join('\n'), read, 0);
  if (!note) return error ? <RefusalNotice message={error} /> : <Progress label="Opening the note" />;

  const { title, text, rev, by, previous, picture } = note;
  const { kind } = listed ?? note;
  const mayWrite = canAct && (isGm ? kind !== 'private' : kind !== 'handout');
  const mayRemove = canAct && (isGm || kind === 'private') && noteId !== PARTY_PAGE.id;
  function keepAsNew() {
    const key = NEW_NOTE[kind === 'handout' ? 'gm' : kind];
    setDraft(key, { title, text: [drafts[key]?.text, text].filter(Boolean).join('\n\n') });
    show({ tab: 'notes', noteId: key });
  }

  return (
    <article className="stack" aria-label={title}>
      <div>
        <h3 ref={takeLostFocus} className="note-title" dir={directionOf(title)} tabIndex={-1}>
          {title}
        </h3>
        <p className="hint">
          {at === undefined ? whoReads(listed ?? note, state, isGm) : 'An earlier version.'}{' '}
          {note.at !== undefined && `${by ?? ''}, ${WHEN.format(note.at)}.`}
        </p>
      </div>
      <div className="row">
        {mayWrite && at === undefined && (
          <Button
            small
            icon="pencil"
            onClick={() => setDraft(noteId, { title, text, base: { title, text, rev } })}
          >
            Edit
          </Button>
        )}
        {mayWrite && at !== undefined && (
          <Button small icon="copy" onClick={keepAsNew}>
            Copy to a new note
          </Button>
        )}
        {previous !== undefined && (
          <Button small icon="clock" onClick={() => show({ tab: 'notes', noteId, at: previous })}>
            Earlier version
          </Button>
        )}
        {listed && at !== undefined && (
          <Button small onClick={() => show({ tab: 'notes', noteId })}>
            Latest version
          </Button>
        )}
        {isGm && canAct && listed && at === undefined && <GmTools note={listed} shown={note} />}
        {mayRemove && listed && at === undefined && <RemoveNote note={listed} />}
      </div>
      {picture && <LargePicture key={picture} id={picture} label={title} />}
      {text.trim() ? (
        <NoteBody text={text} />
      ) : (
        !picture && (
          <Empty title="Nothing is written here yet">Names, debts, clues, and who has the map.</Empty>
        )
      )}
    </article>
  );
}
