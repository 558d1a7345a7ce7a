import type { Note } from '../../../shared/engine/client.ts';
import { listed } from '../../../shared/english.ts';
import type { TableView } from '../../../shared/game/client.ts';

type Readership = Pick<Note, 'kind' | 'readers'>;

/** The names of a note's readers who are still at the table. */
export const seatedReaders = ({ readers = [] }: Readership, { seats }: TableView) =>
  readers.flatMap(({ seatId }) => seats[seatId]?.name ?? []);

/** For the GM's list: whose it is, if it is not everyone's. */
export function readersLabel(note: Readership, state: TableView): string | undefined {
  if (!note.readers) return undefined;
  return listed(seatedReaders(note, state)) || `${note.readers[0]?.name ?? 'Its reader'}, who has left`;
}

/** Who can read a note. It must never promise more than is true: the GM reads everything. */
export function whoReads(note: Readership, state: TableView, isGm: boolean): string {
  if (note.kind === 'gm') return 'Only you can read it.';
  if (note.kind === 'party') return 'Every player can write in it, and spectators can read it.';
  if (note.kind === 'handout' && !note.readers) return 'Everyone can read it, spectators too.';
  if (!isGm)
    return note.kind === 'private'
      ? 'Only you and the GM can read it.'
      : 'The GM handed it to you, and not to the whole table.';
  const names = seatedReaders(note, state);
  if (names.length === 0) return `Only you can read it. It was for ${readersLabel(note, state) ?? ''}.`;
  return `Only ${listed(['you', ...names])} can read it.`;
}
