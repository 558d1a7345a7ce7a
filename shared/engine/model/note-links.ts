// A note links to another by its title, as in [[The old mill]].
import { LIMITS } from '../../limits.ts';
import { nameKey } from '../../names.ts';
import { isForEveryone, type Note } from './notes.ts';

export const NOTE_LINK = /\[\[([^[\]\n]{1,200})\]\]/g;

/** Nothing, for a title that a link cannot hold. */
export const linkTo = ({ title }: Note) => (/[[\]]/.test(title) ? undefined : `[[${title}]]`);

/** The notes that a link's title meant when it was written, so that it can follow them through a rename. */
export interface NoteLink {
  title: string;
  noteIds: string[];
}

/** Looks up notes by a title as someone might type it. */
export function byTitle(notes: Note[]): (title: string) => Note[] {
  const titled = new Map<string, Note[]>();
  for (const note of notes) {
    const key = nameKey(note.title);
    titled.set(key, [...(titled.get(key) ?? []), note]);
  }
  return (title) => titled.get(nameKey(title)) ?? [];
}

/** G7: every note of a title is kept, so that a secret one never takes the place of one that a reader has. */
export function linksIn(text: string, notes: Note[]): NoteLink[] | undefined {
  // G9: one for all the spellings of a title, so that no note is listed twice.
  const titles = new Map(Array.from(text.matchAll(NOTE_LINK), ([, title = '']) => [nameKey(title), title]));
  if (titles.size === 0) return undefined;
  const called = byTitle(notes);
  return [...titles.values()]
    .slice(0, LIMITS.linksPerNote)
    .map((title) => ({ title, noteIds: called(title).map(({ id }) => id) }))
    .filter(({ noteIds }) => noteIds.length > 0);
}

/** How a text stands to its reader: theirs and the GM's alone, one that they write for others, or one that they were handed. */
type Standing = 'own' | 'shared' | 'handed';

/** Gives a text's links the titles that the `readable` notes have now. */
export function linkRenamer(readable: Record<string, Note>) {
  const called = byTitle(Object.values(readable));
  return (text: string, links: NoteLink[], standing: Standing) => {
    const linked = new Map(links.map(({ title, noteIds }) => [nameKey(title), noteIds]));
    return text.replace(NOTE_LINK, (typed, title: string) => {
      const meant = (linked.get(nameKey(title)) ?? [])
        .flatMap((id) => readable[id] ?? [])
        // G7: or saving a shared text again would give its readers a secret note's new title.
        .filter((note) => standing !== 'shared' || isForEveryone(note));
      const stillCalled = called(title);
      if (meant[0] && !meant.some((note) => stillCalled.includes(note))) return linkTo(meant[0]) ?? typed;
      // G7: a handout's brackets would hint at other notes.
      return stillCalled.length === 0 && standing === 'handed' ? title : typed;
    });
  };
}
