import { isTalk } from '../model/entry.ts';
import { bodyOf, isStruck, type CurrentEntry } from '../log/fold.ts';
import { changedBy } from './notice.ts';
import { privyTo } from './table-sentences.ts';

/** G7: the seats that may be told more of these entries than a spectator is. Every other player is told the same. */
export function privySeats(entries: readonly CurrentEntry[]): Set<string> {
  const seats = new Set<string>();
  for (const current of entries) {
    const { actor, revisions } = current.entry;
    for (const { tableEvents } of revisions ? changedBy(revisions) : [bodyOf(current)])
      for (const seatId of tableEvents.flatMap(privyTo)) seats.add(seatId);
    // The speaker still reads talk that is struck out.
    if (isStruck(current) && isTalk(current.entry) && typeof actor !== 'string') seats.add(actor.seatId);
  }
  return seats;
}
