import { z } from 'zod';
import { anyCommand } from '../protocol/commands.ts';
import { id, madeId, name, seq } from '../protocol/fields.ts';
import { LIMITS } from '../protocol/limits.ts';
import { handDice, reroll } from '../rules/dice/schemas.ts';
import { gameEvent } from '../rules/events.ts';
import { person, tableEvent } from '../table/events.ts';
import { SIGHTS } from '../table/table.ts';

/** The shape of a stored entry. To change it, raise this and add a step to `upgrade.ts`. */
export const ENTRY_FORMAT = 1;

/** The characters in an entry, as they were known when it was made. A later reveal uncovers nothing (G7). */
const billing = z.record(madeId, z.strictObject({ name, sight: z.enum(SIGHTS) }));
export type Billing = z.infer<typeof billing>;

/** What was asked and what came of it: the part of an entry that a correction can supersede. */
const account = z.strictObject({
  command: anyCommand,
  force: z.boolean().optional(),
  /** Every hand die, used or not, since deciding again may need one that was not needed then. */
  dice: handDice.optional(),
  rerolls: z.array(reroll).optional(),
  events: z.array(gameEvent),
  tableEvents: z.array(tableEvent),
  billing,
});
export type Account = z.infer<typeof account>;

/** An earlier entry's new account. It is whole, so the latest revision of an entry is all that a fold needs. */
export const revision = z.strictObject({
  seq,
  change: z.enum(['undone', 'redone', 'amended', 'rerolled', 'dropped', 'restored', 'revised']),
  /** Why it was dropped, in words for the GM alone. */
  reason: z.string().optional(),
  ...account.shape,
});
export type Revision = z.infer<typeof revision>;

export const entry = z.strictObject({
  format: z.literal(ENTRY_FORMAT),
  seq,
  id,
  /** Milliseconds since 1970. */
  at: z.int().min(0).max(8.64e15),
  actor: z.union([z.enum(['gm', 'host']), person]),
  commandId: id.optional(),
  seed: id,
  rules: z.int().min(1),
  ...account.shape,
  /** Only on a correction: the entry that it names, then each later one that changed with it. */
  revisions: z.array(revision).min(1).max(LIMITS.correctionReach).optional(),
});
export type Entry = z.infer<typeof entry>;
