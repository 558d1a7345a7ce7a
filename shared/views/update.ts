import { isTalk } from '../history/intent.ts';
import { isRecord, sameJson } from '../json.ts';
import { accountOf, type Step } from '../history/standing.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { PatchOperation } from '../protocol/messages.ts';
import type { Viewer } from '../table/table.ts';
import { viewEntry } from './feed.ts';
import type { FeedEntry, TableView } from './types.ts';
import { privyTo } from './wording/table.ts';

/**
 * A list that changed is replaced whole, and a field that is undefined counts as absent, as it is on the wire.
 * Keys need no escaping: they are the views' own field names, and ids that the server made.
 */
export function patchBetween(before: TableView, after: TableView): PatchOperation[] {
  const patch: PatchOperation[] = [];
  const compare = (old: unknown, value: unknown, path: string) => {
    if (old === undefined) patch.push({ op: 'add', path, value });
    else if (value === undefined) patch.push({ op: 'remove', path });
    else if (isRecord(old) && isRecord(value)) {
      for (const key in value) if (old[key] !== value[key]) compare(old[key], value[key], `${path}/${key}`);
      for (const key in old)
        if (!(key in value) && old[key] !== undefined) compare(old[key], undefined, `${path}/${key}`);
    } else if (!sameJson(old, value)) patch.push({ op: 'replace', path, value });
  };
  if (before !== after) compare(before, after, '');
  return patch;
}

/**
 * The feed entries that a step adds or changes for one viewer. An update can only add and replace them,
 * so if the step takes one away from this viewer, or changes very many, they need a new welcome.
 */
export function feedNews({ entry, changes }: Step, viewer: Viewer): FeedEntry[] | 'welcome' {
  const entries: FeedEntry[] = [];
  for (const { before, after } of changes) {
    const revised = viewEntry(after, viewer);
    if (revised ? entries.push(revised) > LIMITS.entriesPerUpdate : viewEntry(before, viewer))
      return 'welcome';
  }
  const added = viewEntry({ entry }, viewer);
  return added ? [...entries, added] : entries;
}

/** The seats that are told more of a step than a spectator is. Every other player is told the same. */
export function privySeats({ entry, changes }: Step): string[] {
  const seats = entry.tableEvents.flatMap(privyTo);
  for (const { after } of changes) {
    const { actor } = after.entry;
    seats.push(...accountOf(after).tableEvents.flatMap(privyTo));
    // The speaker still reads talk that is struck out.
    if (isTalk(after.entry) && typeof actor !== 'string') seats.push(actor.seatId);
  }
  return seats;
}
