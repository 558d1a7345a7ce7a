import { useCallback, useState } from 'react';
import { PARTY_PAGE, type Note } from '../../../shared/engine/client.ts';
import { getNote } from '../../connection/http.ts';
import { SendRefusal, useCommand, useReading, useStoryMoves, useTable } from '../../table/index.ts';
import {
  Button,
  Dialog,
  directionOf,
  Empty,
  FormActions,
  IconButton,
  Progress,
  RefusalNotice,
  takeLostFocus,
} from '../../ui/index.ts';
import { NoteBody } from './NoteBody.tsx';
import { NEW_NOTE, useDrafts } from './noteDrafts.ts';
import { READERS } from './readers.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

function GmTools({ note: { id: noteId, kind, title, rev } }: { note: Note }) {
  const { show } = useStoryMoves();
  const sender = useCommand();
  const [asking, setAsking] = useState<'RevealNote' | 'RemoveNote'>();
  // What someone writes while the GM is being asked must not be removed unread.
  const [basedOn, setBasedOn] = useState(rev);
  const close = () => setAsking(undefined);

  async function confirm() {
    if (
      !(await sender.send(
        asking === 'RevealNote' ? { type: asking, noteId } : { type: 'RemoveNote', noteId, basedOn },
      ))
    )
      return;
    close();
    if (asking === 'RemoveNote') show({ tab: 'notes' });
  }

  return (
    <>
      {kind === 'gm' && (
        <Button small icon="eye" onClick={() => setAsking('RevealNote')}>
          Hand it out
        </Button>
      )}
      {kind === 'handout' && (
        <Button
          small
          icon="hidden"
          pending={sender.pending}
          onClick={() => void sender.send({ type: 'HideNote', noteId })}
        >
          Hide it again
        </Button>
      )}
      {noteId !== PARTY_PAGE.id && (
        <IconButton
          small
          icon="trash"
          label="Remove the note"
          onClick={() => {
            setBasedOn(rev);
            setAsking('RemoveNote');
          }}
        />
      )}
      {!asking && <SendRefusal sender={sender} />}
      {asking && (
        <Dialog title={`${asking === 'RevealNote' ? 'Hand out' : 'Remove'} “${title}”?`} onClose={close}>
          <p className="story">
            {asking === 'RevealNote'
              ? 'Every player and spectator will be able to read it as it is now, but not its earlier versions.'
              : 'You can still read it from its entry in the story.'}
          </p>
          <FormActions refusal={sender.refusal}>
            <Button onClick={close}>Cancel</Button>
            <Button
              variant={asking === 'RevealNote' ? 'primary' : 'danger'}
              pending={sender.pending}
              onClick={() => void confirm()}
            >
              {asking === 'RevealNote' ? 'Hand it out' : 'Remove'}
            </Button>
          </FormActions>
        </Dialog>
      )}
    </>
  );
}

/** A note as it is, or as it was at entry `at`. */
export function NoteReader({ noteId, at }: { noteId: string; at?: number }) {
  const { access, state, replay, isGm, canAct } = useTable();
  const { show } = useStoryMoves();
  const { drafts, setDraft } = useDrafts();
  const listed = state.notes[noteId];
  const then = at ?? replay?.seq;
  const read = useCallback(() => getNote(access, noteId, then), [access, noteId, then]);
  const { value: note, error } = useReading(listed?.rev, read, 0);
  if (!note) return error ? <RefusalNotice message={error} /> : <Progress label="Opening the note" />;

  const { title, text, rev, by, previous } = note;
  const { kind } = listed ?? note;
  const mayWrite = canAct && (isGm || kind === 'party');
  function keepAsNew() {
    const key = NEW_NOTE[isGm && kind !== 'party' ? 'gm' : 'party'];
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
          {at === undefined ? READERS[kind] : 'An earlier version.'}{' '}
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
        {isGm && canAct && listed && at === undefined && <GmTools note={listed} />}
      </div>
      {text.trim() ? (
        <NoteBody text={text} />
      ) : (
        <Empty title="Nothing is written here yet">Names, debts, clues, and who has the map.</Empty>
      )}
    </article>
  );
}
