import { notFound } from '../messages/refusal.ts';
import type { Person } from './person.ts';

/** The GM's own, one that the GM has handed out, one that every player can write in, and one player's own. */
export const NOTE_KINDS = ['gm', 'handout', 'party', 'private'] as const;
export type NoteKind = (typeof NOTE_KINDS)[number];

/** A note without its text. That stays in the log, or every snapshot and every welcome would carry it. */
export interface Note {
  id: string;
  kind: NoteKind;
  title: string;
  /** The entry that holds its text, or 0 while it is blank. */
  rev: number;
  /** The seat that began a party page, if a player did. */
  seatId?: string;
  /** Who alone reads it besides the GM: a private note's player, or those whom a handout was given to. */
  readers?: Person[];
  picture?: string;
}

/** Every table has it from the start, so that two who write first write on the same page. */
export const PARTY_PAGE: Note = { id: 'party', kind: 'party', title: 'Party page', rev: 0 };

type Readership = Pick<Note, 'kind' | 'readers'>;

export const isForEveryone = ({ kind, readers }: Readership) =>
  !readers && (kind === 'handout' || kind === 'party');

export const isAmongReaders = ({ readers }: Readership, seatId: string | undefined) =>
  readers?.some((reader) => reader.seatId === seatId) ?? false;

/** G7: the one test of who reads a note, or hears of what is done to it. Only a player has a `seatId`. */
export const mayRead = (viewer: { role: string; seatId?: string }, note: Readership) =>
  viewer.role === 'gm' || isForEveryone(note) || isAmongReaders(note, viewer.seatId);

/** The same words for a note that is secret as for one that never was (G7). */
export const NO_SUCH_NOTE = notFound`That note is not at this table. The GM may have removed it.`;
