import { LIMITS } from '../../limits.ts';
import { isTalk } from '../corrections/intent.ts';
import type { Entry } from '../log/entry.ts';
import type { TableHistory } from '../log/history.ts';
import type { Viewer } from '../table/table.ts';
import type { Narration } from './narrate.ts';
import { nameOf } from './table-sentences.ts';

const speakerOf = ({ actor }: Entry) => (typeof actor === 'string' ? undefined : actor);

/** Once talk is struck out, only its speaker and the GM are sent its words. */
export const mayReadWithdrawn = (entry: Entry, viewer: Viewer) =>
  viewer.role === 'gm' || (viewer.role === 'player' && viewer.seatId === speakerOf(entry)?.seatId);

/** What everyone else who saw it is told in its place. */
export function narrateWithdrawn(entry: Entry, { secret }: Narration): Narration {
  const what = entry.command.type === 'RollDice' ? 'roll is' : 'words are';
  return {
    sentences: [`${nameOf(speakerOf(entry))}'s ${what} withdrawn.`],
    rolls: [],
    characterIds: [],
    secret,
  };
}

/**
 * The talk among some entries that stands struck out by a correction after `at`.
 * A replay shows the past as it was, but must not show words that have been withdrawn since.
 */
export async function withdrawnSince(history: TableHistory, entries: Entry[], at: number, newest: number) {
  const talk = entries.filter(isTalk).map(({ seq }) => seq);
  if (talk.length === 0) return new Set<number>();
  const lastInReach = Math.min(newest, Math.max(...talk) + LIMITS.correctionReach);
  return talkStruckIn(history, at, lastInReach);
}

/** The talk that the corrections with `after < seq <= upTo` leave struck out. */
export async function talkStruckIn(history: TableHistory, after: number, upTo: number): Promise<Set<number>> {
  const struck = new Set<number>();
  for await (const { revisions = [] } of history.entries(after, upTo)) {
    for (const { seq, change } of revisions.filter(isTalk)) {
      if (change === 'undone') struck.add(seq);
      else struck.delete(seq);
    }
  }
  return struck;
}
