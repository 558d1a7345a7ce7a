import { LIMITS } from '../../limits.ts';
import type { Step } from '../log/fold.ts';
import { titleKey } from '../model/mends.ts';
import type { RuleSet } from '../model/rule-set.ts';
import type { TableEvent } from '../model/table-events.ts';
import type { Viewer } from '../model/table.ts';
import { viewEntry } from './feed.ts';
import type { EntryView } from '../model/view-types.ts';

const MENDS_OF_SIGHT: TableEvent['type'][] = [
  'HeroRetracted',
  'HeroReinstated',
  'ArrivalMended',
  'SecrecyMended',
];

const mendsPastOf = ({ role }: Viewer, event: TableEvent) =>
  event.type === 'NameMended'
    ? role === 'gm' || event.isSeen
    : role !== 'gm' && MENDS_OF_SIGHT.includes(event.type);

/**
 * The feed entries that a step adds or changes for one viewer. An update can only add and replace them,
 * so if the step takes one away from this viewer, or changes very many, they need a new welcome.
 */
export function feedNews(
  rules: RuleSet,
  { entry, table, changes }: Step,
  viewer: Viewer,
): EntryView[] | 'welcome' {
  // Any entry that the mistake was in may read differently, and so may a notice that quotes it.
  if (entry.tableEvents.some((event) => mendsPastOf(viewer, event))) return 'welcome';
  const seatId = viewer.role === 'player' ? viewer.seatId : undefined;
  const isRetitled = (event: TableEvent) =>
    'noteId' in event &&
    [event.noteId, titleKey(event.noteId, seatId)].some(
      (key) => table.mends.titles[key]?.changedAt === entry.seq,
    );
  if (viewer.role !== 'gm' && entry.tableEvents.some(isRetitled)) return 'welcome';
  const context = { rules, now: table, viewer };
  const entries: EntryView[] = [];
  for (const { before, after } of changes) {
    const revised = viewEntry(context, after);
    if (revised && revised.rev < entry.seq) continue;
    if (revised ? entries.push(revised) > LIMITS.entriesPerUpdate : viewEntry(context, before))
      return 'welcome';
  }
  const added = viewEntry(context, { entry });
  return added ? [...entries, added] : entries;
}
