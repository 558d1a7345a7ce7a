import { withoutMarkup } from '../../markup.ts';
import { own } from '../../own.ts';
import { holdsAll, searchKey, searchTerms } from '../../search-key.ts';
import { TableHistory } from './history.ts';
import type { Work } from '../log/work.ts';
import type { Table, Viewer } from '../model/table.ts';
import { nameOf } from '../views/table-sentences.ts';
import { mayRead, type Note } from '../model/notes.ts';

export interface NoteText extends Note {
  text: string;
  /** Who wrote in it last, and when. */
  by?: string;
  at?: number;
  /** Give it as `at` for the text before this one. */
  previous?: number;
}

async function withText(history: TableHistory, note: Note, isGm: boolean): Promise<NoteText> {
  const entry = note.rev > 0 ? await history.entry(note.rev) : undefined;
  const written = entry?.tableEvents.find((event) => event.type === 'NoteWritten');
  if (!entry || !written) return { ...note, text: '' };
  // A handout's earlier texts may be drafts from before it was revealed.
  const previous = (isGm || note.kind === 'party') && written.previous !== 0 ? written.previous : undefined;
  return { ...note, text: written.text, by: nameOf(written.from), at: entry.at, previous };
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
  const readable = ({ notes }: Table) => {
    const note = own(notes, noteId);
    return note && mayRead(isGm, note) ? note : undefined;
  };
  const latest = readable(now);
  if (!isGm && !latest) return undefined;
  const note = readable(at === now.seq ? now : await history.tableAt(at));
  return note && withText(history, !isGm && latest?.kind === 'handout' ? latest : note, isGm);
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
  { notes }: Table,
  viewer: Viewer,
  words = '',
): Promise<NoteText[]> {
  const isGm = viewer.role === 'gm';
  const terms = searchTerms(words);
  const found: NoteText[] = [];
  for (const each of Object.values(notes).filter((note) => mayRead(isGm, note))) {
    const note = await withText(history, each, isGm);
    if (await history.inTurns(holding(note, terms))) found.push(note);
  }
  return found;
}
