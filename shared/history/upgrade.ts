import { z } from 'zod';
import { LIMITS } from '../protocol/limits.ts';
import { describeProblem, FIRST_PROBLEM } from '../protocol/problems.ts';
import { entry, ENTRY_FORMAT, revision, type Entry, type Revision } from './entry.ts';
import { jsonPieces } from './json-pieces.ts';
import { NO_SHAPE_LIMITS, outlineOf, type Outline } from './outline.ts';
import { UnreadableEntry } from './unreadable.ts';
import { atOnce, type Work } from './work.ts';

export { UnreadableEntry };

const compiledEntry = z.compile(entry);
const compiledRevision = z.compile(revision);

/** The length of JSON that is parsed whole. A correction can be a hundred times as long. */
const SHORT = 128 * 1024;

type Stored = Record<string, unknown>;

/** Turns an entry of format N into one of N + 1. Entries are upgraded on reading, and never rewritten. */
const UPGRADES: Record<number, (old: Stored) => Stored> = {};

function upgrade(stored: Stored): Stored {
  const { format } = stored;
  if (typeof format !== 'number') return stored;
  if (format > ENTRY_FORMAT)
    throw new UnreadableEntry(`its format, ${format}, is from a newer version of Retcon`);
  const step = UPGRADES[format];
  return step ? upgrade({ ...step(stored), format: format + 1 }) : stored;
}

export function readObject(json: string): Stored {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    // The parser's own message quotes the text, which may hold a secret.
    throw new UnreadableEntry('it is not whole JSON');
  }
  if (typeof value !== 'object' || value === null) throw new UnreadableEntry('it is not a JSON object');
  return value as Stored;
}

function checked<Value>(schema: z.ZodType<Value>, value: unknown, where = ''): Value {
  const parsed = schema.safeParse(value, FIRST_PROBLEM);
  if (!parsed.success) throw new UnreadableEntry(where + describeProblem(parsed.error));
  return parsed.data;
}

/** The one way in for an entry, whether from a store, another node or an import. */
export function* readingEntry(json: string, outline?: Outline): Work<Entry> {
  if (json.length < SHORT) return checked(compiledEntry, upgrade(readObject(json)));

  const parts = outline ?? (yield* outlineOf(json, NO_SHAPE_LIMITS));
  const stored = readObject(parts.entry);
  if (parts.revisions.length > LIMITS.correctionReach)
    throw new UnreadableEntry(`it revises more than ${LIMITS.correctionReach} entries`);
  const unchecked: Stored[] = [];
  for (const part of parts.revisions) {
    yield;
    unchecked.push(readObject(part));
  }
  if (unchecked.length === 0) return checked(compiledEntry, upgrade(stored));

  const { revisions: upgraded, ...rest } = upgrade({ ...stored, revisions: unchecked });
  const revisions: Revision[] = [];
  const read = { ...checked(compiledEntry, rest), revisions };
  for (const each of upgraded as Stored[]) {
    yield;
    revisions.push(checked(compiledRevision, each, `in revision ${revisions.length + 1}, `));
  }
  return read;
}

/**
 * The one way out. An entry that could not be read back would close its table for good. Any other comes of one
 * command that has been checked, but a correction combines several, so it is read back before it is stored.
 */
export function* writingEntry(made: Entry): Work<string> {
  if (!made.revisions) return JSON.stringify(made);
  let json = '';
  for (const piece of jsonPieces(made, 2)) {
    json += piece;
    yield;
  }
  yield* readingEntry(json);
  return json;
}

export const readEntry = (json: string) => atOnce(readingEntry(json));

export const writeEntry = (made: Entry) => atOnce(writingEntry(made));
