import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import { id, name, tagged } from '../messages/fields.ts';

export const noteCommands = [
  tagged('WriteNote', {
    noteId: id.optional(),
    basedOn: z.int().min(0).optional(),
    party: z.boolean().optional(),
    title: name,
    text: z.string().max(LIMITS.pageLength),
  }).describe(
    "Writes a new note: the GM's own, or with `party` or from a player a party page. With `noteId` it rewrites one, and is `stale` unless `basedOn` is that note's `rev`.",
  ),
  tagged('RevealNote', { noteId: id }).describe(
    "Makes one of the GM's notes a handout, which everyone can read.",
  ),
  tagged('HideNote', { noteId: id }).describe("Makes a handout the GM's own again."),
  tagged('RemoveNote', { noteId: id, basedOn: z.int().min(0) }).describe(
    'Removes a note, unless it has been rewritten since `basedOn`. The GM can still read it in the log.',
  ),
] as const;

export type NoteCommand = z.infer<(typeof noteCommands)[number]>;
