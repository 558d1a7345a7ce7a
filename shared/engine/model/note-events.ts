import { z } from 'zod';
import { tagged } from '../messages/fields.ts';
import { storedField } from '../messages/stored-fields.ts';
import { person } from './person.ts';
import { NOTE_KINDS } from './notes.ts';

const noteId = z.string().regex(/^(party|n\d{1,12})$/);

const note = {
  noteId,
  kind: z.enum(NOTE_KINDS),
  title: storedField.name,
  /** Who alone is told of it, besides the GM. */
  readers: z.array(person).max(500).optional(),
};

export const noteEvents = [
  /** `previous` is the entry that held its text before. */
  tagged('NoteWritten', {
    ...note,
    from: person.optional(),
    text: z.string().max(16_000),
    /** There is a list, if only an empty one, whenever the text has a link. */
    links: z
      .array(z.strictObject({ title: z.string().max(200), noteIds: z.array(noteId).max(5000) }))
      .max(500)
      .optional(),
    picture: storedField.pictureId.optional(),
    previous: z.int().min(0).optional(),
  }),
  tagged('NoteRevealed', note),
  tagged('NoteHidden', note),
  tagged('NoteReturned', note),
  tagged('NoteRemoved', { ...note, from: person.optional() }),
] as const;

export type NoteEvent = z.infer<(typeof noteEvents)[number]>;
