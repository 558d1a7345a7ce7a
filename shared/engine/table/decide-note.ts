import { LIMITS } from '../../limits.ts';
import { own } from '../../own.ts';
import type { OfType } from '../../unions.ts';
import { forbidden, invalid, stale, type Refusal } from '../messages/refusal.ts';
import type { Person } from '../model/person.ts';
import type { Table } from '../model/table.ts';
import type { NoteCommand } from '../model/note-commands.ts';
import type { NoteEvent } from '../model/note-events.ts';
import { mayRead, NO_SUCH_NOTE, PARTY_PAGE } from '../model/notes.ts';

const REWRITTEN = stale`Someone has written in this note since you read it. Read it again first.`;

function writeNew(
  table: Table,
  { title, text, party }: OfType<NoteCommand, 'WriteNote'>,
  from?: Person,
): NoteEvent[] | Refusal {
  const isParty = from !== undefined || party === true;
  const [limit, what] = isParty
    ? [LIMITS.partyPagesPerTable, 'party pages']
    : [LIMITS.gmNotesPerTable, 'notes and handouts'];
  const alike = Object.values(table.notes).filter(({ kind }) => (kind === 'party') === isParty);
  if (alike.length >= limit) return invalid`A table has at most ${limit} ${what}. The GM can remove some.`;
  if (from && alike.filter(({ seatId }) => seatId === from.seatId).length >= LIMITS.partyPagesPerSeat)
    return invalid`One player can start at most ${LIMITS.partyPagesPerSeat} party pages. The GM can remove some.`;
  return [
    { type: 'NoteWritten', noteId: `n${table.seq + 1}`, kind: isParty ? 'party' : 'gm', title, text, from },
  ];
}

/** No one writes over words that they have not read: a change names the text that it was made from. */
export function decideNote(table: Table, command: NoteCommand, from?: Person): NoteEvent[] | Refusal {
  if (command.type === 'WriteNote' && command.noteId === undefined) return writeNew(table, command, from);
  const note = own(table.notes, command.noteId ?? '');
  if (!note || !mayRead(!from, note)) return NO_SUCH_NOTE;
  const { id: noteId, kind, title, rev } = note;

  switch (command.type) {
    case 'WriteNote':
      if (from && kind !== 'party') return forbidden`Only the GM can change a handout.`;
      if (command.basedOn === undefined) return invalid`To rewrite a note, give its rev as basedOn.`;
      if (command.basedOn !== rev) return REWRITTEN;
      return [
        { type: 'NoteWritten', noteId, kind, title: command.title, text: command.text, from, previous: rev },
      ];
    case 'RevealNote':
      return kind === 'gm'
        ? [{ type: 'NoteRevealed', noteId, kind: 'handout', title }]
        : stale`Everyone can read that already.`;
    case 'HideNote':
      if (kind === 'party') return invalid`A party page is the players' too, and cannot be hidden.`;
      return kind === 'gm'
        ? stale`Only you can read that already.`
        : [{ type: 'NoteHidden', noteId, kind, title }];
    case 'RemoveNote':
      if (noteId === PARTY_PAGE.id) return invalid`The first party page stays. Its text can be cleared.`;
      return command.basedOn === rev ? [{ type: 'NoteRemoved', noteId, kind, title }] : REWRITTEN;
  }
}
