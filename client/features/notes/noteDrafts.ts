import { nanoid } from 'nanoid';
import { required } from '../../../shared/required.ts';
import { getNote } from '../../connection/http.ts';
import { useSeat, useSend, useTableMemory } from '../../table/index.ts';
import { mergeNotes, type NoteWords } from './merge.ts';

/** Each try loses only to another's save, so this is enough for a whole party at once. */
const MOST_TRIES = 12;

/** In place of an id, for a note that has not been saved yet. */
export const NEW_NOTE = { gm: 'new note', party: 'new page', private: 'new private note' };

interface Written extends NoteWords {
  /** Only if it has been changed, so that saving keeps one that was given meanwhile. */
  picture?: string | null;
}

export interface NoteDraft extends Written {
  /** What it was changed from. A new note has nothing. */
  base?: NoteWords & { rev: number };
  /** A save that has had no answer. It may have happened, so it is sent again under this id before any other (G2). */
  sent?: Written & { id: string };
}

/** Unsaved words, by note. The browser keeps them, so they outlive a look at the story, a reload or a lost server. */
export function useDrafts() {
  const [drafts, setDrafts, latest] = useTableMemory<Record<string, NoteDraft | undefined>>(
    'note-drafts',
    {},
  );
  const { access } = useSeat();
  const send = useSend();
  const setDraft = (key: string, draft: NoteDraft | undefined) => setDrafts({ ...latest(), [key]: draft });

  /** Gives the note's id, and whether another's words had to be merged in. Rejects with why not, and keeps the draft. */
  async function save(key: string): Promise<{ noteId: string; wasMerged: boolean } | undefined> {
    const current = () => required(latest()[key], 'draft');
    const { title, text, picture } = current();
    let { base, sent } = current();
    let mine: Written = { title, text, picture };
    let noteId = base && key;
    let wasMerged = false;
    // A new note that an earlier save turns out to have made has no draft under its own id.
    const keep = (draft: NoteDraft) => (noteId ?? key) === key && setDraft(key, draft);

    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { id, ...words } = (sent ??= { ...mine, id: nanoid() });
      keep({ ...mine, base, sent });
      const target = base
        ? { noteId, basedOn: base.rev }
        : { party: key === NEW_NOTE.party, private: key === NEW_NOTE.private };
      const outcome = await send({ command: { type: 'WriteNote', ...target, ...words }, id }, () => true);
      if (!outcome) return undefined;
      sent = undefined;
      if (outcome.type === 'ack') {
        noteId ??= `n${outcome.seq}`;
        if (words.title === mine.title && words.text === mine.text && words.picture === picture) {
          setDraft(key, undefined);
          return { noteId, wasMerged };
        }
        base = { ...words, rev: outcome.seq };
        continue;
      }
      if (outcome.type === 'expired' || outcome.code === 'unavailable') throw new Error(outcome.message);
      keep({ ...mine, base });
      if (!base || !noteId || outcome.code !== 'stale') throw new Error(outcome.message);
      const theirs = await getNote(access, noteId);
      mine = { ...mergeNotes(base, theirs, mine), picture };
      base = { title: theirs.title, text: theirs.text, rev: theirs.rev };
      wasMerged = true;
    }
    throw new Error('Others keep saving this note first. Your words are still here: save them again.');
  }

  return { drafts, setDraft, save };
}
