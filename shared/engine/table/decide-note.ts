import { LIMITS } from '../../limits.ts';
import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import { forbidden, invalid, stale, type Refusal } from '../messages/refusal.ts';
import type { Person } from '../model/person.ts';
import { GM, type Table, type Viewer } from '../model/table.ts';
import type { NoteCommand } from '../model/note-commands.ts';
import type { NoteEvent } from '../model/note-events.ts';
import { linksIn } from '../model/note-links.ts';
import { isAmongReaders, isForEveryone, mayRead, NO_SUCH_NOTE, PARTY_PAGE } from '../model/notes.ts';
import type { Note, NoteKind } from '../model/notes.ts';
import { NO_SUCH_SEAT, personAt } from './seats.ts';

type Decision = NoteEvent[] | Refusal;
type Writing = OfType<NoteCommand, 'WriteNote'>;

const REWRITTEN = stale`Someone has written in this note since you read it. Read it again first.`;
const NOT_THE_GMS = forbidden`That is a player's private note. You can read it or remove it, and no more.`;

const GM_SHARE = { what: 'notes and handouts', perTable: LIMITS.gmNotesPerTable, perSeat: Infinity };

/** G7, G9: each runs out apart from the others. */
const SHARES: Record<NoteKind, { what: string; perTable: number; perSeat: number }> = {
  gm: GM_SHARE,
  handout: GM_SHARE,
  party: { what: 'party pages', perTable: LIMITS.partyPagesPerTable, perSeat: LIMITS.partyPagesPerSeat },
  private: {
    what: 'private notes',
    perTable: LIMITS.privateNotesPerTable,
    perSeat: LIMITS.privateNotesPerSeat,
  },
};

const viewerOf = (from?: Person): Viewer => (from ? { role: 'player', seatId: from.seatId } : GM);
const named = ({ id: noteId, kind, title, readers }: Note) => ({ noteId, kind, title, readers });
const sharing = ({ notes }: Table, kind: NoteKind) =>
  Object.values(notes).filter((note) => SHARES[note.kind] === SHARES[kind]);

function whySeatIsFull(table: Table, kind: NoteKind, { seatId }: Person): Refusal | undefined {
  const { what, perSeat } = SHARES[kind];
  const theirs = sharing(table, kind).filter(
    (note) => note.seatId === seatId || isAmongReaders(note, seatId),
  );
  if (theirs.length < perSeat) return undefined;
  return kind === 'private'
    ? invalid`One player can keep at most ${perSeat} ${what}. Remove one first.`
    : invalid`One player can start at most ${perSeat} ${what}. The GM can remove some.`;
}

function write(table: Table, note: Note, command: Writing, from?: Person, previous?: number): Decision {
  const { title, text, picture = note.picture } = command;
  // Or a player could put any picture whose id they know where they may fetch it.
  if (from && (picture ?? undefined) !== note.picture)
    return forbidden`Only the GM can change a note's picture.`;
  const readable = Object.values(table.notes).filter((each) => mayRead(viewerOf(from), each));
  const words = { title, text, links: linksIn(text, readable), picture: picture ?? undefined };
  return [{ type: 'NoteWritten', ...named(note), ...words, from, previous }];
}

function writeNew(table: Table, command: Writing, from?: Person): Decision {
  if (command.party && command.private) return invalid`A note is the party's or private, not both.`;
  const kind = from && command.private ? 'private' : from || command.party ? 'party' : 'gm';
  const { what, perTable } = SHARES[kind];
  if (sharing(table, kind).length >= perTable)
    return invalid`A table has at most ${perTable} ${what}. The GM can remove some.`;
  const readers = from && kind === 'private' ? [from] : undefined;
  const note: Note = { id: `n${table.seq + 1}`, kind, title: command.title, rev: 0, readers };
  return (from && whySeatIsFull(table, kind, from)) ?? write(table, note, command, from);
}

/** G7: the event names only the new readers, so that those who have it already hear nothing. */
function handOut(table: Table, note: Note, to?: string[]): Decision {
  if (isForEveryone(note)) return stale`Everyone can read that already.`;
  const people = to && [...new Set(to)].map((seatId) => personAt(table, seatId));
  if (people && !people.every((person) => person !== undefined)) return NO_SUCH_SEAT;
  const readers = people?.filter(({ seatId }) => !isAmongReaders(note, seatId));
  if (readers?.length === 0) return stale`They can read that already.`;
  return [{ type: 'NoteRevealed', ...named(note), kind: 'handout', readers }];
}

function giveBack(table: Table, note: Note, seatId: string): Decision {
  if (note.kind !== 'private') return invalid`Only a player's private note can be given back.`;
  if (note.readers?.some((reader) => personAt(table, reader.seatId)))
    return stale`That note's player is at the table, and has it.`;
  const player = personAt(table, seatId);
  if (!player) return NO_SUCH_SEAT;
  return (
    whySeatIsFull(table, 'private', player) ?? [{ type: 'NoteReturned', ...named(note), readers: [player] }]
  );
}

/** No one writes over words that they have not read: a change names the text that it was made from. */
export function decideNote(table: Table, command: NoteCommand, from?: Person): Decision {
  if (command.type === 'WriteNote' && command.noteId === undefined) return writeNew(table, command, from);
  const stored = own(table.notes, command.noteId ?? '');
  const note = stored && mayRead(viewerOf(from), stored) ? stored : undefined;
  if (from && command.type === 'RemoveNote' && note?.kind !== 'private')
    return forbidden`You can remove only your own private notes.`;
  if (!note) return NO_SUCH_NOTE;
  const { kind, rev } = note;

  switch (command.type) {
    case 'WriteNote':
      if (from && kind === 'handout') return forbidden`Only the GM can change a handout.`;
      if (!from && kind === 'private') return NOT_THE_GMS;
      if (command.basedOn === undefined) return invalid`To rewrite a note, give its rev as basedOn.`;
      return command.basedOn === rev ? write(table, note, command, from, rev) : REWRITTEN;
    case 'RevealNote':
      return kind === 'private' ? NOT_THE_GMS : handOut(table, note, command.to);
    case 'HideNote':
      if (kind === 'private') return NOT_THE_GMS;
      if (kind === 'party') return invalid`A party page is the players' too, and cannot be hidden.`;
      return kind === 'gm'
        ? stale`Only you can read that already.`
        : [{ type: 'NoteHidden', ...named(note) }];
    case 'ReturnNote':
      return giveBack(table, note, command.seatId);
    case 'RemoveNote':
      if (note.id === PARTY_PAGE.id) return invalid`The first party page stays. Its text can be cleared.`;
      return command.basedOn === rev ? [{ type: 'NoteRemoved', ...named(note), from }] : REWRITTEN;
  }
}
