import { z } from 'zod';
import { correctionSchemas } from './corrections.ts';
import type { ClockDie, HandDice, Reroll, Stunt } from '../dice/entry-dice.ts';
import { unionOf, type MessageSchema } from '../messages/fields.ts';
import type { Mentions } from '../messages/mentions.ts';
import type { Clock, RuleSet } from './rule-set.ts';
import { storedField, withoutLimits } from '../messages/stored-fields.ts';
import { hostCommand, tableCommand } from './table-commands.ts';
import { tableEvent, type TableEvent } from './table-events.ts';
import { person, type Person } from './person.ts';
import { SIGHTS, type Sight } from './table.ts';

/** The shape of a stored entry. To change it, raise this and add a step to `formats.ts`. */
export const ENTRY_FORMAT = 3;

/** The characters in an entry, as they were known when it was made. A later reveal uncovers nothing (G7). */
export type Participants = Record<string, { name: string; sight: Sight }>;

/** What was asked and what came of it: the part of an entry that a correction can supersede. */
export interface EntryBody {
  command: Mentions;
  force?: boolean;
  /** Every physical die, used or not, since deciding again may need one that was not needed then. */
  dice?: HandDice;
  rerolls?: Reroll[];
  stunts?: Stunt[];
  events: Mentions[];
  tableEvents: TableEvent[];
  participants: Participants;
}

/** Talk can be struck out, and nothing depends on it. */
export const isTalk = ({ command }: EntryBody) =>
  command.type === 'Say' || command.type === 'Narrate' || command.type === 'RollDice';

export const CHANGES = [
  'undone',
  'redone',
  'amended',
  'rerolled',
  'stunted',
  'reverted',
  'dropped',
  'restored',
  'revised',
] as const;
export type Change = (typeof CHANGES)[number];

/** An earlier entry's new body. It is whole, so the latest revision of an entry is all that is needed of it. */
export interface Revision extends EntryBody {
  seq: number;
  change?: Change;
  /** Only the names in it are new, and `change` is still that of the revision before. */
  renamed?: boolean;
  /** It reads just as it did, and `change` is still that of the revision before. */
  quiet?: boolean;
  /** G7: what has changed is secret, so all but the GM are still shown this number and `change`. */
  forParty?: { rev: number; change?: Change };
  /** Each die of the clock's that the entry has ever carried, since a later correction may throw it again. */
  clockDice?: ClockDie[];
  /** It was first played under older rules, and today's have decided it. */
  underNewRules?: boolean;
  /** Why it was dropped, or only moves the clock on, in words for the GM alone. No logic reads them. */
  reason?: string;
}

export interface Entry extends EntryBody {
  format: typeof ENTRY_FORMAT;
  seq: number;
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  actor: 'gm' | 'host' | Person;
  commandId?: string;
  seed: string;
  /** Only on a table's first entry. */
  game?: string;
  rules: number;
  clock?: Clock;
  /** Only on a correction: the entry that it names, then each later one that changed with it. */
  revisions?: Revision[];
}

/** At least `LIMITS.overallReach`. It is never lowered, or a stored correction might not be read. */
export const MOST_REVISIONS = 10_000;

/** The schemas of what is stored. `anyOf` makes one of those of some commands or events. */
export function entrySchemas(
  rules: RuleSet,
  anyOf: <Value>(schemas: readonly MessageSchema<Value>[]) => z.ZodType<Value> = unionOf,
): { entry: z.ZodType<Entry>; revision: z.ZodType<Revision> } {
  const { id, name, key, token } = storedField;
  const seq = z.int().min(1);
  const face = z.int().min(0).max(1000);
  const die = { characterId: token, name: key, nth: z.int().min(0) };
  const stunt = (withoutLimits(z.object(rules.claims.stuntTerms)) as z.ZodObject).shape;
  const claimedAt = { seq, nth: die.nth };
  const stored = (schemas: readonly z.ZodType[]) => schemas.map(withoutLimits) as MessageSchema<Mentions>[];
  const gameCommands = stored(rules.commands);
  const corrections = stored(correctionSchemas(z.unknown(), key, rules.claims.stuntTerms)).map((schema) =>
    'command' in schema.shape ? schema.extend({ command: anyOf(gameCommands) }) : schema,
  );
  const body = {
    command: anyOf([
      ...gameCommands,
      ...stored([...tableCommand.options, ...hostCommand.options]),
      ...(corrections as MessageSchema<Mentions>[]),
    ]),
    force: z.boolean().optional(),
    dice: z
      .record(
        z.string().regex(/^[a-z-]{1,40}(:.{1,64})?$/),
        z.union([face, z.array(face.nullable()).max(100)]),
      )
      .optional(),
    rerolls: z.array(z.strictObject({ ...die, die: face.optional() })).optional(),
    stunts: z.array(z.strictObject({ ...die, ...stunt })).optional(),
    events: z.array(anyOf(rules.events)),
    tableEvents: z.array(anyOf<TableEvent>(tableEvent.options)),
    participants: z.record(id, z.strictObject({ name, sight: z.enum(SIGHTS) })),
  };
  const revision = z.strictObject({
    seq,
    change: z.enum(CHANGES).optional(),
    renamed: z.boolean().optional(),
    quiet: z.boolean().optional(),
    forParty: z.strictObject({ rev: seq, change: z.enum(CHANGES).optional() }).optional(),
    clockDice: z
      .array(
        z.strictObject({
          ...die,
          key: z.string().max(300),
          seed: token,
          which: z.string().max(200),
          die: face.optional(),
          reroll: z.strictObject({ ...claimedAt, die: face.optional() }).optional(),
          stunt: z.strictObject({ ...claimedAt, ...stunt }).optional(),
        }),
      )
      .optional(),
    underNewRules: z.boolean().optional(),
    reason: z.string().optional(),
    ...body,
  });
  const entry = z.strictObject({
    format: z.literal(ENTRY_FORMAT),
    seq,
    id: token,
    at: z.int().min(0).max(8.64e15),
    actor: z.union([z.enum(['gm', 'host']), person]),
    commandId: token.optional(),
    seed: token,
    game: key.optional(),
    rules: z.int().min(1),
    clock: z.strictObject({ period: z.int(), tick: z.int(), turn: id.optional() }).optional(),
    ...body,
    revisions: z.array(revision).min(1).max(MOST_REVISIONS).optional(),
  });
  return { entry, revision };
}
