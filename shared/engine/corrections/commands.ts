import type { z } from 'zod';
import { id, seq, tagged, whole } from '../fields.ts';
import type { Mentions } from '../mentions.ts';

/** The `confirm` of a preview. If the result would now differ from that preview, the command is `stale`. */
const confirm = id.optional();

/** One operation in four forms: change an entry, then decide everything after it again. */
export const correctionSchemas = <Command extends z.ZodType, Die extends z.ZodType>(
  gameCommand: Command,
  dieName: Die,
) =>
  [
    tagged('Undo', { seq, confirm }).describe(
      'Takes back a game entry, or strikes out talk or a plain roll.',
    ),
    tagged('Redo', { seq, confirm }).describe('Brings back an entry that was undone.'),
    tagged('Amend', { seq, command: gameCommand, confirm }).describe(
      "Replaces an entry's command with a corrected one of the same type. It keeps its physical dice and `force`, unless given new ones. An empty list takes a physical die away.",
    ),
    tagged('Reroll', { seq, characterId: id, roll: dieName, nth: whole(0, 1000).optional() }).describe(
      "Re-rolls one of the character's d20s in the latest game entry, at the price that the rules ask.",
    ),
  ] as const;

export type Correction = z.infer<
  ReturnType<typeof correctionSchemas<z.ZodType<Mentions>, z.ZodString>>[number]
>;

/** A correction needs the past, which `TableHistory.propose` fetches. Any other command needs only the table. */
export const isCorrection = (command: { type: string }): command is Correction =>
  command.type === 'Undo' || command.type === 'Redo' || command.type === 'Amend' || command.type === 'Reroll';
