import { z } from 'zod';
import { tagged } from '../messages/fields.ts';
import { storedField } from '../messages/stored-fields.ts';
import { person } from './person.ts';
import { NOTE_KINDS } from './notes.ts';

const note = {
  noteId: z.string().regex(/^(party|n\d{1,12})$/),
  kind: z.enum(NOTE_KINDS),
  title: storedField.name,
};

export const noteEvents = [
  /** `previous` is the entry that held its text before. */
  tagged('NoteWritten', {
    ...note,
    from: person.optional(),
    text: z.string().max(16_000),
    previous: z.int().min(0).optional(),
  }),
  tagged('NoteRevealed', note),
  tagged('NoteHidden', note),
  tagged('NoteRemoved', note),
] as const;

export type NoteEvent = z.infer<(typeof noteEvents)[number]>;
