import { own } from '../../own.ts';
import { withMendedTitle } from '../model/mends.ts';
import { mayRead, type Note } from '../model/notes.ts';
import type { Table, Viewer } from '../model/table.ts';

/** G7: a player is not told who else was given a handout. */
export const viewNote = (note: Note, viewer: Viewer): Note =>
  viewer.role === 'player' && note.readers
    ? { ...note, readers: note.readers.filter(({ seatId }) => seatId === viewer.seatId) }
    : note;

/** G7: the notes that a viewer may read. It is the one part of the state in which players differ. */
export const viewNotes = (notes: Table['notes'], viewer: Viewer): Table['notes'] =>
  viewer.role === 'gm'
    ? notes
    : Object.fromEntries(
        Object.values(notes).flatMap((note) =>
          mayRead(viewer, note) ? [[note.id, viewNote(note, viewer)]] : [],
        ),
      );

/** G7: a note as it was, but for a title that has been mended since, and a picture that the viewer no longer gets. */
export function pastNote(note: Note, now: Table, viewer: Viewer): Note {
  if (viewer.role === 'gm') return note;
  const { picture, ...rest } = withMendedTitle(now.mends, note.id, note, viewer);
  const latest = own(now.notes, note.id);
  return picture && latest?.picture === picture && mayRead(viewer, latest) ? { ...rest, picture } : rest;
}
