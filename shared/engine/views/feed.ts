import { isTalk, type Entry } from '../model/entry.ts';
import { bodyOf, changeOf, isStruck, type CurrentEntry } from '../log/fold.ts';
import { atOnce, type Work } from '../log/work.ts';
import { isGameCommand, type RuleSet } from '../model/rule-set.ts';
import type { Viewer } from '../model/table.ts';
import { headlineOf } from './headline.ts';
import { isOpenRequest, narrate, type FeedContext } from './narrate.ts';
import { narratingCorrection } from './notice.ts';
import type { EntryView, Narration } from '../model/view-types.ts';
import { mayReadWithdrawn, narrateWithdrawn } from './withdrawn.ts';

function kindOfEntry(rules: RuleSet, entry: Entry): EntryView['kind'] {
  if (isGameCommand(rules, entry.command)) return 'game';
  if (entry.revisions) return 'correction';
  return isTalk(entry) ? 'talk' : 'table';
}

/** The latest change to an entry that a viewer has been told of. */
export const lastChangeSeen = (current: CurrentEntry, viewer: Viewer) =>
  (viewer.role === 'gm' ? undefined : current.revised?.revision.forParty) ?? {
    rev: current.revised?.by.seq ?? current.entry.seq,
    change: changeOf(current),
  };

/** G7: an entry as one viewer may read it, or nothing. */
export function viewEntry(context: FeedContext, current: CurrentEntry, isStruckSince = false) {
  if (current.entry.revisions) return atOnce(viewingEntry(context, current));
  return viewTold(context, current, narrate(context, bodyOf(current)), isStruckSince);
}

/** The same, with pauses if it is a correction. */
export function* viewingEntry(context: FeedContext, current: CurrentEntry): Work<EntryView | undefined> {
  const { revisions } = current.entry;
  if (!revisions) return viewEntry(context, current);
  return viewTold(context, current, yield* narratingCorrection(context, revisions, current.entry.actor));
}

function viewTold(
  { rules, now, viewer }: FeedContext,
  current: CurrentEntry,
  narration: Narration | undefined,
  isStruckSince = false,
): EntryView | undefined {
  const { entry, revised } = current;
  const body = bodyOf(current);
  if (!narration) return undefined;
  if (isTalk(entry) && (isStruckSince || isStruck(current)) && !mayReadWithdrawn(entry, viewer))
    narration = narrateWithdrawn(entry, narration);
  const kind = kindOfEntry(rules, entry);
  const isGm = viewer.role === 'gm';
  const { command, dice, force } = body;
  const { rev, change } = lastChangeSeen(current, viewer);
  return {
    seq: entry.seq,
    rev,
    at: entry.at,
    type: command.type,
    kind,
    by: typeof entry.actor === 'string' ? entry.actor : entry.actor.seatId,
    headline: headlineOf(narration),
    text: narration.sentences.join(' '),
    undone: isStruck(current),
    dropped: changeOf(current) === 'dropped',
    rolls: narration.rolls,
    characterIds: narration.characterIds,
    notes: narration.notes,
    change,
    marker: narration.marker,
    standout: narration.standout,
    blows: narration.blows,
    secret: narration.secret,
    speech: narration.speech,
    closes: narration.closes,
    routine: narration.routine,
    bookkeeping: narration.bookkeeping,
    noteId: narration.noteId,
    picture: isStruck(current) ? undefined : narration.picture,
    request:
      kind === 'game' && (isGm || isOpenRequest(rules, now, body)) ? { command, dice, force } : undefined,
    reason: isGm ? revised?.revision.reason : undefined,
  };
}
