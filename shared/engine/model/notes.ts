import { notFound } from '../messages/refusal.ts';

/** Who reads a note: the GM alone, or everyone. Only a party page can be written by the players too. */
export const NOTE_KINDS = ['gm', 'handout', 'party'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** A note without its text. That stays in the log, or every snapshot and every welcome would carry it. */
export interface Note {
  id: string;
  kind: NoteKind;
  title: string;
  /** The entry that holds its text, or 0 while it is blank. */
  rev: number;
  /** The seat that began it, if a player did. */
  seatId?: string;
}

/** Every table has it from the start, so that two who write first write on the same page. */
export const PARTY_PAGE: Note = { id: 'party', kind: 'party', title: 'Party page', rev: 0 };

export const mayRead = (isGm: boolean, { kind }: Pick<Note, 'kind'>) => isGm || kind !== 'gm';

/** The same words for a note that is secret as for one that never was (G7). */
export const NO_SUCH_NOTE = notFound`That note is not at this table. The GM may have removed it.`;
