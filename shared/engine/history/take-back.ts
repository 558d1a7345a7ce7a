import { LIMITS } from '../../limits.ts';
import { bodyOf, type CurrentEntry } from '../log/fold.ts';
import { inTurns, type Pause } from '../log/work.ts';
import { subjectsOf } from '../messages/mentions.ts';
import { forbidden, NO_SUCH_CHARACTER, stale, type Refusal } from '../messages/refusal.ts';
import { isBookkeeping } from '../model/bookkeeping.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { Table, Viewer } from '../model/table.ts';
import { whyNotPlayedBy } from '../table/permission.ts';
import { hiddenAt } from '../table/sight.ts';
import { viewEntry, viewingEntry } from '../views/feed.ts';
import { NOT_YOURS, whyClosedBy, whyNotOwnMove } from '../views/take-back.ts';

interface Reader {
  rules: RuleSet;
  log: { pauseIfDue: Pause };
  forwards(after: number, asOf: number): AsyncIterable<CurrentEntry>;
}

/** Why a player may not undo entry `seq`. G9: it reads only the few entries in a take-back's reach, and folds none. */
export async function whyNoTakeBack(
  history: Reader,
  now: Table,
  viewer: Viewer & { role: 'player' },
  seq: number,
): Promise<Refusal | undefined> {
  const { rules, log } = history;
  const context = { rules, now, viewer };
  if (now.seq - seq >= LIMITS.takeBackReach) return forbidden`${NOT_YOURS}`;
  const entries: CurrentEntry[] = [];
  for await (const current of history.forwards(seq - 1, now.seq)) entries.push(current);

  const [named, ...since] = entries;
  const move = named && isBookkeeping(rules, named.entry) && viewEntry(context, named);
  if (!move) return forbidden`${NOT_YOURS}`;
  const notTheirs = whyNotOwnMove(move, viewer.seatId, now.seq);
  if (notTheirs) return forbidden`${notTheirs}`;
  if (move.undone) return stale`That move has been taken back already.`;
  for (const current of since) {
    const later = await inTurns(viewingEntry(context, current), log.pauseIfDue);
    const closed = later && whyClosedBy(later, move);
    if (closed) return forbidden`${closed}`;
  }
  const { command } = bodyOf(named);
  return subjectsOf(command).some(hiddenAt(rules, now))
    ? NO_SUCH_CHARACTER
    : whyNotPlayedBy(rules, now, viewer.seatId, command);
}
