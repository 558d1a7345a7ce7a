import jsonPatch from 'fast-json-patch';
import { accountOf, type Step } from '../history/standing.ts';
import { LIMITS } from '../protocol/limits.ts';
import type { PatchOperation } from '../protocol/messages.ts';
import type { Viewer } from '../table/table.ts';
import { viewEntry } from './feed.ts';
import type { FeedEntry, TableView } from './types.ts';
import { privyTo } from './wording/table.ts';

export const patchBetween = (before: TableView, after: TableView) =>
  jsonPatch.compare(before, after) as PatchOperation[];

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
export const privySeats = ({ entry, changes }: Step): string[] =>
  [entry, ...changes.map(({ after }) => accountOf(after))].flatMap(({ tableEvents }) =>
    tableEvents.flatMap(privyTo),
  );
