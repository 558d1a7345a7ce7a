import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import { id, name, pictureId, tagged } from '../messages/fields.ts';

export const noteCommands = [
  tagged('WriteNote', {
    noteId: id.optional(),
    basedOn: z.int().min(0).optional(),
    party: z.boolean().optional(),
    private: z.boolean().optional(),
    title: name,
    text: z.string().max(LIMITS.pageLength),
    picture: pictureId.nullable().optional(),
  }).describe(
    "Writes a new note: the GM's own, or with `party` or from a player a party page. With `private`, a player's is for them and the GM alone. With `noteId` it rewrites one, and is `stale` unless `basedOn` is that note's `rev`. Only the GM gives a `picture`, which stays until null takes it away.",
  ),
  tagged('RevealNote', { noteId: id, to: z.array(id).min(1).max(LIMITS.seatsPerTable).optional() }).describe(
    "Makes one of the GM's notes a handout, which everyone can read. With `to`, only those seats can, and any that had it already.",
  ),
  tagged('HideNote', { noteId: id }).describe("Makes a handout the GM's own again."),
  tagged('ReturnNote', { noteId: id, seatId: id }).describe(
    'Gives a seat a private note whose own seat is gone, as after a fork or an import.',
  ),
  tagged('RemoveNote', { noteId: id, basedOn: z.int().min(0) }).describe(
    'Removes a note, unless it has been rewritten since `basedOn`. A player can remove only their own private notes. The GM can still read it in the log.',
  ),
] as const;

export type NoteCommand = z.infer<(typeof noteCommands)[number]>;
