import { z } from 'zod';
import { id, seq, tagged, whole } from '../protocol/fields.ts';
import { gameCommand } from '../rules/commands.ts';
import { d20Name } from '../rules/dice/schemas.ts';

/** The `confirm` of a preview. If the result would now differ from that preview, the command is `stale`. */
const confirm = id.optional();

/** One operation in four forms: change an entry, then decide everything after it again. */
export const correction = z.discriminatedUnion('type', [
  tagged('Undo', { seq, confirm }).describe('Takes back a game entry, or strikes out talk or a plain roll.'),
  tagged('Redo', { seq, confirm }).describe('Brings back an entry that was undone.'),
  tagged('Amend', { seq, command: gameCommand, confirm }).describe(
    "Replaces an entry's command with a corrected one of the same type. It keeps its dice and `force`, unless given new ones.",
  ),
  tagged('Reroll', { seq, characterId: id, roll: d20Name, nth: whole(0, 1000).optional() }).describe(
    "Spends Conviction to re-roll one of the character's d20s in the latest game entry.",
  ),
]);
export type Correction = z.infer<typeof correction>;
