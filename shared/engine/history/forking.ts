import { own } from '../../own.ts';
import { revise } from '../corrections/revise.ts';
import type { TableEvent } from '../model/table-events.ts';
import { withMendedTitle } from '../model/mends.ts';
import { isForEveryone } from '../model/notes.ts';
import type { Table } from '../model/table.ts';
import { talkStruckIn } from './feed-page.ts';
import type { Entry, Revision } from '../model/entry.ts';
import { changeOf } from '../log/fold.ts';
import type { TableHistory } from './history.ts';
import { retiringStep } from '../log/opening.ts';
import { blankEntry, type Stamp } from '../log/propose.ts';
import type { LogValidator } from './validator.ts';

/** The talk up to entry `at` that stood then, and has been struck out by `now`. */
async function talkWithdrawnSince(history: TableHistory, at: number, now: Table): Promise<Revision[]> {
  const [after, until] = [Math.max(0, at - now.reach), Math.min(now.seq, at + now.reach)];
  const struck = await talkStruckIn(history, at, until);
  const revisions: Revision[] = [];
  if (struck.size === 0) return revisions;
  for await (const current of history.forwards(after, at))
    if (struck.has(current.entry.seq) && changeOf(current) !== 'undone')
      revisions.push(revise(current, 'undone'));
  return revisions;
}

/** The handouts of `then` that the GM has since rewritten, put away or removed. One for some seats goes with those seats. */
const handoutsTakenBack = (then: Table, now: Table) =>
  Object.values(then.notes).flatMap(({ id: noteId, kind, title, rev, readers }): TableEvent[] => {
    const latest = own(now.notes, noteId);
    const stands = latest && isForEveryone(latest) && latest.rev === rev;
    return kind === 'handout' && !readers && !stands
      ? [withMendedTitle(now.mends, noteId, { type: 'NoteHidden', noteId, kind, title } as const)]
      : [];
  });

/** A moment is often starred long after it was played, so a fork has the stars as they are `now`. */
const starsChangedSince = (then: Table, now: Table) =>
  [false, true].flatMap((starred): TableEvent[] => {
    const [has, lacks] = starred ? [now, then] : [then, now];
    const seqs = has.stars.filter((seq) => seq <= then.seq && !lacks.stars.includes(seq));
    return seqs.length > 0 ? [{ type: 'StarsChanged', seqs, starred }] : [];
  });

/**
 * G7: the entries that follow a fork's copied log, each added to the `validator` that has read it. Words that have been
 * taken back at the original, which stands at `now`, do not come back in the copy.
 */
export async function* entriesAfterFork(
  history: TableHistory,
  now: Table,
  validator: LogValidator,
  stamp: () => Stamp,
): AsyncGenerator<Entry> {
  const { rules } = history;
  const then = validator.table;
  const revisions = await talkWithdrawnSince(history, then.seq, now);
  if (revisions[0]) {
    const command = { type: 'Undo', seq: revisions[0].seq };
    const undo = {
      ...blankEntry(rules, then, { sender: { role: 'host' }, command, stamp: stamp() }),
      revisions,
    };
    await history.inTurns(validator.adding(undo));
    yield undo;
  }
  const tableEvents: TableEvent[] = [
    { type: 'SeatsRetired', origin: 'fork', at: revisions[0] && then.seq },
    ...handoutsTakenBack(then, now),
    ...starsChangedSince(then, now),
  ];
  const retiring = { ...retiringStep(rules, validator.table, 'fork', stamp()).entry, tableEvents };
  validator.add(retiring);
  yield retiring;
}
