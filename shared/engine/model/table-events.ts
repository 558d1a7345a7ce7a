import { z } from 'zod';
import { tagged } from '../messages/fields.ts';
import { noteEvents } from './note-events.ts';
import { storedField, storedTerms } from '../messages/stored-fields.ts';
import { person } from './person.ts';
import { SHARED_LINKS, SIGHTS } from './table.ts';

const { name, characterRef: characterId, ids: characterIds, token: requestId } = storedField;
const seq = z.int().min(1);

export const tableEvent = z.discriminatedUnion('type', [
  tagged('TableOpened', { name, handDice: z.boolean() }),
  tagged('SettingsChanged', {
    name: name.optional(),
    handDice: z.boolean().optional(),
    lockedSheets: z.boolean().optional(),
  }),
  tagged('SeatTaken', { player: person }),
  tagged('SeatRemoved', { player: person }),
  tagged('SeatAskedFor', { requestId, player: person, code: z.int() }),
  tagged('SeatRequestAnswered', { requestId, player: person, granted: z.boolean() }),
  /** `at` is the last entry that was copied, if that is not the one before. */
  tagged('SeatsRetired', { origin: z.enum(['fork', 'import']), at: seq.optional() }),
  /** Without a `generation`, the link's is one more than it was. */
  tagged('LinkReset', {
    link: z.union([z.enum(SHARED_LINKS), person]),
    generation: z.int().min(1).optional(),
  }),
  tagged('OwnerChanged', { characterId, player: person.nullable(), isMaker: z.boolean().optional() }),
  tagged('SightChanged', {
    characterId,
    sight: z.enum(SIGHTS),
    /** The hero's player loses them, even if this is undone. */
    freesHero: z.boolean().optional(),
  }),
  /** A correction has made an NPC of a hero from entry `since` on, or a hero again. */
  tagged('HeroRetracted', { characterId, since: seq }),
  tagged('HeroReinstated', { characterId, since: seq }),
  /** `isSeen` if the players have read the old name. */
  tagged('NameMended', { characterId, from: name, to: name, since: seq, until: seq, isSeen: z.boolean() }),
  /** With no `hiddenIn`, they arrived in sight after all. */
  tagged('ArrivalMended', { characterId, hiddenIn: z.strictObject({ since: seq, until: seq }).optional() }),
  tagged('SecrecyMended', { seq, isSecret: z.boolean() }),
  tagged('Revealed', { characterIds }),
  tagged('Hidden', { characterIds }),
  tagged('Said', {
    from: person.optional(),
    to: person.optional(),
    secret: z.boolean(),
    text: z.string().max(2000),
    /** Whom it is spoken as: a character, or by the GM someone who has no sheet. */
    characterId: characterId.optional(),
    as: name.optional(),
    isNarration: z.boolean().optional(),
    picture: storedField.pictureId.optional(),
  }),
  tagged('StarsChanged', { seqs: z.array(seq), starred: z.boolean() }),
  ...noteEvents,
  tagged('DiceRolled', {
    from: person.optional(),
    to: person.optional(),
    secret: z.boolean(),
    blind: z.boolean().optional(),
    terms: storedTerms,
    label: z.string().max(200).optional(),
  }),
]);
export type TableEvent = z.infer<typeof tableEvent>;
