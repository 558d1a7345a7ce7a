import { own } from '../../own.ts';
import { titleKey } from '../model/mends.ts';
import type { NoteEvent } from '../model/note-events.ts';
import type { Table } from '../model/table.ts';

/** G7: those who were given a handout alone have titles of their own, so that a new one tells no one else. */
function mendTitles(draft: Table, table: Table, { noteId, title, readers }: NoteEvent): void {
  const { titles } = table.mends;
  const keys = readers?.map(({ seatId }) => titleKey(noteId, seatId)) ?? [
    noteId,
    ...Object.keys(table.seats)
      .map((seatId) => titleKey(noteId, seatId))
      .filter((key) => key in titles),
  ];
  for (const key of keys) {
    const known = titles[key];
    if (known?.title !== title) draft.mends.titles[key] = { title, changedAt: known && table.seq };
  }
}

/** Changes the `draft` of a `table`. */
export function evolveNotes(draft: Table, table: Table, event: NoteEvent): void {
  const { noteId: id, kind, title, readers } = event;
  if (kind === 'handout') mendTitles(draft, table, event);
  const before = own(table.notes, id);

  if (event.type === 'NoteWritten') {
    const { from, picture } = event;
    const seatId = kind === 'party' && (before ?? from)?.seatId;
    const extras = { ...(seatId && { seatId }), ...(readers && { readers }), ...(picture && { picture }) };
    draft.notes[id] = { id, kind, title, rev: table.seq, ...extras };
    return;
  }
  const note = draft.notes[id];
  if (!note) return;
  if (event.type === 'NoteRemoved') delete draft.notes[id];
  else if (event.type === 'NoteHidden' || !readers) delete note.readers;
  else note.readers = [...(before?.readers ?? []).filter(({ seatId }) => seatId in table.seats), ...readers];
  if (event.type === 'NoteRevealed') note.kind = 'handout';
  if (event.type === 'NoteHidden') note.kind = 'gm';
}
