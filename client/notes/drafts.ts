import { required } from '../../shared/required.ts';
import { getNote } from '../connection/http.ts';
import { useSeat } from '../table/context.ts';
import { useSend } from '../table/useCommand.tsx';
import { useTableMemory } from '../table/useTableMemory.ts';
import { mergeNotes, type NoteWords } from './merge.ts';

/** Each try loses only to another's save, so this is enough for a whole party at once. */
const MOST_TRIES = 12;

/** In place of an id, for a note that has not been saved yet. */
export const NEW_NOTE = { gm: 'new note', party: 'new page' };

export interface Draft extends NoteWords {
  /** What it was changed from. A new note has nothing. */
  base?: NoteWords & { rev: number };
}

/** Unsaved words, by note. The browser keeps them, so they outlive a look at the story, a reload or a lost server. */
export function useDrafts() {
  const [drafts, setDrafts, latest] = useTableMemory<Record<string, Draft | undefined>>('note-drafts', {});
  const { access } = useSeat();
  const send = useSend();
  const setDraft = (key: string, draft: Draft | undefined) => setDrafts({ ...latest(), [key]: draft });

  /** Gives the note's id, and whether another's words had to be merged in. Rejects with why not, and keeps the draft. */
  async function save(key: string): Promise<{ noteId: string; wasMerged: boolean } | undefined> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const { base, ...mine } = required(latest()[key], 'draft');
      const target = base ? { noteId: key, basedOn: base.rev } : { party: key === NEW_NOTE.party };
      const outcome = await send({ command: { type: 'WriteNote', ...target, ...mine } }, () => true);
      if (!outcome) return undefined;
      if (outcome.type === 'ack') {
        setDraft(key, undefined);
        return { noteId: base ? key : `n${outcome.seq}`, wasMerged: tries > 0 };
      }
      if (!base || outcome.type !== 'refused' || outcome.code !== 'stale') throw new Error(outcome.message);
      const { title, text, rev } = await getNote(access, key);
      setDraft(key, { ...mergeNotes(base, { title, text }, mine), base: { title, text, rev } });
    }
    throw new Error('Others keep saving this note first. Your words are still here: save them again.');
  }

  return { drafts, setDraft, save };
}
