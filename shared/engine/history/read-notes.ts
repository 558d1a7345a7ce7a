import { withoutMarkup } from '../../markup.ts';
import { own } from '../../own.ts';
import { holdsAll, searchKey, searchTerms } from '../../search-key.ts';
import { TableHistory } from './history.ts';
import type { Work } from '../log/work.ts';
import type { Table, Viewer } from '../model/table.ts';
import { nameOf } from '../views/table-sentences.ts';
import { pastNote, viewNote, viewNotes } from '../views/notes.ts';
import { linkRenamer } from '../model/note-links.ts';
import { mayRead, type Note } from '../model/notes.ts';

export interface NoteText extends Note {
  text: string;
  /** Who wrote in it last, and when. */
  by?: string;
  at?: number;
  /** Give it as `at` for the text before this one. */
  previous?: number;
  /** A link in this GM's note has followed a rename. Until it is saved again, others would be handed the old title. */
  isRelinked?: true;
}

/** Reads notes' texts for one viewer, with each link as it stands for them `now`. */
function textReader(history: TableHistory, now: Table, viewer: Viewer) {
  const renamed = linkRenamer(viewNotes(now.notes, viewer));
  return async (stored: Note): Promise<NoteText> => {
    const note = viewNote(pastNote(stored, now, viewer), viewer);
    const entry = note.rev > 0 ? await history.entry(note.rev) : undefined;
    const written = entry?.tableEvents.find((event) => event.type === 'NoteWritten');
    if (!entry || !written) return { ...note, text: '' };
    // G7: a handout's earlier texts may be drafts from before it was revealed.
    const isHanded = viewer.role !== 'gm' && note.kind === 'handout';
    const previous = isHanded || written.previous === 0 ? undefined : written.previous;
    const { links } = written;
    const isOwn = note.kind === 'gm' || note.kind === 'private';
    const standing = isHanded ? 'handed' : isOwn ? 'own' : 'shared';
    const text = links ? renamed(written.text, links, standing) : written.text;
    const isRelinked = (note.kind === 'gm' && text !== written.text) || undefined;
    return { ...note, text, by: nameOf(written.from), at: entry.at, previous, isRelinked };
  };
}

/**
 * G7: a note as it stood at entry `at`. Anyone but the GM must have been able to read it then, and still be. They get
 * a handout only as it is now, since the GM may have cut something from it.
 */
export async function readNote(
  history: TableHistory,
  now: Table,
  viewer: Viewer,
  noteId: string,
  at = now.seq,
): Promise<NoteText | undefined> {
  const isGm = viewer.role === 'gm';
  const latest = own(now.notes, noteId);
  if (!isGm && !(latest && mayRead(viewer, latest))) return undefined;
  const then = own((at === now.seq ? now : await history.tableAt(at)).notes, noteId);
  // A private note that was given back to a new seat comes with its past.
  const note = then?.kind === 'private' && !isGm ? { ...then, readers: latest?.readers } : then;
  if (!note || !mayRead(viewer, note)) return undefined;
  return textReader(history, now, viewer)(!isGm && latest?.kind === 'handout' ? latest : note);
}

/** As it was typed, or as it is shown. */
function* holding({ title, text }: NoteText, terms: string[]): Work<boolean> {
  const typed = [title, text].map(searchKey);
  yield;
  return holdsAll(terms, ...typed) || holdsAll(terms, ...typed, searchKey(withoutMarkup(text)));
}

/** The notes that a viewer may read, and that hold the terms of `words`. */
export async function findNotes(
  history: TableHistory,
  now: Table,
  viewer: Viewer,
  words = '',
): Promise<NoteText[]> {
  const withText = textReader(history, now, viewer);
  const terms = searchTerms(words);
  const found: NoteText[] = [];
  for (const each of Object.values(now.notes).filter((note) => mayRead(viewer, note))) {
    const note = await withText(each);
    if (await history.inTurns(holding(note, terms))) found.push(note);
  }
  return found;
}
