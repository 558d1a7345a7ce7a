import type { FeedEntry } from '../../connection/index.ts';

/** A roll stays up until this many entries have followed it. */
const ROLL_OUTLASTS = 3;

/** Narration and a character's words are the story. What someone says as themselves is not. */
const isTableTalk = ({ type, speech }: FeedEntry) => type === 'Say' && speech?.voicedBy === undefined;

/** The newest entry of the story, after the latest roll if that is another and still recent. */
export function latestOf(entries: readonly FeedEntry[], withTalk: boolean): FeedEntry[] {
  const isStory = (entry: FeedEntry) =>
    entry.kind !== 'table' &&
    entry.text !== '' &&
    !entry.routine &&
    !entry.bookkeeping &&
    (withTalk || !isTableTalk(entry));
  const told = entries.flatMap((entry) => {
    if (!isStory(entry)) return [];
    if (entry.kind !== 'correction') return entry;
    // A correction is news only if what it changed was. After a re-roll or a stunt, the news is in that entry.
    const changed = entries.find((each) => each.rev === entry.seq && each !== entry && isStory(each));
    return changed ? (entry.type === 'Reroll' || entry.type === 'Stunt' ? changed : entry) : [];
  });
  const recent = told.filter(({ undone, dropped }) => !undone && !dropped).slice(-ROLL_OUTLASTS);
  const roll = recent.findLast(({ rolls }) => rolls.length > 0);
  return [...new Set([roll, recent.at(-1)])].filter((entry) => entry !== undefined);
}
