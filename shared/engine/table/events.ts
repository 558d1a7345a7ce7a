import { z } from 'zod';
import { tagged } from '../fields.ts';
import { noteEvents } from '../notes/events.ts';
import { storedField, storedTerms } from '../stored-fields.ts';
import { person } from './person.ts';
import { SHARED_LINKS, SIGHTS } from './table.ts';

const { name, characterRef: characterId, ids: characterIds, token: requestId } = storedField;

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
  tagged('SeatsRetired', { origin: z.enum(['fork', 'import']) }),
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
  tagged('HeroRetracted', { characterId, since: z.int().min(1) }),
  tagged('HeroReinstated', { characterId, since: z.int().min(1) }),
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
  }),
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
