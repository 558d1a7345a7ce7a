// When a player may take back their own bookkeeping, such as a move. The server and the screens both ask here.
// G7: it reads only the entries as that player is shown them, so no secret can change the answer.
import { LIMITS } from '../../limits.ts';
import type { EntryView } from '../model/view-types.ts';

export const NOT_YOURS = 'Only the GM can undo that. You can take back your own last move.';

const tooLate = (why: string) => `${why}, so only the GM can take that back now.`;

/** Why an entry is not one that its sender could take back, whatever has followed it. `head` is the newest seq. */
export function whyNotOwnMove(entry: EntryView, by: string, head: number): string | undefined {
  if (head - entry.seq >= LIMITS.takeBackReach) return NOT_YOURS;
  if (entry.by !== by || entry.kind !== 'game' || !entry.bookkeeping) return NOT_YOURS;
  return entry.change === 'amended' || entry.change === 'redone'
    ? tooLate('The GM has corrected it')
    : undefined;
}

/** Why a later entry has closed it. Any deed does, since it may have depended on where everyone stood. */
export function whyClosedBy(later: EntryView, entry: EntryView): string | undefined {
  if (later.rolls.length > 0 || later.type === 'RollDice') return tooLate('A die has been rolled');
  if (later.kind === 'talk' || later.kind === 'table') return undefined;
  if (!later.bookkeeping) return tooLate('Play has moved on');
  // One that was only dropped might happen after all, without this move before it.
  const stands = later.kind === 'game' && (!later.undone || later.dropped);
  return stands && later.characterIds.some((id) => entry.characterIds.includes(id))
    ? `They have moved again since, in #${later.seq}. Only their last move can be taken back.`
    : undefined;
}
