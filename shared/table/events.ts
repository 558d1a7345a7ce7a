import { z } from 'zod';
import { id, madeId, madeIds, name, tagged, whole } from '../protocol/fields.ts';
import { LIMITS } from '../protocol/limits.ts';
import { rolledTerms } from '../rules/dice/schemas.ts';
import { words } from './commands.ts';
import { SHARED_LINKS, SIGHTS } from './table.ts';

export const seatId = z.string().regex(/^seat-[\w-]{1,59}$/);

/** A player, by the name that they had then. Where there may be none, none means the GM. */
export const person = z.strictObject({ seatId, name });
export type Person = z.infer<typeof person>;

export const tableEvent = z.discriminatedUnion('type', [
  tagged('TableOpened', { name, handDice: z.boolean() }),
  tagged('SettingsChanged', {
    name: name.optional(),
    handDice: z.boolean().optional(),
    lockedSheets: z.boolean().optional(),
  }),
  tagged('SeatTaken', { player: person }),
  tagged('SeatRemoved', { player: person }),
  tagged('SeatAskedFor', { requestId: id, player: person, code: whole(1000, 9999) }),
  tagged('SeatRequestAnswered', { requestId: id, player: person, granted: z.boolean() }),
  tagged('SeatsRetired', { origin: z.enum(['fork', 'import']) }),
  /** Without a `generation`, the link's is one more than it was. */
  tagged('LinkReset', {
    link: z.union([z.enum(SHARED_LINKS), person]),
    generation: z.int().min(1).optional(),
  }),
  tagged('OwnerChanged', { characterId: madeId, player: person.nullable(), isMaker: z.boolean().optional() }),
  tagged('KindSettled', { characterId: madeId, sight: z.enum(SIGHTS) }),
  tagged('Revealed', { characterIds: madeIds }),
  tagged('Hidden', { characterIds: madeIds }),
  tagged('Said', { from: person.optional(), to: person.optional(), secret: z.boolean(), text: words }),
  tagged('DiceRolled', {
    from: person.optional(),
    to: person.optional(),
    secret: z.boolean(),
    blind: z.boolean().optional(),
    terms: rolledTerms,
    label: z.string().max(LIMITS.notationLength).optional(),
  }),
]);
export type TableEvent = z.infer<typeof tableEvent>;
