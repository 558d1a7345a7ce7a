import type { z } from 'zod';
import type { OfType } from '../../unions.ts';
import { characterRef, id, seq, tagged, whole } from '../messages/fields.ts';
import type { Mentions } from '../messages/mentions.ts';

/** The `confirm` of a preview. If the result would now differ from that preview, the command is `stale`. */
const confirm = id.optional();

/** One operation in five forms: change an entry, then decide everything after it again. */
export const correctionSchemas = <
  Command extends z.ZodType,
  Die extends z.ZodType,
  Terms extends z.ZodRawShape,
>(
  gameCommand: Command,
  dieName: Die,
  stuntTerms: Terms,
) =>
  [
    tagged('Undo', { seq, confirm }).describe(
      'Takes back a game entry, a re-roll or a stunt, or strikes out talk or a plain roll. A player can take back only their own last move, until a die is rolled or play moves on.',
    ),
    tagged('Redo', { seq, confirm }).describe('Brings back an entry that was undone.'),
    tagged('Amend', { seq, command: gameCommand, confirm }).describe(
      "Replaces an entry's command with a corrected one of the same type. It keeps its physical dice and `force`, unless given new ones. An empty list takes a physical die away.",
    ),
    tagged('Reroll', {
      seq,
      characterId: characterRef,
      roll: dieName,
      nth: whole(0, 1000).optional(),
    }).describe(
      "Re-rolls one of the character's dice, at the price that the rules ask, while the roll is still open.",
    ),
    tagged('Stunt', {
      seq,
      characterId: characterRef,
      roll: dieName,
      nth: whole(0, 1000).optional(),
      ...stuntTerms,
    }).describe(
      "Adds a stunt to one of the character's rolls, while it is still open. The other fields say what helps, and how.",
    ),
  ] as const;

export type Correction<
  Command = Mentions,
  Die = string,
  Terms extends z.ZodRawShape = { roll: z.ZodType<Die> },
> = z.infer<ReturnType<typeof correctionSchemas<z.ZodType<Command>, z.ZodType<Die>, Terms>>[number]>;

/** A correction that a roller makes to their own die, having seen it. */
export type Claim = OfType<Correction, 'Reroll' | 'Stunt'>;

export const isClaim = (command: { type: string }): command is Claim =>
  command.type === 'Reroll' || command.type === 'Stunt';

/** A correction needs the past, which `TableHistory.propose` fetches. Any other command needs only the table. */
export const isCorrection = (command: { type: string }): command is Correction =>
  command.type === 'Undo' || command.type === 'Redo' || command.type === 'Amend' || isClaim(command);
