import { LIMITS } from '../protocol/limits.ts';
import { invalid, type Verdict } from '../rules/refusal.ts';
import type { Table } from '../table/table.ts';
import type { Account, Entry } from './entry.ts';

/** An event with a whole sheet in it is about this many times the size of another. */
const SHEET = 10;

const bulkOfEvents = ({ events }: Account) =>
  events.reduce(
    (bulk, { type }) => bulk + (type === 'CharacterCreated' || type === 'SheetChanged' ? SHEET : 1),
    0,
  );

/**
 * G9: a correction, or a load across one, holds all the entries in its reach at once. So a table keeps count
 * of how far its entries have run over the usual size, and each ordinary entry works some of that off.
 */
export function bulkAfter({ bulk }: Table, entry: Entry): number {
  const revised = entry.revisions?.reduce((total, revision) => total + 1 + bulkOfEvents(revision), 0) ?? 0;
  return Math.max(0, bulk + bulkOfEvents(entry) + revised - LIMITS.eventsPerEntry);
}

export const whyTooBulky = ({ bulk }: Table): Verdict =>
  bulk > LIMITS.eventsInReserve
    ? invalid`This table has had too many very large entries or corrections in a row. Play on for a while, or fork it from before them.`
    : undefined;
