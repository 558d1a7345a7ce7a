import { z } from 'zod';
import { titled } from '../../english.ts';
import { isObject, readJson } from '../../json.ts';
import { memoized } from '../../memoized.ts';
import { compiledByType } from '../messages/compiled.ts';
import type { MessageSchema } from '../messages/fields.ts';
import { FIRST_PROBLEM, locateProblem } from '../messages/problems.ts';
import { FIRST_GAME, type RuleSet } from '../model/rule-set.ts';
import { ENTRY_FORMAT, entrySchemas, MOST_REVISIONS, type Entry, type Revision } from '../model/entry.ts';
import { weigh } from './excess.ts';
import { jsonPieces } from './json-pieces.ts';
import { NO_SHAPE_LIMITS, outlineOf, type Outline } from './outline.ts';
import { UnreadableEntry } from './unreadable.ts';
import { atOnce, type Work } from './work.ts';

function quickUnionOf<Value>(schemas: readonly MessageSchema<Value>[]): z.ZodType<Value> {
  const schemaOf = compiledByType(schemas, (schema) => schema);
  return z.custom<Value>((value) => {
    const schema = schemaOf(value);
    return schema !== undefined && z.validate(schema, value);
  });
}

interface Schema<Value> {
  quick: z.ZodType<Value>;
  /** It accepts the same, and can say what is wrong. */
  detailed: z.ZodType<Value>;
}

const schemasOf = memoized((rules: RuleSet): { entry: Schema<Entry>; revision: Schema<Revision> } => {
  const [quick, detailed] = [entrySchemas(rules, quickUnionOf), entrySchemas(rules)];
  return {
    entry: { quick: z.compile(quick.entry), detailed: detailed.entry },
    revision: { quick: z.compile(quick.revision), detailed: detailed.revision },
  };
});

/** The length of JSON that is parsed whole. A correction can be a hundred times as long. */
const SHORT = 128 * 1024;

type Stored = Record<string, unknown>;

/** Turns an entry or a revision of format N into one of N + 1. The log is upgraded on reading, and never rewritten. */
const UPGRADES: Record<number, (body: Stored, isCorrection: boolean) => Stored> = {
  1: ({ billing, ...body }, isCorrection) => ({
    ...body,
    participants: billing,
    tableEvents: (body.tableEvents as Stored[]).flatMap((event) => {
      if (event.type !== 'KindSettled') return event;
      const { characterId, sight } = event;
      const changed = { ...event, type: 'SightChanged', freesHero: sight !== 'whole' };
      const type = sight === 'whole' ? 'HeroReinstated' : 'HeroRetracted';
      return isCorrection ? [changed, { type, characterId, since: (body.command as Stored).seq }] : changed;
    }),
  }),
  // Only the game's events differ.
  2: (body) => body,
};

function upgrade(rules: RuleSet, body: Stored, format: unknown, isCorrection = false): Stored {
  const step = typeof format === 'number' && UPGRADES[format];
  if (!step) return body;
  let next: Stored;
  try {
    const events = rules.upgradeEvents(body.events as Stored[], format, Number(body.seq));
    next = step({ ...body, events }, isCorrection);
  } catch {
    throw new UnreadableEntry(`it is not an entry of format ${format}`);
  }
  return upgrade(rules, 'format' in next ? { ...next, format: format + 1 } : next, format + 1, isCorrection);
}

export function readObject(json: string): Stored {
  const value = readJson(json);
  if (isObject(value)) return value;
  throw new UnreadableEntry(value === undefined ? 'it is not whole JSON' : 'it is not a JSON object');
}

function checked<Value>({ quick, detailed }: Schema<Value>, value: unknown, where = ''): Value {
  if (z.validate(quick, value)) return value as Value;
  const parsed = detailed.safeParse(value, FIRST_PROBLEM);
  if (!parsed.success) throw new UnreadableEntry(where + locateProblem(parsed.error));
  return parsed.data;
}

/** The one way in for an entry, whether from a store, another node or an import. */
export function* readingEntry(rules: RuleSet, json: string, outline?: Outline): Work<Entry> {
  const parts = json.length < SHORT ? undefined : (outline ?? (yield* outlineOf(json, NO_SHAPE_LIMITS)));
  const stored = readObject(parts?.entry ?? json);
  const { format, revisions: listed } = stored;
  delete stored.revisions;
  if (typeof format === 'number' && format > ENTRY_FORMAT)
    throw new UnreadableEntry(`its format, ${format}, is from a newer version of Retcon`);
  const { game = FIRST_GAME } = stored;
  if (stored.seq === 1 && game !== rules.name)
    throw new UnreadableEntry(
      `it is a table of the game ${JSON.stringify(game).slice(0, 64)}, not "${rules.name}"`,
    );
  if (Number(stored.rules) > rules.version)
    throw new UnreadableEntry(`its rules are from a newer version of ${titled(rules.name)}`);

  const schemas = schemasOf(rules);
  const entry = checked(schemas.entry, upgrade(rules, stored, format, listed !== undefined));
  // An upgraded entry is weighed as it would now be written. So is an import's, whose line may be laid out otherwise.
  if (listed === undefined && format === ENTRY_FORMAT && !outline) weigh(entry, json);
  if (listed === undefined) return entry;
  const unread: unknown = parts?.revisions ?? listed;
  if (!Array.isArray(unread) || unread.length < 1 || unread.length > MOST_REVISIONS)
    throw new UnreadableEntry(`a correction revises from 1 to ${MOST_REVISIONS} entries`);
  entry.revisions = [];
  for (const each of unread) {
    yield;
    const revision = upgrade(rules, parts ? readObject(each as string) : (each as Stored), format);
    entry.revisions.push(checked(schemas.revision, revision, `in revision ${entry.revisions.length + 1}, `));
  }
  return entry;
}

/** G10: an entry that could not be read back would close its table for good, so this throws before it is written. */
export const checkEntry = (rules: RuleSet, made: Entry) => checked(schemasOf(rules).entry, made);

export function* writingEntry(rules: RuleSet, made: Entry): Work<string> {
  if (!made.revisions) return JSON.stringify(checkEntry(rules, made));
  let json = '';
  for (const piece of jsonPieces(made, 2)) {
    json += piece;
    yield;
  }
  yield* readingEntry(rules, json);
  return json;
}

export const readEntry = (rules: RuleSet, json: string) => atOnce(readingEntry(rules, json));

export const writeEntry = (rules: RuleSet, made: Entry) => atOnce(writingEntry(rules, made));
