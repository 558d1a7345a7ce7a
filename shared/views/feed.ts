import type { Chronicle } from '../history/chronicle.ts';
import type { Entry } from '../history/entry.ts';
import { isTalk } from '../history/intent.ts';
import { accountOf, changeOf, isStruck, type Standing } from '../history/standing.ts';
import { atOnce, type Work } from '../history/work.ts';
import type { LogQuery } from '../protocol/http.ts';
import { isGameCommand } from '../rules/decide.ts';
import type { Viewer } from '../table/table.ts';
import { tellingCorrection } from './notice.ts';
import { isOpenToAll, tell } from './telling.ts';
import type { FeedEntry } from './types.ts';
import { mayReadWithdrawn, tellWithdrawn, withdrawnSince } from './withdrawn.ts';

function kindOf(entry: Entry): FeedEntry['kind'] {
  if (isGameCommand(entry.command)) return 'game';
  if (entry.revisions) return 'correction';
  return isTalk(entry) ? 'talk' : 'table';
}

/** G7: an entry as one viewer may read it, or nothing. */
export const viewEntry = (standing: Standing, viewer: Viewer, isStruckSince = false) =>
  atOnce(viewingEntry(standing, viewer, isStruckSince));

function* viewingEntry(
  standing: Standing,
  viewer: Viewer,
  isStruckSince = false,
): Work<FeedEntry | undefined> {
  const { entry, revised } = standing;
  const account = accountOf(standing);
  let telling = entry.revisions ? yield* tellingCorrection(entry.revisions, viewer) : tell(account, viewer);
  if (!telling) return undefined;
  if (isTalk(entry) && (isStruckSince || isStruck(standing)) && !mayReadWithdrawn(entry, viewer))
    telling = tellWithdrawn(entry, telling);
  const kind = kindOf(entry);
  const isGm = viewer.role === 'gm';
  const { command, dice, force } = account;
  return {
    seq: entry.seq,
    rev: revised?.by.seq ?? entry.seq,
    at: entry.at,
    type: command.type,
    kind,
    by: typeof entry.actor === 'string' ? entry.actor : entry.actor.seatId,
    text: telling.sentences.join(' '),
    undone: isStruck(standing),
    dropped: changeOf(standing) === 'dropped',
    rolls: telling.rolls,
    characterIds: telling.characterIds,
    notes: telling.notes,
    change: changeOf(standing),
    marker: telling.marker,
    secret: telling.secret,
    speech: telling.speech,
    request: kind === 'game' && (isGm || isOpenToAll(account)) ? { command, dice, force } : undefined,
    reason: isGm ? revised?.revision.reason : undefined,
  };
}

/**
 * The first `limit` entries that a viewer may see after `after`, or else the last before `before`.
 * They read as they stood at `at`, or else at `newest`.
 */
export async function viewPage(
  chronicle: Chronicle,
  newest: number,
  viewer: Viewer,
  query: LogQuery,
): Promise<FeedEntry[]> {
  const { after, at = newest, before = at + 1, limit = 100 } = query;
  const page: { standing: Standing; view: FeedEntry }[] = [];
  for await (const standing of after === undefined
    ? chronicle.backwards(before, at)
    : chronicle.forwards(after, at)) {
    if (standing.entry.seq >= before) break;
    const view = await chronicle.inTurns(viewingEntry(standing, viewer));
    if (view && page.push({ standing, view }) === limit) break;
  }
  if (after === undefined) page.reverse();

  const ofOthers = page
    .map(({ standing }) => standing.entry)
    .filter((entry) => !mayReadWithdrawn(entry, viewer));
  const struck = await withdrawnSince(chronicle, ofOthers, at, newest);
  return page.flatMap(({ standing, view }) =>
    struck.has(view.seq) ? (viewEntry(standing, viewer, true) ?? []) : view,
  );
}
