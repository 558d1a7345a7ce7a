import type { FeedEntry } from '../../../shared/game/client.ts';

/**
 * The newest entry besides moves, or with `by` the newest of that sender's. After a re-roll or a stunt, the news is
 * in the entry that it changed.
 */
export function newsIn(entries: readonly FeedEntry[], by?: string): FeedEntry | undefined {
  const newest = entries.findLast((entry) => !entry.bookkeeping && (by === undefined || entry.by === by));
  const isNotice = newest?.type === 'Reroll' || newest?.type === 'Stunt';
  return isNotice ? entries.find(({ rev }) => rev === newest.seq) : newest;
}

/** Someone's own words have no outcome to put first, and are told whole. */
export const isWords = ({ type, speech }: FeedEntry) => type === 'Narrate' || speech !== undefined;

export const lineOf = (entry: FeedEntry) => (isWords(entry) ? entry.text : entry.headline);
