import { z } from 'zod';
import { describeProblem, FIRST_PROBLEM } from '../protocol/problems.ts';
import { entry, ENTRY_FORMAT, type Entry } from './entry.ts';

/** The message names the cause, and is fit to show. */
export class UnreadableEntry extends Error {}

const compiledEntry = z.compile(entry);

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

/** The one way in for an entry, whether from a store, another node or an import. */
export function readEntry(json: string): Entry {
  const parsed = compiledEntry.safeParse(upgrade(readObject(json)), FIRST_PROBLEM);
  if (!parsed.success) throw new UnreadableEntry(describeProblem(parsed.error));
  return parsed.data;
}

/**
 * The one way out. An entry that could not be read back would close its table for good. Any other comes of one
 * command that has been checked, but a correction combines several, so it is read back before it is stored.
 */
export function writeEntry(made: Entry): string {
  const json = JSON.stringify(made);
  if (made.revisions) readEntry(json);
  return json;
}
