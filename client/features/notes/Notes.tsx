import { useState, type ReactNode } from 'react';
import type { NoteKind } from '../../../shared/engine/client.ts';
import { useStoryMoves, useTable } from '../../table/index.ts';
import { Badge, Button, Empty, Notice } from '../../ui/index.ts';
import { NEW_NOTE, useDrafts } from './noteDrafts.ts';
import { NoteEditor } from './NoteEditor.tsx';
import { NoteReader } from './NoteReader.tsx';
import { readersLabel } from './readers.ts';
import './notes.css';

const shelvesFor = (isGm: boolean): [NoteKind, string][] => [
  ['party', 'The party’s'],
  ['handout', 'Handouts'],
  ['gm', 'Yours alone'],
  ['private', isGm ? 'The players’ private notes' : 'Private: you and the GM'],
];

function NoteList() {
  const { state, isGm, canAct } = useTable();
  const { show } = useStoryMoves();
  const { drafts, setDraft } = useDrafts();
  const notes = Object.values(state.notes).sort((one, other) =>
    one.title.localeCompare(other.title, undefined, { numeric: true }),
  );
  const unsaved = canAct
    ? Object.entries(drafts).filter(([key, draft]) => draft && !(key in state.notes))
    : [];

  const row = (noteId: string, title: string, whose?: string) => (
    <li key={noteId}>
      <button type="button" onClick={() => show({ tab: 'notes', noteId })}>
        {title} {whose && <span className="hint">{whose}</span>}{' '}
        {canAct && drafts[noteId] && <Badge tone="gold">Not saved</Badge>}
      </button>
    </li>
  );
  const shelf = (title: string, rows: ReactNode[]) =>
    rows.length > 0 && (
      <section key={title}>
        <h3 className="eyebrow">{title}</h3>
        <ul className="note-list" aria-label={title}>
          {rows}
        </ul>
      </section>
    );
  function begin(noteId: string) {
    if (!drafts[noteId]) setDraft(noteId, { title: '', text: '' });
    show({ tab: 'notes', noteId });
  }

  return (
    <>
      {canAct && (
        <div className="row">
          <Button small icon="plus" onClick={() => begin(NEW_NOTE[isGm ? 'gm' : 'private'])}>
            {isGm ? 'New note or handout' : 'New private note'}
          </Button>
          <Button small icon="plus" onClick={() => begin(NEW_NOTE.party)}>
            New party page
          </Button>
        </div>
      )}
      {shelf(
        'Drafts',
        unsaved.map(([key, draft]) => row(key, draft?.title.trim() ? draft.title : 'Untitled')),
      )}
      {shelvesFor(isGm).map(([kind, title]) =>
        shelf(
          title,
          notes
            .filter((note) => note.kind === kind)
            .map((note) => row(note.id, note.title, isGm ? readersLabel(note, state) : undefined)),
        ),
      )}
    </>
  );
}

/** The notes that this viewer may read, or one of them. */
export function Notes({ noteId, at }: { noteId?: string; at?: number }) {
  const { state, isGm, canAct } = useTable();
  const { show } = useStoryMoves();
  const { drafts } = useDrafts();
  const [wasMerged, setMerged] = useState(false);
  const draft = canAct && at === undefined ? drafts[noteId ?? ''] : undefined;
  if (wasMerged && (noteId === undefined || draft)) setMerged(false);
  if (noteId === undefined) return <NoteList />;

  // A handout that is hidden again goes from the screens that have it open.
  const isThere = noteId in state.notes || (isGm && at !== undefined);
  return (
    <>
      <div className="row">
        <Button small variant="quiet" icon="back" onClick={() => show({ tab: 'notes' })}>
          All notes
        </Button>
      </div>
      {wasMerged && (
        <Notice tone="blue" icon="check" role="status">
          Someone else wrote at the same time. Their words and yours are both here.
        </Notice>
      )}
      {draft && <NoteEditor key={noteId} noteId={noteId} draft={draft} onSaved={setMerged} />}
      {!draft && isThere && <NoteReader key={`${noteId} ${at ?? ''}`} noteId={noteId} at={at} />}
      {!draft && !isThere && <Empty title="This note is not here">The GM may have put it away.</Empty>}
    </>
  );
}
