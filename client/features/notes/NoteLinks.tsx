import { createContext, use, useMemo, type ReactNode } from 'react';
import { byTitle, linkTo } from '../../../shared/engine/client.ts';
import { useStoryMoves, useTable } from '../../table/index.ts';
import { Select } from '../../ui/fields/index.ts';

const NotesCalled = createContext(byTitle([]));

/** The links inside it are drawn again only when the notes change. */
export function LinksToNotes({ children }: { children: ReactNode }) {
  const { notes } = useTable().state;
  const called = useMemo(() => byTitle(Object.values(notes)), [notes]);
  return <NotesCalled value={called}>{children}</NotesCalled>;
}

/** G7: it looks only among the notes that its reader has, and to any other is the words that were typed. */
export function NoteLink({ title = '' }: { title?: string }) {
  const { show } = useStoryMoves();
  const [note] = use(NotesCalled)(title);
  if (!note) return `[[${title}]]`;
  return (
    <button type="button" className="note-link" onClick={() => show({ tab: 'notes', noteId: note.id })}>
      {title}
    </button>
  );
}

/** Offers a link to each note but the one being written. */
export function LinkPicker({ noteId, onPick }: { noteId: string; onPick: (link: string) => void }) {
  const others = Object.values(useTable().state.notes).filter(({ id }) => id !== noteId);
  const links = [...new Set(others.flatMap((note) => linkTo(note) ?? []))].sort((one, other) =>
    one.localeCompare(other),
  );
  if (links.length === 0) return null;
  const options = links.map((value) => ({ value, label: value.slice(2, -2) }));
  return (
    <Select
      label="Link to a note"
      hideLabel
      options={[{ value: '', label: 'Link to a note…' }, ...options]}
      value=""
      onChange={onPick}
    />
  );
}
