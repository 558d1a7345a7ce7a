import { LIMITS } from '../../limits.ts';
import { invalid, type Refusal } from '../refusal.ts';
import type { RuleSet } from '../rule-set.ts';
import type { Table } from '../table/table.ts';
import type { Entry, EntryBody } from './entry.ts';

/** A note of this many characters, as JSON spells them, is about the size of an event. */
const CHARACTERS_PER_EVENT = 100;

const weightOf = ({ cost }: RuleSet, { events, tableEvents }: EntryBody) =>
  events.reduce((total, event) => total + cost.weightOf(event), 0) +
  tableEvents.reduce(
    (total, event) =>
      total +
      (event.type === 'NoteWritten'
        ? Math.ceil(JSON.stringify(event.text).length / CHARACTERS_PER_EVENT)
        : 0),
    0,
  );

/**
 * G9: a correction, or a load across one, holds all the entries in its reach at once. So a table keeps count
 * of how far its entries have run over the usual size, and each ordinary entry works some of that off.
 */
export function excessAfter(rules: RuleSet, { excess }: Table, entry: Entry): number {
  const revised = entry.revisions?.reduce((total, revision) => total + 1 + weightOf(rules, revision), 0) ?? 0;
  return Math.max(0, excess + weightOf(rules, entry) + revised - LIMITS.eventsPerEntry);
}

export const whyTooMuchExcess = ({ excess }: Table): Refusal | undefined =>
  excess > LIMITS.eventsInReserve
    ? invalid`This table has had too many very large entries or corrections in a row. Play on for a while, or fork it from before them.`
    : undefined;
