import { sameJson } from '../../json.ts';
import { own } from '../../own.ts';
import { bodyOf, type CurrentEntry } from '../log/fold.ts';
import type { Work } from '../log/work.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { GM, SPECTATOR, type Table, type Viewer } from '../model/table.ts';
import { isOpenToAll, type FeedContext } from '../views/narrate.ts';
import { privySeats } from '../views/privy.ts';

/** G7: what each audience is told of one entry. A read picks the viewer's own, and looks at no other. */
export interface ByAudience<Value> {
  gm?: Value;
  /** `'same'` if it is the GM's, as it mostly is. */
  party?: { value: Value } | 'same';
  /** For the players who are told more than a spectator is. */
  seats?: Record<string, Value>;
}

export function* forEachAudience<Value>(
  rules: RuleSet,
  now: Table,
  current: CurrentEntry,
  tell: (context: FeedContext) => Work<Value | undefined>,
): Work<ByAudience<Value>> {
  const gm = yield* tell({ rules, now, viewer: GM });
  if (isOpenToAll(rules, now, bodyOf(current))) return gm === undefined ? {} : { gm, party: 'same' };

  const value = yield* tell({ rules, now, viewer: SPECTATOR });
  const told: ByAudience<Value> = { gm };
  if (value !== undefined) told.party = sameJson(value, gm) ? 'same' : { value };
  for (const seatId of privySeats([current])) {
    const theirs = yield* tell({ rules, now, viewer: { role: 'player', seatId } });
    if (theirs !== undefined) (told.seats ??= {})[seatId] = theirs;
  }
  return told;
}

export function valueFor<Value>({ gm, party, seats }: ByAudience<Value>, viewer: Viewer): Value | undefined {
  if (viewer.role === 'gm') return gm;
  const theirs = viewer.role === 'player' && seats ? own(seats, viewer.seatId) : undefined;
  return theirs ?? (party === 'same' ? gm : party?.value);
}
