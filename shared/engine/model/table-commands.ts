import { z } from 'zod';
import { LIMITS } from '../../limits.ts';
import { aboutOneOrMore, characterRef, id, name, pictureId, seq, tagged } from '../messages/fields.ts';
import type { Mentions } from '../messages/mentions.ts';
import { noteCommands } from './note-commands.ts';

const words = z.string().max(LIMITS.chatLength).regex(/\S/, 'must not be empty');

/** The commands around the game. They are never decided again. */
export const tableCommand = z.discriminatedUnion('type', [
  tagged('Say', {
    text: words,
    to: id.optional(),
    characterId: characterRef.optional(),
    as: name.optional(),
  }).describe(
    'Talks to the table, or speaks as a character. The GM can speak `as` anyone who has no sheet. With `to` (a seat\'s id, or "gm") it is a whisper, which the GM also sees.',
  ),
  tagged('Narrate', { text: words, to: id.optional(), picture: pictureId.optional() }).describe(
    'Tells the story. With `to`, only that seat is told. A `picture` is shown with it, until it is struck out.',
  ),
  tagged('RollDice', {
    notation: z.string().max(LIMITS.notationLength),
    secret: z.boolean().optional(),
    to: id.optional(),
    blind: z.boolean().optional(),
  }).describe(
    'Rolls dice such as `d20+5 Stealth`, `2d20kh1` or `(2d6+3)*2`. A secret roll is for the roller and the GM, one with `to` for that seat too, and a blind one for the GM alone.',
  ),
  tagged('ClaimCharacter', { characterId: characterRef }).describe('Takes a hero that no one owns.'),
  tagged('AssignCharacter', { characterId: characterRef, seatId: id.nullable() }).describe(
    'Gives a hero to a seat, or with null to no one.',
  ),
  aboutOneOrMore('RevealCharacter', {}).describe("Shows an NPC's name and condition to everyone."),
  aboutOneOrMore('HideCharacter', {}).describe('Hides an NPC again. What was seen stays seen.'),
  tagged('RemoveSeat', { seatId: id }).describe("Ends a player's link, and frees their heroes."),
  tagged('AnswerSeatRequest', { requestId: id, grant: z.boolean() }).describe(
    "Answers one of the state's `seatRequests`. If granted, whoever asked gets that seat's token.",
  ),
  tagged('ResetLink', { link: id }).describe(
    'Replaces the token of "gm", "invite", "spectator" or a seat. For "gm", the ack holds the new one.',
  ),
  tagged('ChangeSettings', {
    name: name.optional(),
    handDice: z.boolean().optional(),
    lockedSheets: z.boolean().optional(),
  }).describe('Renames the table, lets players give physical dice, or keeps them from editing their sheets.'),
  tagged('StarEntry', { seq, starred: z.boolean() }).describe(
    'Stars an entry, which recaps then prefer, or takes its star away.',
  ),
  ...noteCommands,
]);
export type TableCommand = z.infer<typeof tableCommand>;

/** What the server does itself. No socket can send these. */
export const hostCommand = z.discriminatedUnion('type', [
  tagged('OpenTable', {
    name,
    settings: z.record(z.string(), z.union([z.string(), z.boolean()]).optional()).optional(),
  }),
  tagged('TakeSeat', { name }),
  tagged('AskForSeat', { seatId: id }),
  /** The first entry of its own that a fork or an import gets. */
  tagged('RetireSeats', { origin: z.enum(['fork', 'import']) }),
]);
export type HostCommand = z.infer<typeof hostCommand>;

const TYPES = new Set<string>(
  [...tableCommand.options, ...hostCommand.options].map(({ shape }) => shape.type.value),
);

export const isTableCommand = (command: Mentions): command is TableCommand | HostCommand =>
  TYPES.has(command.type);
